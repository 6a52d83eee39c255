package main

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-logs-props", logsProps)
	register("serverless-logs-transformer", logsTransformer)
}

func logsProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Logs", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("logs.amazonaws.com")})
	audit := logs.LogGroupFromName(stack, "Audit", "audit")
	theirs := logs.LogGroupFromARN(stack, "Theirs", "arn:aws:logs:eu-west-1:111122223333:log-group:/their/app:*")
	group := logs.NewLogGroup(stack, "Group", logs.LogGroupProps{
		EncryptionKey: kms.NewKey(stack, "Key", kms.KeyProps{}), DeletionProtectionEnabled: new(true),
		FieldIndexPolicies: []*logs.FieldIndexPolicy{logs.NewFieldIndexPolicy(logs.FieldIndexPolicyProps{Fields: []string{"user", "id"}})},
		DataProtectionPolicy: logs.NewDataProtectionPolicy(logs.DataProtectionPolicyProps{
			Name: "mask", Description: "Masks people",
			Identifiers:              []logs.DataIdentifier{logs.DataIdentifierSSNUS, logs.CustomDataIdentifier{Name: "Badge", Regex: "B-[0-9]+"}},
			LogGroupAuditDestination: audit, S3BucketAuditDestination: s3.BucketFromName(stack, "Findings", "findings"), DeliveryStreamNameAuditDestination: "findings",
		}),
	})
	logs.NewLogGroup(stack, "Masked", logs.LogGroupProps{
		DataProtectionPolicy: logs.NewDataProtectionPolicy(logs.DataProtectionPolicyProps{Identifiers: []logs.DataIdentifier{logs.DataIdentifierEmailAddress}}),
	})
	logs.NewLogGroup(stack, "Delivery", logs.LogGroupProps{LogGroupClass: logs.LogGroupClassDelivery})
	logs.NewLogStream(stack, "Stream", logs.LogStreamProps{LogGroup: group, LogStreamName: "main", RemovalPolicy: cdk.RemovalPolicyDestroy})
	old := logs.LogStreamFromAttributes(stack, "Old", logs.LogStreamAttributes{LogGroupName: "audit", LogStreamName: "side"})
	theirs.AddStream("Side", logs.StreamOptions{LogStreamName: old.Name()})
	audit.GrantWrite(role)
	theirs.GrantRead(role)
	group.GrantWrite(iam.ServicePrincipal("es.amazonaws.com"))
	group.GrantWrite(iam.ServicePrincipal("es.amazonaws.com"))
	group.GrantRead(iam.AccountPrincipal("444455556666"))
	group.Grant(iam.ARNPrincipal("arn:aws:iam::777788889999:role/reader"), "logs:Unmask")
	statement := iam.PolicyStatement{
		Actions: []string{"logs:PutSubscriptionFilter", "logs:PutLogEvents"}, Resources: []string{"*"}, Principals: []iam.Principal{iam.AccountPrincipal("444455556666")},
	}
	logs.NewResourcePolicy(stack, "Policy", logs.ResourcePolicyProps{ResourcePolicyName: "partners", PolicyStatements: []iam.PolicyStatement{statement}})

	logsFiltersAndQueries(stack, group, audit)

	const target = "arn:aws:kinesis:eu-west-1:111122223333:stream/central"
	logs.NewCrossAccountDestination(stack, "Unnamed", logs.CrossAccountDestinationProps{Role: role, TargetARN: target}).AddToPolicy(statement)
	open := logs.NewCrossAccountDestination(stack, "Open", logs.CrossAccountDestinationProps{Role: role, TargetARN: target, DestinationName: "central"})
	open.AddToPolicy(statement)
	logs.NewSubscriptionFilter(stack, "Forward", logs.SubscriptionFilterProps{LogGroup: group, Destination: open, FilterPattern: logs.FilterPatternAllEvents(), FilterName: "forward"})
}

