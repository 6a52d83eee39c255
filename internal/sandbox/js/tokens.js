// Tokens stand for values that exist only at deployment. As in the CDK, they travel as objects,
// or are encoded in a string, a list of one string, or a number.

const isObject = (value) => typeof value === 'object' && value !== null;
const isRecord = (value) => isObject(value) && !Array.isArray(value) && !(value instanceof Date);
const has = (object, key) => Object.prototype.hasOwnProperty.call(object, key);
const own = (object, key) => (has(object, key) ? object[key] : undefined);

function mapValues(object, change) {
  const result = {};
  for (const key of Object.keys(object)) result[key] = change(object[key], key);
  return result;
}

function isIntrinsic(value) {
  if (!isRecord(value)) return false;
  const keys = Object.keys(value);
  return keys.length === 1 && (keys[0] === 'Ref' || keys[0].startsWith('Fn::'));
}

// Maps each encoded token to the function that gives its value.
const producers = new Map();
const markers = /(\$\{Token\[TOKEN\.\d+\]\}|-1\.888\d{8}e\+289)/;

function encode(marker, produce) {
  producers.set(marker, produce);
  return marker;
}
const stringToken = (produce) => encode('${Token[TOKEN.' + producers.size + ']}', produce);
const listToken = (produce) => [encode('#{Token[TOKEN.' + producers.size + ']}', produce)];
const numberToken = (produce) => Number(encode(`-1.888${String(producers.size).padStart(7, '0')}1e+289`, produce));

class Resolvable {
  constructor(produce) {
    Object.defineProperty(this, 'resolve', { value: produce });
    Object.defineProperty(this, 'toString', { value: () => stringToken(produce) });
  }
  toJSON() {
    return '<unresolved-token>';
  }
}

const isListMarker = (value) => typeof value === 'string' && value.startsWith('#{Token[') && producers.has(value);
const mayHoldMarker = (text) => text.includes('{Token[') || text.includes('e+289');

function isToken(value) {
  if (typeof value === 'string') return mayHoldMarker(value) && markers.test(value);
  if (typeof value === 'number') return producers.has(String(value));
  if (Array.isArray(value)) return value.length === 1 && isListMarker(value[0]);
  return value instanceof Resolvable;
}

// join gives the shortest form of an Fn::Join of resolved parts.
function join(delimiter, parts) {
  const isLiteral = (part) => typeof part === 'string' || typeof part === 'number';
  const merged = [];
  const add = (part) => {
    const inner = isIntrinsic(part) && part['Fn::Join'];
    const last = merged.length - 1;
    if (inner && inner[0] === delimiter && Array.isArray(inner[1])) inner[1].forEach(add);
    else if (isLiteral(part) && isLiteral(merged[last])) merged[last] += delimiter + part;
    else merged.push(part);
  };
  parts.forEach(add);
  return merged.length === 1 ? merged[0] : { 'Fn::Join': [delimiter, merged] };
}

function resolveText(text, depth) {
  if (!mayHoldMarker(text)) return text;
  if (text.includes('#{Token[TOKEN.')) {
    throw new Error('a list that is known only at deployment cannot be indexed, extended or used as text; use Fn.select or Fn.join');
  }
  const parts = text
    .split(markers)
    .filter((part) => part !== '')
    .map((part) => (producers.has(part) ? resolve(producers.get(part)(), depth + 1) : part));
  return parts.length === 1 ? parts[0] : join('', parts);
}

// resolve copies a value, with intrinsics in place of tokens. What is undefined is left out,
// unless keepUndefined is set: in a raw override it marks a key to delete.
function resolve(value, depth = 0, keepUndefined = false) {
  if (depth > 200) throw new Error('the value contains itself, or is nested too deeply');
  if (typeof value === 'string') return resolveText(value, depth);
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new Error(`${value} cannot be written to a template`);
    return isToken(value) ? resolveText(String(value), depth) : value;
  }
  if (['function', 'symbol', 'bigint'].includes(typeof value)) throw new Error(`a ${typeof value} cannot be written to a template`);
  if (!isObject(value) || value instanceof Date) return value;
  if (value instanceof Resolvable) return resolve(value.resolve(), depth + 1);
  if (value instanceof Promise) throw new Error('a promise cannot be written to a template; await it');
  if (states.has(value)) throw new Error('a resource cannot be used as a value; use its ref or one of its attributes');
  if (Array.isArray(value)) {
    if (isToken(value)) return resolve(producers.get(value[0])(), depth + 1);
    return value.map((item) => resolve(item, depth + 1)).filter((item) => item !== undefined);
  }
  const result = {};
  for (const key of Object.keys(value)) {
    const name = resolveText(key, depth);
    if (typeof name !== 'string') throw new Error(`a key must be known before deployment, but one is ${JSON.stringify(name)}`);
    const item = resolve(value[key], depth + 1, keepUndefined);
    if (item !== undefined || keepUndefined) result[name] = item;
  }
  return result;
}

const Token = {
  isUnresolved: isToken,
  asString: (value) => (typeof value === 'string' ? value : stringToken(() => value)),
  asNumber: (value) => (typeof value === 'number' ? value : numberToken(() => value)),
  asList: (value) => (Array.isArray(value) ? value : listToken(() => value)),
  asAny: (value) => (value instanceof Resolvable ? value : new Resolvable(() => value)),
};
