// Fn and Aws. A function whose arguments are all known gives its result at once, as the CDK's does.

let usesLanguageExtensions = false;

const extension = (intrinsic) => () => {
  usesLanguageExtensions = true;
  return intrinsic;
};

// CloudFormation takes at most 10 operands, so more are grouped.
function combine(name, operands) {
  if (operands.length === 0) throw new Error(`Fn.condition${name} needs at least one condition`);
  if (operands.length === 1) return operands[0];
  if (operands.length <= 10) return Token.asAny({ [`Fn::${name}`]: operands });
  const groups = [];
  for (let i = 0; i < operands.length; i += 10) groups.push(combine(name, operands.slice(i, i + 10)));
  return combine(name, groups);
}

const Fn = {
  ref: (name) => Token.asString({ Ref: name }),
  getAtt: (name, attribute) => Token.asAny({ 'Fn::GetAtt': [name, attribute] }),
  join(delimiter, values) {
    if (values.length === 0) throw new Error('Fn.join needs at least one value');
    return stringToken(() => (isToken(values) ? { 'Fn::Join': [delimiter, values] } : join(delimiter, resolve(values))));
  },
  split(delimiter, source, assumedLength) {
    if (!isToken(source)) return source.split(delimiter);
    if (isToken(delimiter) || isToken(assumedLength)) throw new Error('the delimiter and length of Fn.split must be known before deployment');
    const list = Token.asList({ 'Fn::Split': [delimiter, source] });
    return assumedLength === undefined ? list : Array.from({ length: assumedLength }, (_, i) => Fn.select(i, list));
  },
  select(index, list) {
    const known = !isToken(index) && !isToken(list) && !list.some(isToken);
    return known ? list[index] : Token.asString({ 'Fn::Select': [index, list] });
  },
  sub: (body, variables) => Token.asString({ 'Fn::Sub': variables ? [body, variables] : body }),
  base64: (data) => Token.asString({ 'Fn::Base64': data }),
  cidr(block, count, sizeMask) {
    if (!isToken(count) && (count < 1 || count > 256)) throw new Error(`the count of Fn.cidr must be from 1 to 256, not ${count}`);
    return Token.asList({ 'Fn::Cidr': [block, count, sizeMask] });
  },
  parseDomainName: (url) => Fn.select(0, Fn.split('/', Fn.select(1, Fn.split('//', url)))),
  getAzs: (region) => Token.asList({ 'Fn::GetAZs': region || '' }),
  importValue: (name) => Token.asString({ 'Fn::ImportValue': name }),
  importListValue: (name, assumedLength, delimiter = ',') => Fn.split(delimiter, Fn.importValue(name), assumedLength),
  findInMap(map, first, second, fallback) {
    if (fallback === undefined) return Token.asString({ 'Fn::FindInMap': [map, first, second] });
    return stringToken(extension({ 'Fn::FindInMap': [map, first, second, { DefaultValue: fallback }] }));
  },
  transform: (name, parameters) => Token.asAny({ 'Fn::Transform': { Name: name, Parameters: parameters } }),
  conditionAnd: (...conditions) => combine('And', conditions),
  conditionOr: (...conditions) => combine('Or', conditions),
  conditionEquals: (left, right) => Token.asAny({ 'Fn::Equals': [left, right] }),
  conditionIf: (condition, ifTrue, ifFalse) => Token.asAny({ 'Fn::If': [condition, ifTrue, ifFalse] }),
  conditionNot: (condition) => Token.asAny({ 'Fn::Not': [condition] }),
  conditionContains: (list, value) => Token.asAny({ 'Fn::Contains': [list, value] }),
  conditionEachMemberEquals: (list, value) => Token.asAny({ 'Fn::EachMemberEquals': [list, value] }),
  conditionEachMemberIn: (list, allowed) => Token.asAny({ 'Fn::EachMemberIn': [list, allowed] }),
  refAll: (type) => Token.asList({ 'Fn::RefAll': type }),
  valueOf: (name, attribute) => Token.asString({ 'Fn::ValueOf': [name, attribute] }),
  valueOfAll: (type, attribute) => Token.asList({ 'Fn::ValueOfAll': [type, attribute] }),
  toJsonString: (value) => (isToken(value) ? stringToken(extension({ 'Fn::ToJsonString': value })) : JSON.stringify(value)),
  len(list) {
    if (isToken(list)) return numberToken(extension({ 'Fn::Length': list }));
    if (!Array.isArray(list)) throw new Error('Fn.len needs a list');
    return list.length;
  },
};

const Aws = {
  ACCOUNT_ID: Fn.ref('AWS::AccountId'),
  URL_SUFFIX: Fn.ref('AWS::URLSuffix'),
  NOTIFICATION_ARNS: Token.asList({ Ref: 'AWS::NotificationARNs' }),
  PARTITION: Fn.ref('AWS::Partition'),
  REGION: Fn.ref('AWS::Region'),
  STACK_ID: Fn.ref('AWS::StackId'),
  STACK_NAME: Fn.ref('AWS::StackName'),
  NO_VALUE: Fn.ref('AWS::NoValue'),
};
