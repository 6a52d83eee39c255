// Conversion between a template's properties and an L1's. The types are those of shape.go.

const jsonType = { kind: 'json' };

// fits tells whether the outermost form of a value is that of a type.
function fits(value, type) {
  switch (type.kind) {
    case 'string':
    case 'number':
    case 'boolean':
      return typeof value === type.kind;
    case 'date-time':
      return value instanceof Date || typeof value === 'string';
    case 'list':
      return Array.isArray(value);
    case 'union':
      return type.members.some((member) => fits(value, member));
    case 'json':
      return isObject(value);
    default:
      return isRecord(value);
  }
}

function describeType(type) {
  if (type.kind === 'union') return type.members.map(describeType).join(' or ');
  return { string: 'a string', number: 'a number', boolean: 'a boolean', list: 'a list', 'date-time': 'a Date' }[type.kind] ?? 'an object';
}

// lift gives a template's value the form that it has on an L1.
function lift(value, type, shape) {
  if (!isObject(value)) return value;
  if (isIntrinsic(value)) {
    if (type.kind === 'list') return Token.asList(value);
    return type.kind === 'struct' || type.kind === 'map' ? Token.asAny(value) : Token.asString(value);
  }
  if (type.kind === 'union') {
    const knowsKeys = (member) =>
      member.kind !== 'struct' || Object.keys(value).every((key) => Object.values(shape.structs[member.name]).some((field) => field.name === key));
    return lift(value, type.members.find((member) => fits(value, member) && knowsKeys(member)) ?? jsonType, shape);
  }
  const element = (fits(value, type) && type.element) || jsonType;
  if (Array.isArray(value)) return value.map((item) => lift(item, element, shape));
  if (type.kind === 'struct') return liftFields(value, shape.structs[type.name], shape);
  return mapValues(value, (item) => lift(item, element, shape));
}

// A key that the schema lacks keeps its spelling.
function liftFields(value, fields, shape) {
  const keys = Object.keys(fields);
  const result = {};
  for (const name of Object.keys(value)) {
    const key = keys.find((candidate) => fields[candidate].name === name);
    result[key ?? name] = lift(value[name], key ? fields[key].type : jsonType, shape);
  }
  return result;
}

// Lowering turns resolved L1 values back into a template's, and collects their problems.
class Lowering {
  // Problems whose ids are in tolerated were in the template before the override ran.
  constructor(shape, tolerated = new Set()) {
    Object.assign(this, { shape, tolerated, problems: [] });
  }

  // report returns whether the problem is new.
  report(path, fatal, text) {
    const id = `${path.filter((step) => typeof step === 'string')} ${text}`;
    if (this.tolerated.has(id)) return false;
    this.problems.push({ id, path, fatal, text });
    return true;
  }

  value(value, type, path) {
    if (value === null || isIntrinsic(value)) return value;
    if (!fits(value, type)) {
      this.report(path, true, `must be ${describeType(type)}, not ${JSON.stringify(value).slice(0, 60)}`);
      return value;
    }
    switch (type.kind) {
      case 'list':
        return value.map((item, i) => this.value(item, type.element, [...path, i]));
      case 'map':
        return mapValues(value, (item, key) => this.value(item, type.element, [...path, key]));
      case 'struct':
        return this.fields(value, this.shape.structs[type.name], path);
      case 'union':
        return this.union(value, type, path);
      case 'date-time':
        return value instanceof Date ? value.toISOString().replace(/\.\d+Z$/, 'Z') : value;
      default:
        return value;
    }
  }

  union(value, type, path) {
    const attempts = type.members
      .filter((member) => fits(value, member))
      .map((member) => {
        const attempt = new Lowering(this.shape, this.tolerated);
        return { result: attempt.value(value, member, path), problems: attempt.problems };
      });
    const best = attempts.reduce((a, b) => (b.problems.length < a.problems.length ? b : a));
    this.problems.push(...best.problems);
    return best.result;
  }

  fields(value, fields, path, open = false) {
    const result = {};
    for (const key of Object.keys(value)) {
      const field = own(fields, key);
      if (field) {
        result[field.name] = this.value(value[key], field.type, [...path, key]);
      } else if (open || !this.report([...path, key], false, `does not exist, and is left out${suggest(key, Object.keys(fields))}`)) {
        result[key] = value[key];
      }
    }
    for (const key of Object.keys(fields)) {
      // As in the CDK, an unset field is a key, so a deletion override leaves {} rather than nothing.
      if (!has(result, fields[key].name)) result[fields[key].name] = undefined;
      if (fields[key].required && (value[key] ?? null) === null) this.report([...path, key], true, 'is required, but missing');
    }
    return result;
  }
}

const suggest = (name, names) => (names.length ? `; the nearest name is ${host.nearest(name, names)}` : '');

// pickProps renames the keys of props that names lists, and warns of the others.
function pickProps(what, props, names, place) {
  for (const key of Object.keys(props)) {
    if (!names.includes(key)) warn(host.find(place, key), `${what}.${key} does not exist, and is left out${suggest(key, names)}`);
  }
  return Object.fromEntries(names.map((key) => [capitalize(key), props[key]]));
}

const capitalize = (name) => name.charAt(0).toUpperCase() + name.slice(1);
const uncapitalize = (name) => name.charAt(0).toLowerCase() + name.slice(1);

function renameKeys(value, rename) {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, rename));
  if (!isRecord(value) || isIntrinsic(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [rename(key), renameKeys(item, rename)]));
}
