package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/s3"
	sfn "github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

type sfnJob struct{ sfn.StateMachineFragment }

func sfnNewJob(scope cdk.Scope, id string) *sfnJob {
	j := &sfnJob{}
	cdk.Register(j, scope, id)
	last := sfn.NewPass(j, "Last", sfn.PassProps{})
	j.Define(sfn.NewPass(j, "First", sfn.PassProps{}).Next(last))
	return j
}

func sfnStates(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "States", cdk.StackProps{})
	bucket := s3.BucketFromName(s, "Bucket", "data")
	machine := func(id string, props sfn.StateMachineProps, start sfn.Chainable) {
		props.DefinitionBody = sfn.DefinitionBodyFromChainable(start)
		sfn.NewStateMachine(s, id, props)
	}
	pass := func(id string) *sfn.Pass { return sfn.NewPass(s, id, sfn.PassProps{}) }
	picks, outputs, assign := sfnObject("z", sfn.JSONPathStringAt("$.z"), "a", 1), sfnObject("z", "{% $z %}", "a", 1), sfnObject("z", "{% 1 %}", "a", 1)
	at, n, list, object := sfn.JSONPathStringAt("$.a"), sfn.JSONPathNumberAt("$.n"), sfn.JSONPathListAt("$.l"), sfn.JSONPathObjectAt("$.o")

	machine("Simple", sfn.StateMachineProps{Comment: "All", Timeout: 2 * time.Minute, QueryLanguage: sfn.QueryLanguageJSONPath}, sfn.NewPass(s, "Pass", sfn.PassProps{
		Comment: "c", InputPath: "$.in", OutputPath: "$.out", Assign: picks,
		StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, ResultPath: "$.r", Result: sfn.ResultFromObject(sfnObject("z", 1, "a", "<")),
		Parameters: sfnObject(
			"text", at, "number", n, "list", list, "object", object, "nested", []any{map[string]string{"x": at}, "y", []int{1}}, "none", nil, "empty", "", "region", s.Region(), "variable", sfn.JSONPathStringAt("$v"),
			"context", map[string]string{
				"a": sfn.JSONPathEntireContext, "b": sfn.JSONPathEntirePayload, "c": sfn.JSONPathExecutionID, "d": sfn.JSONPathExecutionInput, "e": sfn.JSONPathExecutionName, "f": sfn.JSONPathExecutionRoleARN, "g": sfn.JSONPathExecutionStartTime,
				"h": sfn.JSONPathStateEnteredTime, "i": sfn.JSONPathStateMachineID, "j": sfn.JSONPathStateMachineName, "k": sfn.JSONPathStateName, "l": sfn.JSONPathStateRetryCount, "m": sfn.JSONPathTaskToken,
			},
			"calls", map[string]any{
				"a": sfn.JSONPathArray("x", at), "b": sfn.JSONPathArrayContains(list, 5), "c": sfn.JSONPathArrayGetItem(list, sfn.JSONPathNumberAt("$.i")), "d": sfn.JSONPathArrayLength(at),
				"e": sfn.JSONPathArrayPartition(at, 4), "f": sfn.JSONPathArrayRange(1, n, 2), "g": sfn.JSONPathArrayUnique(at), "h": sfn.JSONPathBase64Decode(at), "i": sfn.JSONPathBase64Encode("it's \\ {x}\n"),
				"j": sfn.JSONPathFormat("{} in "+s.Region()+` \{`, sfn.JSONPathUUID()), "k": sfn.JSONPathHash(at, "SHA-1"), "l": sfn.JSONPathJSONMerge(at, sfn.JSONPathObjectAt("$.b")),
				"m": sfn.JSONPathJSONToString(object), "n": sfn.JSONPathMathAdd(n, -1), "o": sfn.JSONPathMathRandom(1, 9), "p": sfn.JSONPathStringSplit(at, ","), "q": sfn.JSONPathStringToJSON(at),
			},
		),
	}).
		Next(sfn.NewPass(s, "Discard", sfn.PassProps{InputPath: sfn.JSONPathDiscard, OutputPath: sfn.JSONPathDiscard, ResultPath: sfn.JSONPathDiscard, Result: sfn.ResultFromBoolean(false)})).
		Next(sfn.NewPass(s, "Tokens", sfn.PassProps{InputPath: at, Result: sfn.ResultFromArray([]any{1, "a"})})).
		Next(sfn.PassJSONata(s, "Mixed", sfn.PassProps{Comment: "c", Outputs: outputs, Assign: assign})).
		Next(sfn.NewWait(s, "W1", sfn.WaitProps{Time: sfn.WaitTimeDuration(0), Comment: "c", StateName: "Wait", Assign: picks})).
		Next(sfn.NewWait(s, "W2", sfn.WaitProps{Time: sfn.WaitTimeSecondsPath("$.s")})).
		Next(sfn.NewWait(s, "W3", sfn.WaitProps{Time: sfn.WaitTimeTimestamp("2030-01-01T00:00:00Z")})).
		Next(sfn.NewWait(s, "W4", sfn.WaitProps{Time: sfn.WaitTimeTimestampPath(at)})).
		Next(sfn.NewWait(s, "W5", sfn.WaitProps{Time: sfn.WaitTimeSeconds("{% $s %}"), QueryLanguage: sfn.QueryLanguageJSONata})).
		Next(sfn.NewCustomState(s, "Custom", sfn.CustomStateProps{StateJSON: sfnObject("Type", "Task", "Resource", "arn:aws:states:::x:y", "Retry", []any{sfnObject("ErrorEquals", []string{"Own"})}, "ResultPath", cdk.Null)}).
			AddRetry(sfn.RetryProps{}).AddCatch(sfn.NewFail(s, "F1", sfn.FailProps{Comment: "c", StateName: "Failed", ErrorPath: at, CausePath: sfn.JSONPathFormat("{}", at)}), sfn.CatchProps{})).
		Next(sfn.NewCustomState(s, "Plain", sfn.CustomStateProps{StateJSON: sfnObject("Type", "Pass")})).
		Next(sfnNewJob(s, "One").PrefixStates("")).
		Next(sfnNewJob(s, "Two").ToSingleState(sfn.SingleStateOptions{StateID: "Second", PrefixStates: "2-", Comment: "c"})).
		Next(sfnNewJob(s, "Three").ToSingleState(sfn.SingleStateOptions{})).
		Next(pass("A").Next(pass("B")).ToSingleState("Both", sfn.ParallelProps{ResultPath: "$.r"})).
		Next(sfn.NewSucceed(s, "Done", sfn.SucceedProps{Comment: "c", StateName: "End", InputPath: "$.in", OutputPath: "$.out"})))

	const v, w, t = "$.v", "$.w", "2030-01-01T00:00:00Z"
	selector := sfnObject("z", at, "a", 1)
	choice := sfn.NewChoice(s, "Choice", sfn.ChoiceProps{Comment: "c", InputPath: "$.in", OutputPath: "$.out", Assign: picks, StateName: "Which"}).
		WhenWith(sfn.ConditionAnd(
			sfn.ConditionIsPresent(v), sfn.ConditionIsNotPresent(v), sfn.ConditionIsString(v), sfn.ConditionIsNotString(v), sfn.ConditionIsNumeric(v), sfn.ConditionIsNotNumeric(v),
			sfn.ConditionIsBoolean(v), sfn.ConditionIsNotBoolean(v), sfn.ConditionIsTimestamp(v), sfn.ConditionIsNotTimestamp(v), sfn.ConditionIsNull(v), sfn.ConditionIsNotNull(v),
		), pass("C1"), sfn.ChoiceTransitionOptions{Comment: "c", Assign: picks}).
		When(sfn.ConditionOr(
			sfn.ConditionBooleanEquals(v, false), sfn.ConditionBooleanEqualsJSONPath(v, w), sfn.ConditionNot(sfn.ConditionStringMatches(at, "a*")), sfn.ConditionStringEquals("$name", ""),
			sfn.ConditionStringEquals(v, "x"), sfn.ConditionStringEqualsJSONPath(v, w), sfn.ConditionNumberEquals(v, 1.5), sfn.ConditionNumberEqualsJSONPath(v, w),
			sfn.ConditionTimestampEquals(v, t), sfn.ConditionTimestampEqualsJSONPath(v, w),
			sfn.ConditionStringLessThan(v, "x"), sfn.ConditionStringLessThanJSONPath(v, w), sfn.ConditionNumberLessThan(v, 1.5), sfn.ConditionNumberLessThanJSONPath(v, w),
			sfn.ConditionTimestampLessThan(v, t), sfn.ConditionTimestampLessThanJSONPath(v, w),
			sfn.ConditionStringLessThanEquals(v, "x"), sfn.ConditionStringLessThanEqualsJSONPath(v, w), sfn.ConditionNumberLessThanEquals(v, 1.5), sfn.ConditionNumberLessThanEqualsJSONPath(v, w),
			sfn.ConditionTimestampLessThanEquals(v, t), sfn.ConditionTimestampLessThanEqualsJSONPath(v, w),
			sfn.ConditionStringGreaterThan(v, "x"), sfn.ConditionStringGreaterThanJSONPath(v, w), sfn.ConditionNumberGreaterThan(v, 1.5), sfn.ConditionNumberGreaterThanJSONPath(v, w),
			sfn.ConditionTimestampGreaterThan(v, t), sfn.ConditionTimestampGreaterThanJSONPath(v, w),
			sfn.ConditionStringGreaterThanEquals(v, "x"), sfn.ConditionStringGreaterThanEqualsJSONPath(v, w), sfn.ConditionNumberGreaterThanEquals(v, 1.5), sfn.ConditionNumberGreaterThanEqualsJSONPath(v, w),
			sfn.ConditionTimestampGreaterThanEquals(v, t), sfn.ConditionTimestampGreaterThanEqualsJSONPath(v, w),
		), pass("C2").Next(pass("C3"))).
		When(sfn.ConditionIsNull(w), sfn.NewParallel(s, "Parallel", sfn.ParallelProps{
			Comment: "c", InputPath: "$.in", OutputPath: "$.out", Assign: picks,
			ResultPath: "$.r", ResultSelector: picks, StateName: "Fork", Parameters: selector,
		}).Branch(pass("B1"), pass("B2").Next(pass("B3"))).AddRetry(sfn.RetryProps{}).
			AddRetry(sfn.RetryProps{Errors: []string{sfn.ErrorsTimeout, "X"}, Interval: 2 * time.Second, MaxAttempts: new(0), BackoffRate: 1.5, MaxDelay: time.Minute, JitterStrategy: sfn.JitterTypeFull}).
			AddCatch(pass("H1"), sfn.CatchProps{}).AddCatch(pass("H2"), sfn.CatchProps{Errors: []string{"X"}, ResultPath: sfn.JSONPathDiscard, Assign: picks}))
	machine("Branching", sfn.StateMachineProps{}, choice.AfterwardsWith(sfn.AfterwardsOptions{IncludeOtherwise: true, IncludeErrorHandlers: true}).
		Next(sfn.NewMap(s, "Map", sfn.MapProps{
			Comment: "c", InputPath: "$.in", OutputPath: "$.out", Assign: picks,
			ResultPath: "$.r", ResultSelector: picks, ItemsPath: at, ItemSelector: selector, StateName: "Each",
		}).ItemProcessor(pass("M1")).AddRetry(sfn.RetryProps{}).AddCatch(pass("H3"), sfn.CatchProps{})).
		Next(sfn.NewMap(s, "Map2", sfn.MapProps{MaxConcurrencyPath: at}).ItemProcessorWith(pass("M2"), sfn.ProcessorConfig{Mode: sfn.ProcessorModeDistributed, ExecutionType: sfn.ProcessorTypeExpress})))

	distributed := func(id string, props sfn.DistributedMapProps) *sfn.DistributedMap {
		return sfn.NewDistributedMap(s, id, props).ItemProcessor(pass(id + " item"))
	}
	file := sfn.S3FileItemReaderProps{Bucket: bucket, Key: "k"}
	machine("Distributed", sfn.StateMachineProps{}, distributed("D1", sfn.DistributedMapProps{
		Comment: "c", InputPath: "$.in", OutputPath: "$.out", Assign: picks,
		ResultPath: "$.r", ResultSelector: picks, ItemsPath: at, ItemSelector: selector, StateName: "Many", MaxConcurrency: 5,
		Label: "L", MapExecutionType: sfn.StateMachineTypeExpress, ToleratedFailureCount: 2, ToleratedFailurePercentage: 2.5,
		ItemBatcher:    sfn.NewItemBatcher(sfn.ItemBatcherProps{MaxItemsPerBatch: 5, MaxInputBytesPerBatch: 100, BatchInput: sfnObject("z", 1, "a.$", "$.a")}),
		ResultWriterV2: sfn.NewResultWriterV2(sfn.ResultWriterV2Props{Bucket: bucket, Prefix: "out", WriterConfig: sfn.WriterConfig{OutputType: sfn.OutputTypeJSONL, Transformation: sfn.TransformationFlatten}}),
	}).AddRetry(sfn.RetryProps{}).AddCatch(pass("H4"), sfn.CatchProps{}).
		Next(distributed("D2", sfn.DistributedMapProps{
			ToleratedFailureCountPath: "$.c", ToleratedFailurePercentagePath: "$.p", MaxConcurrencyPath: "$.m",
			ItemBatcher:    sfn.NewItemBatcher(sfn.ItemBatcherProps{MaxItemsPerBatchPath: "$.i", MaxInputBytesPerBatchPath: "$.b"}),
			ItemReader:     sfn.NewS3CSVItemReader(sfn.S3CSVItemReaderProps{Bucket: bucket, Key: at, MaxItems: 7, CSVHeaders: sfn.CSVHeadersUse([]string{"b", "a"}), CSVDelimiter: sfn.CSVDelimiterPipe}),
			ResultWriterV2: sfn.NewResultWriterV2(sfn.ResultWriterV2Props{BucketNamePath: at, Prefix: at}),
		})).
		Next(distributed("D3", sfn.DistributedMapProps{
			ItemReader:     sfn.NewS3CSVItemReader(sfn.S3CSVItemReaderProps{BucketNamePath: at, Key: "k"}),
			ResultWriterV2: sfn.NewResultWriterV2(sfn.ResultWriterV2Props{WriterConfig: sfn.WriterConfig{OutputType: sfn.OutputTypeJSON, Transformation: sfn.TransformationCompact}}),
		})).
		Next(distributed("D4", sfn.DistributedMapProps{ItemReader: sfn.NewS3JSONItemReader(sfn.S3FileItemReaderProps{Bucket: bucket, Key: "k", MaxItems: 1})})).
		Next(distributed("D5", sfn.DistributedMapProps{ItemReader: sfn.NewS3JSONLItemReader(file)})).
		Next(distributed("D6", sfn.DistributedMapProps{ItemReader: sfn.NewS3ManifestItemReader(file)})).
		Next(distributed("D7", sfn.DistributedMapProps{ItemReader: sfn.NewS3ObjectsItemReader(sfn.S3ObjectsItemReaderProps{Bucket: bucket, Prefix: "p", MaxItems: 3})})))
	machine("Nested", sfn.StateMachineProps{}, sfn.NewParallel(s, "Outer", sfn.ParallelProps{}).
		Branch(distributed("D8", sfn.DistributedMapProps{ItemReader: sfn.NewS3ObjectsItemReader(sfn.S3ObjectsItemReaderProps{BucketNamePath: "$.b"})})))
	machine("Unlabelled", sfn.StateMachineProps{}, sfn.NewDistributedMap(s, "D9", sfn.DistributedMapProps{Label: "Only"}).ItemProcessorWith(pass("D9 item"), sfn.ProcessorConfig{ExecutionType: sfn.ProcessorTypeExpress}))

	machine("Jsonata", sfn.StateMachineProps{QueryLanguage: sfn.QueryLanguageJSONata, Comment: "c", Timeout: 9 * time.Second},
		sfn.ParallelJSONata(s, "JP", sfn.ParallelProps{Comment: "c", Outputs: outputs, Assign: assign, Arguments: sfnObject("z", 1, "a", 2)}).Branch(pass("J1")).
			AddCatch(sfn.FailJSONata(s, "JF", sfn.FailProps{Error: "{% $e %}", Cause: "c"}), sfn.CatchProps{Outputs: outputs, Assign: assign}).
			Next(sfn.MapJSONata(s, "JM", sfn.MapProps{
				Comment: "c", Outputs: outputs, Assign: assign,
				Items: sfn.ProvideItemsJSONArray([]any{1, "{% $x %}"}), JSONataItemSelector: "{% $s %}", JSONataMaxConcurrency: "{% $m %}",
			}).ItemProcessor(pass("J2"))).
			Next(sfn.DistributedMapJSONata(s, "JD", sfn.DistributedMapProps{
				Comment: "c", Outputs: outputs, Assign: assign,
				Items: sfn.ProvideItemsJSONata("{% $i %}"), JSONataItemSelector: "{% $s %}", JSONataMaxConcurrency: "{% $m %}", ResultWriterV2: sfn.NewResultWriterV2(sfn.ResultWriterV2Props{Bucket: bucket, Prefix: "p"}),
			}).ItemProcessor(pass("J3"))).
			Next(distributed("JR", sfn.DistributedMapProps{ItemSelector: sfnObject("z", 1), ItemReader: sfn.NewS3JSONItemReader(sfn.S3FileItemReaderProps{Bucket: bucket, Key: "{% $k %}"})})).
			Next(sfn.ChoiceJSONata(s, "JC", sfn.ChoiceProps{Comment: "c", Outputs: outputs, Assign: assign}).
				WhenWith(sfn.ConditionJSONata("{% $ok %}"), sfn.SucceedJSONata(s, "JS", sfn.SucceedProps{Outputs: "{% $o %}"}), sfn.ChoiceTransitionOptions{Comment: "c", Outputs: outputs, Assign: assign}).Otherwise(pass("J4"))))
}
