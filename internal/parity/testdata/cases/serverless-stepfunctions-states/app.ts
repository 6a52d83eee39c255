// Every kind of state with every prop, in JSONPath and JSONata, with conditions, intrinsic functions and fragments.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';

const { JsonPath: P, Condition: C } = sfn;

class Job extends sfn.StateMachineFragment {
  readonly startState: sfn.State;
  readonly endStates: sfn.INextable[];
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const last = new sfn.Pass(this, 'Last');
    this.startState = new sfn.Pass(this, 'First').next(last).startState;
    this.endStates = [last];
  }
}

export function build(app: App): void {
  const s = new Stack(app, 'States');
  const bucket = s3.Bucket.fromBucketName(s, 'Bucket', 'data');
  const machine = (id: string, start: sfn.IChainable, props: sfn.StateMachineProps = {}) => new sfn.StateMachine(s, id, { definitionBody: sfn.DefinitionBody.fromChainable(start), ...props });
  const pass = (id: string) => new sfn.Pass(s, id);
  const paths = { comment: 'c', inputPath: '$.in', outputPath: '$.out', assign: { z: P.stringAt('$.z'), a: 1 } };
  const results = { resultPath: '$.r', resultSelector: { z: P.stringAt('$.z'), a: 1 } };
  const ata = { comment: 'c', outputs: { z: '{% $z %}', a: 1 }, assign: { z: '{% 1 %}', a: 1 } };
  const at = P.stringAt('$.a');

  machine('Simple', new sfn.Pass(s, 'Pass', { ...paths, stateName: 'Named', queryLanguage: sfn.QueryLanguage.JSON_PATH, resultPath: '$.r', result: sfn.Result.fromObject({ z: 1, a: '<' }), parameters: {
    text: at, number: P.numberAt('$.n'), list: P.listAt('$.l'), object: P.objectAt('$.o'), nested: [{ x: at }, 'y', [1]], none: null, empty: '', region: s.region, variable: P.stringAt('$v'),
    context: { a: P.entireContext, b: P.entirePayload, c: P.executionId, d: P.executionInput, e: P.executionName, f: P.executionRoleArn, g: P.executionStartTime, h: P.stateEnteredTime, i: P.stateMachineId, j: P.stateMachineName, k: P.stateName, l: P.stateRetryCount, m: P.taskToken },
    calls: {
      a: P.array('x', at), b: P.arrayContains(P.listAt('$.l'), 5), c: P.arrayGetItem(P.objectAt('$.l'), P.numberAt('$.i')), d: P.arrayLength(at), e: P.arrayPartition(at, 4), f: P.arrayRange(1, P.numberAt('$.n'), 2),
      g: P.arrayUnique(at), h: P.base64Decode(at), i: P.base64Encode('it\'s \\ {x}\n'), j: P.format(`{} in ${s.region} \\{`, P.uuid()), k: P.hash(at, 'SHA-1'), l: P.jsonMerge(at, P.objectAt('$.b')),
      m: P.jsonToString(P.objectAt('$.o')), n: P.mathAdd(P.numberAt('$.n'), -1), o: P.mathRandom(1, 9), p: P.stringSplit(at, ','), q: P.stringToJson(at),
    },
  } })
    .next(new sfn.Pass(s, 'Discard', { inputPath: P.DISCARD, outputPath: P.DISCARD, resultPath: P.DISCARD, result: sfn.Result.fromBoolean(false) }))
    .next(sfn.Pass.jsonPath(s, 'Tokens', { inputPath: at, result: sfn.Result.fromArray([1, 'a']) }))
    .next(sfn.Pass.jsonata(s, 'Mixed', ata))
    .next(new sfn.Wait(s, 'W1', { time: sfn.WaitTime.duration(Duration.seconds(0)), comment: 'c', stateName: 'Wait', assign: paths.assign }))
    .next(new sfn.Wait(s, 'W2', { time: sfn.WaitTime.secondsPath('$.s') }))
    .next(new sfn.Wait(s, 'W3', { time: sfn.WaitTime.timestamp('2030-01-01T00:00:00Z') }))
    .next(new sfn.Wait(s, 'W4', { time: sfn.WaitTime.timestampPath(at) }))
    .next(new sfn.Wait(s, 'W5', { time: sfn.WaitTime.seconds('{% $s %}'), queryLanguage: sfn.QueryLanguage.JSONATA }))
    .next(new sfn.CustomState(s, 'Custom', { stateJson: { Type: 'Task', Resource: 'arn:aws:states:::x:y', Retry: [{ ErrorEquals: ['Own'] }], ResultPath: null } }).addRetry().addCatch(new sfn.Fail(s, 'F1', { comment: 'c', stateName: 'Failed', errorPath: at, causePath: P.format('{}', at) })))
    .next(new sfn.CustomState(s, 'Plain', { stateJson: { Type: 'Pass' } }))
    .next(new Job(s, 'One').prefixStates()).next(new Job(s, 'Two').toSingleState({ stateId: 'Second', prefixStates: '2-', comment: 'c' })).next(new Job(s, 'Three').toSingleState())
    .next(pass('A').next(pass('B')).toSingleState('Both', { resultPath: '$.r' }))
    .next(new sfn.Succeed(s, 'Done', { comment: 'c', stateName: 'End', inputPath: '$.in', outputPath: '$.out' })), { comment: 'All', timeout: Duration.minutes(2), queryLanguage: sfn.QueryLanguage.JSON_PATH });

  const v = '$.v', w = '$.w', t = '2030-01-01T00:00:00Z';
  const choice = new sfn.Choice(s, 'Choice', { ...paths, stateName: 'Which' })
    .when(C.and(C.isPresent(v), C.isNotPresent(v), C.isString(v), C.isNotString(v), C.isNumeric(v), C.isNotNumeric(v), C.isBoolean(v), C.isNotBoolean(v), C.isTimestamp(v), C.isNotTimestamp(v), C.isNull(v), C.isNotNull(v)), pass('C1'), { comment: 'c', assign: paths.assign })
    .when(C.or(C.booleanEquals(v, false), C.booleanEqualsJsonPath(v, w), C.not(C.stringMatches(at, 'a*')), C.stringEquals('$name', ''),
      ...['Equals', 'LessThan', 'LessThanEquals', 'GreaterThan', 'GreaterThanEquals'].flatMap((op) => Object.entries({ string: 'x', number: 1.5, timestamp: t }).flatMap(([kind, value]) => [C[kind + op](v, value), C[kind + op + 'JsonPath'](v, w)]))), pass('C2').next(pass('C3')))
    .when(C.isNull(w), new sfn.Parallel(s, 'Parallel', { ...paths, ...results, stateName: 'Fork', parameters: { z: at, a: 1 } }).branch(pass('B1'), pass('B2').next(pass('B3')))
      .addRetry().addRetry({ errors: [sfn.Errors.TIMEOUT, 'X'], interval: Duration.seconds(2), maxAttempts: 0, backoffRate: 1.5, maxDelay: Duration.minutes(1), jitterStrategy: sfn.JitterType.FULL })
      .addCatch(pass('H1')).addCatch(pass('H2'), { errors: ['X'], resultPath: P.DISCARD, assign: paths.assign }));
  const each = { ...paths, ...results, itemsPath: at, itemSelector: { z: at, a: 1 } };
  machine('Branching', choice.afterwards({ includeOtherwise: true, includeErrorHandlers: true })
    .next(new sfn.Map(s, 'Map', { ...each, stateName: 'Each', maxConcurrency: 0 }).itemProcessor(pass('M1')).addRetry().addCatch(pass('H3')))
    .next(new sfn.Map(s, 'Map2', { maxConcurrencyPath: at }).itemProcessor(pass('M2'), { mode: sfn.ProcessorMode.DISTRIBUTED, executionType: sfn.ProcessorType.EXPRESS })));

  const distributed = (id: string, props: sfn.DistributedMapProps) => new sfn.DistributedMap(s, id, props).itemProcessor(pass(id + ' item'));
  machine('Distributed', distributed('D1', { ...each, stateName: 'Many', maxConcurrency: 5, label: 'L', mapExecutionType: sfn.StateMachineType.EXPRESS, toleratedFailureCount: 2, toleratedFailurePercentage: 2.5,
    itemBatcher: new sfn.ItemBatcher({ maxItemsPerBatch: 5, maxInputBytesPerBatch: 100, batchInput: { z: 1, 'a.$': '$.a' } }),
    resultWriterV2: new sfn.ResultWriterV2({ bucket, prefix: 'out', writerConfig: new sfn.WriterConfig({ outputType: sfn.OutputType.JSONL, transformation: sfn.Transformation.FLATTEN }) }) }).addRetry().addCatch(pass('H4'))
    .next(distributed('D2', { toleratedFailureCountPath: '$.c', toleratedFailurePercentagePath: '$.p', maxConcurrencyPath: '$.m', itemBatcher: new sfn.ItemBatcher({ maxItemsPerBatchPath: '$.i', maxInputBytesPerBatchPath: '$.b' }),
      itemReader: new sfn.S3CsvItemReader({ bucket, key: at, maxItems: 7, csvHeaders: sfn.CsvHeaders.use(['b', 'a']), csvDelimiter: sfn.CsvDelimiter.PIPE }), resultWriterV2: new sfn.ResultWriterV2({ bucketNamePath: at, prefix: at }) }))
    .next(distributed('D3', { toleratedFailureCount: 0, toleratedFailurePercentage: 0, itemReader: new sfn.S3CsvItemReader({ bucketNamePath: at, key: 'k' }), resultWriterV2: new sfn.ResultWriterV2({ writerConfig: new sfn.WriterConfig({ outputType: sfn.OutputType.JSON, transformation: sfn.Transformation.COMPACT }) }) }))
    .next(distributed('D4', { itemReader: new sfn.S3JsonItemReader({ bucket, key: 'k', maxItems: 1 }) }))
    .next(distributed('D5', { itemReader: new sfn.S3JsonLItemReader({ bucket, key: 'k' }) }))
    .next(distributed('D6', { itemReader: new sfn.S3ManifestItemReader({ bucket, key: 'k' }) }))
    .next(distributed('D7', { itemReader: new sfn.S3ObjectsItemReader({ bucket, prefix: 'p', maxItems: 3 }) })));
  machine('Nested', new sfn.Parallel(s, 'Outer').branch(distributed('D8', { itemReader: new sfn.S3ObjectsItemReader({ bucketNamePath: '$.b' }) })));
  machine('Unlabelled', new sfn.DistributedMap(s, 'D9', { label: 'Only' }).itemProcessor(pass('D9 item'), { executionType: sfn.ProcessorType.EXPRESS }));

  machine('Jsonata', sfn.Parallel.jsonata(s, 'JP', { ...ata, arguments: { z: 1, a: 2 } }).branch(pass('J1')).addCatch(sfn.Fail.jsonata(s, 'JF', { error: '{% $e %}', cause: 'c' }), { outputs: ata.outputs, assign: ata.assign })
    .next(sfn.Map.jsonata(s, 'JM', { ...ata, items: sfn.ProvideItems.jsonArray([1, '{% $x %}']), jsonataItemSelector: '{% $s %}', jsonataMaxConcurrency: '{% $m %}' }).itemProcessor(pass('J2')))
    .next(sfn.DistributedMap.jsonata(s, 'JD', { ...ata, items: sfn.ProvideItems.jsonata('{% $i %}'), jsonataItemSelector: '{% $s %}', jsonataMaxConcurrency: '{% $m %}', resultWriterV2: new sfn.ResultWriterV2({ bucket, prefix: 'p' }) }).itemProcessor(pass('J3')))
    .next(distributed('JR', { itemSelector: { z: 1 }, itemReader: new sfn.S3JsonItemReader({ bucket, key: '{% $k %}' }) }))
    .next(sfn.Choice.jsonata(s, 'JC', ata).when(C.jsonata('{% $ok %}'), sfn.Succeed.jsonata(s, 'JS', { outputs: '{% $o %}' }), ata).otherwise(pass('J4'))), { queryLanguage: sfn.QueryLanguage.JSONATA, comment: 'c', timeout: Duration.seconds(9) });
}
