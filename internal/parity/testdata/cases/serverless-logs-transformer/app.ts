// Every processor of a transformer.
import * as cdk from 'aws-cdk-lib';
import * as logs from 'aws-cdk-lib/aws-logs';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Transformers');
  const T = logs.ParserProcessorType, S = logs.StringMutatorType, J = logs.JsonMutatorType, D = logs.DataConverterType;
  new logs.Transformer(stack, 'All', { logGroup: new logs.LogGroup(stack, 'Group'), transformerName: 'all', transformerConfig: [
    new logs.ParserProcessor({ type: T.JSON, jsonOptions: { destination: 'json' } }),
    new logs.ParserProcessor({ type: T.KEY_VALUE, keyValueOptions: { source: 'query', destination: 'kv', fieldDelimiter: logs.KeyValuePairDelimiter.SEMICOLON, keyValueDelimiter: logs.KeyValueDelimiter.COLON, keyPrefix: 'q_', nonMatchValue: 'none', overwriteIfExists: true } }),
    new logs.ParserProcessor({ type: T.CSV, csvOptions: { source: 'row', columns: ['b', 'a'], delimiter: logs.DelimiterCharacter.PIPE, quoteCharacter: logs.QuoteCharacter.SINGLE_QUOTE } }),
    new logs.ParserProcessor({ type: T.GROK, grokOptions: { source: 'line', match: '%{WORD:verb}' } }),
    new logs.ParserProcessor({ type: T.KEY_VALUE }),
    new logs.StringMutatorProcessor({ type: S.LOWER_CASE, lowerCaseKeys: ['a'] }),
    new logs.StringMutatorProcessor({ type: S.UPPER_CASE, upperCaseKeys: ['b'] }),
    new logs.StringMutatorProcessor({ type: S.TRIM, trimKeys: ['c'] }),
    new logs.StringMutatorProcessor({ type: S.SPLIT, splitOptions: { entries: [{ source: 'd', delimiter: logs.DelimiterCharacter.COMMA }] } }),
    new logs.StringMutatorProcessor({ type: S.SUBSTITUTE, substituteOptions: { entries: [{ source: 'e', from: 'x', to: 'y' }] } }),
    new logs.JsonMutatorProcessor({ type: J.ADD_KEYS, addKeysOptions: { entries: [{ key: 'f', value: '1', overwriteIfExists: true }, { key: 'e', value: '2' }] } }),
    new logs.JsonMutatorProcessor({ type: J.DELETE_KEYS, deleteKeysOptions: { withKeys: ['g'] } }),
    new logs.JsonMutatorProcessor({ type: J.MOVE_KEYS, moveKeysOptions: { entries: [{ source: 'h', target: 'i', overwriteIfExists: true }] } }),
    new logs.JsonMutatorProcessor({ type: J.RENAME_KEYS, renameKeysOptions: { entries: [{ key: 'j', renameTo: 'k', overwriteIfExists: true }] } }),
    new logs.JsonMutatorProcessor({ type: J.COPY_VALUE, copyValueOptions: { entries: [{ source: 'l', target: 'm', overwriteIfExists: true }] } }),
    new logs.JsonMutatorProcessor({ type: J.LIST_TO_MAP, listToMapOptions: { source: 'n', key: 'o', valueKey: 'p', target: 'q', flatten: true, flattenedElement: 'last' } }),
    new logs.DataConverterProcessor({ type: D.TYPE_CONVERTER, typeConverterOptions: { entries: [{ key: 'r', type: logs.TypeConverterType.DOUBLE }] } }),
    new logs.DataConverterProcessor({ type: D.DATETIME_CONVERTER, dateTimeConverterOptions: { source: 's', target: 't', matchPatterns: ['yyyy'], locale: 'en', sourceTimezone: 'CET', targetTimezone: 'EST', targetFormat: 'yy' } }),
  ] });
  const V = logs.VendedLogType;
  [
    ...[V.CLOUDFRONT, V.VPC, V.WAF, V.ROUTE53].map((logType) => new logs.VendedLogParser({ logType })),
    new logs.VendedLogParser({ logType: V.POSTGRES, source: '@message' }),
    new logs.ParserProcessor({ type: T.CSV }),
    new logs.ParserProcessor({ type: T.OCSF, parseToOCSFOptions: { source: '@message', eventSource: logs.OCSFSourceType.VPC_FLOW, ocsfVersion: logs.OCSFVersion.V1_1 } }),
  ].forEach((parser, i) => logs.LogGroup.fromLogGroupName(stack, `Group${i}`, `group${i}`).addTransformer('Parse', { transformerName: 'parse', transformerConfig: [parser] }));
}