func logsFiltersAndQueries(stack *cdk.Stack, group, audit *logs.LogGroup) {
	for i, pattern := range []logs.FilterPattern{
		logs.FilterPatternAllEvents(), logs.FilterPatternLiteral("ERROR -Retry"), logs.FilterPatternAllTerms(`a "b"`, `c\`),
		logs.FilterPatternAnyTerm("only"), logs.FilterPatternAnyTermGroup([]string{"a", "b"}, []string{"c"}),
		logs.FilterPatternAny(
			logs.FilterPatternAll(logs.FilterPatternIsNull("$.a"), logs.FilterPatternNotExists("$.b")), logs.FilterPatternBooleanValue("$.c", false),
			logs.FilterPatternRegexValue("$.d", "!=", "x+"), logs.FilterPatternNumberValue("$.e", "==", 1.5), logs.FilterPatternAll(logs.FilterPatternExists("$.f"))),
		logs.FilterPatternSpaceDelimited("ip", "...", "path", "status").WhereString("path", "==", "/a*").WhereNumber("status", ">=", 400).WhereNumber("status", "<", 500),
	} {
		audit.AddMetricFilter(fmt.Sprint("Pattern", i), logs.MetricFilterOptions{FilterPattern: pattern, MetricNamespace: "App", MetricName: "Hits"})
	}
	once := cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1}
	logs.NewMetricFilter(stack, "Timing", logs.MetricFilterProps{
		LogGroup: group, FilterPattern: logs.FilterPatternExists("$.ms"), MetricNamespace: "App", MetricName: "Time", MetricValue: "$.ms",
		FilterName: "timing", ApplyOnTransformedLogs: new(true), Unit: cloudwatch.UnitMilliseconds,
		Dimensions: []cloudwatch.Dimension{{Name: "Route", Value: "$.route"}, {Name: "Method", Value: "$.method"}},
	}).Metric(cloudwatch.MetricOptions{Statistic: "p99"}).CreateAlarm(stack, "Slow", once)
	group.ExtractMetric("$.size", "App/Cart", "Size")
	group.MetricIncomingBytes(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Flood", once)
	logs.NewQueryDefinition(stack, "Query", logs.QueryDefinitionProps{
		QueryDefinitionName: "app/slow", LogGroups: []*logs.LogGroup{group, audit},
		QueryString: logs.NewQueryString(logs.QueryStringProps{
			Fields: []string{"@timestamp", "@message"}, ParseStatements: []string{`@message "* *" as a, b`}, FilterStatements: []string{"a > 1", "b > 2"},
			StatsStatements: []string{"count(*) by a"}, Sort: "a desc", Limit: 20, Display: "a",
		}),
	})
	logs.NewQueryDefinition(stack, "Anywhere", logs.QueryDefinitionProps{QueryDefinitionName: "all", QueryString: logs.NewQueryString(logs.QueryStringProps{Limit: 1})})
}

func logsTransformer(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Transformers", cdk.StackProps{})
	logs.NewTransformer(stack, "All", logs.TransformerProps{LogGroup: logs.NewLogGroup(stack, "Group", logs.LogGroupProps{}), TransformerName: "all", TransformerConfig: []logs.Processor{
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeJSON, JSONOptions: logs.ParseJSONProperty{Destination: "json"}}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeKeyValue, KeyValueOptions: logs.ParseKeyValueProperty{
			Source: "query", Destination: "kv", FieldDelimiter: logs.KeyValuePairDelimiterSemicolon, KeyValueDelimiter: logs.KeyValueDelimiterColon,
			KeyPrefix: "q_", NonMatchValue: "none", OverwriteIfExists: true}}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeCSV, CSVOptions: logs.CSVProperty{
			Source: "row", Columns: []string{"b", "a"}, Delimiter: logs.DelimiterCharacterPipe, QuoteCharacter: logs.QuoteCharacterSingleQuote}}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeGrok, GrokOptions: logs.GrokProperty{Source: "line", Match: "%{WORD:verb}"}}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeKeyValue}),
		logs.NewStringMutatorProcessor(logs.StringMutatorProps{Type: logs.StringMutatorTypeLowerCase, LowerCaseKeys: []string{"a"}}),
		logs.NewStringMutatorProcessor(logs.StringMutatorProps{Type: logs.StringMutatorTypeUpperCase, UpperCaseKeys: []string{"b"}}),
		logs.NewStringMutatorProcessor(logs.StringMutatorProps{Type: logs.StringMutatorTypeTrim, TrimKeys: []string{"c"}}),
		logs.NewStringMutatorProcessor(logs.StringMutatorProps{Type: logs.StringMutatorTypeSplit, SplitOptions: logs.SplitStringProperty{
			Entries: []logs.SplitStringEntryProperty{{Source: "d", Delimiter: logs.DelimiterCharacterComma}}}}),
		logs.NewStringMutatorProcessor(logs.StringMutatorProps{Type: logs.StringMutatorTypeSubstitute, SubstituteOptions: logs.SubstituteStringProperty{
			Entries: []logs.SubstituteStringEntryProperty{{Source: "e", From: "x", To: "y"}}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeAddKeys, AddKeysOptions: logs.AddKeysProperty{
			Entries: []logs.AddKeyEntryProperty{{Key: "f", Value: "1", OverwriteIfExists: true}, {Key: "e", Value: "2"}}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeDeleteKeys, DeleteKeysOptions: logs.ProcessorDeleteKeysProperty{WithKeys: []string{"g"}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeMoveKeys, MoveKeysOptions: logs.MoveKeysProperty{
			Entries: []logs.MoveKeyEntryProperty{{Source: "h", Target: "i", OverwriteIfExists: true}}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeRenameKeys, RenameKeysOptions: logs.RenameKeysProperty{
			Entries: []logs.RenameKeyEntryProperty{{Key: "j", RenameTo: "k", OverwriteIfExists: true}}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeCopyValue, CopyValueOptions: logs.CopyValueProperty{
			Entries: []logs.CopyValueEntryProperty{{Source: "l", Target: "m", OverwriteIfExists: true}}}}),
		logs.NewJSONMutatorProcessor(logs.JSONMutatorProps{Type: logs.JSONMutatorTypeListToMap, ListToMapOptions: logs.ListToMapProperty{
			Source: "n", Key: "o", ValueKey: "p", Target: "q", Flatten: true, FlattenedElement: "last"}}),
		logs.NewDataConverterProcessor(logs.DataConverterProps{Type: logs.DataConverterTypeTypeConverter, TypeConverterOptions: logs.TypeConverterProperty{
			Entries: []logs.TypeConverterEntryProperty{{Key: "r", Type: logs.TypeConverterTypeDouble}}}}),
		logs.NewDataConverterProcessor(logs.DataConverterProps{Type: logs.DataConverterTypeDateTimeConverter, DateTimeConverterOptions: logs.DateTimeConverterProperty{
			Source: "s", Target: "t", MatchPatterns: []string{"yyyy"}, Locale: "en", SourceTimezone: "CET", TargetTimezone: "EST", TargetFormat: "yy"}}),
	}})
	for i, parser := range []logs.Processor{
		logs.NewVendedLogParser(logs.VendedLogParserProps{LogType: logs.VendedLogTypeCloudFront}),
		logs.NewVendedLogParser(logs.VendedLogParserProps{LogType: logs.VendedLogTypeVPC}),
		logs.NewVendedLogParser(logs.VendedLogParserProps{LogType: logs.VendedLogTypeWAF}),
		logs.NewVendedLogParser(logs.VendedLogParserProps{LogType: logs.VendedLogTypeRoute53}),
		logs.NewVendedLogParser(logs.VendedLogParserProps{LogType: logs.VendedLogTypePostgres, Source: "@message"}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeCSV}),
		logs.NewParserProcessor(logs.ParserProcessorProps{Type: logs.ParserProcessorTypeOCSF, ParseToOCSFOptions: logs.ParseToOCSFProperty{
			Source: "@message", EventSource: logs.OCSFSourceTypeVPCFlow, OCSFVersion: logs.OCSFVersionV1_1}}),
	} {
		logs.LogGroupFromName(stack, fmt.Sprint("Group", i), fmt.Sprint("group", i)).
			AddTransformer("Parse", logs.TransformerOptions{TransformerName: "parse", TransformerConfig: []logs.Processor{parser}})
	}
}
