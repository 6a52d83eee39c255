// The override's first argument, and the template that results from it.

const template = JSON.parse(host.template);
const job = JSON.parse(host.job);
const additions = [];
const parameterValues = [];
const failures = [];

const warn = (place, text) => host.warn(place, text);
const fail = (place, text) => failures.push({ place, text });

// at runs a step that follows the override, and blames its failure on a place in the override.
function at(place, what, step) {
  try {
    return step();
  } catch (error) {
    fail(place ?? '', `${what}: ${error.message}`);
    return undefined;
  }
}

// adder returns one of the addCfn functions. describe gives the entry, or undefined to leave it out.
function adder(kind, names, describe) {
  const caller = `addCfn${kind}`;
  const section = `${kind}s`;
  // Ref finds both parameters and resources, so they share their names.
  const rivals = ['Parameter', 'Resource'].includes(kind) ? ['Parameters', 'Resources'] : [section];
  return (props, name, value) => {
    if (!isRecord(props) || typeof name !== 'string') throw new Error(`${caller} takes props and then a logical ID`);
    const place = host.here();
    const picked = pickProps(`${caller}: props`, props, names, place);
    const id = (picked.Key ?? name).replace(/[^A-Za-z0-9]/g, '');
    if (id === '') throw new Error(`${caller}: the logical ID ${JSON.stringify(name)} needs a letter or digit`);
    const isTaken = (rival) => has(template[rival] ?? {}, id) || additions.some((added) => added.section === rival && added.id === id);
    const taken = rivals.find(isTaken);
    if (taken) throw new Error(`${caller}: ${id} is already among the template's ${taken}; choose another logical ID`);
    const entry = describe(picked);
    if (entry === undefined) return warn(place, `${caller}: ${id} is left out, as it is lazy or has no expression`);
    additions.push({ section, id, entry, place, caller });
    if (kind !== 'Parameter' || value === undefined) return undefined;
    if (job.parameterValues) parameterValues.push({ name: id, value: resolve(value) });
    else warn(place, `${caller} takes no value in this category; give ${id} a default`);
    return undefined;
  };
}

const parameterProps = ['type', 'default', 'allowedPattern', 'allowedValues', 'constraintDescription', 'description', 'maxLength', 'maxValue', 'minLength', 'minValue', 'noEcho'];

const adders = {
  addCfnParameter: adder('Parameter', parameterProps, (props) => ({ ...props, Type: props.Type || 'String' })),
  addCfnCondition: adder('Condition', ['expression'], (props) => props.Expression),
  addCfnResource: adder('Resource', ['type', 'properties'], (props) => {
    if (typeof props.Type !== 'string' || !props.Type) throw new Error('addCfnResource needs a type, such as "AWS::SNS::Topic"');
    return props;
  }),
  addCfnMapping: adder('Mapping', ['mapping', 'lazy'], ({ Mapping = {}, Lazy }) => {
    const bad = Object.values(Mapping).flatMap(Object.keys).find((key) => /[^A-Za-z0-9]/.test(key));
    if (bad) throw new Error(`addCfnMapping: a second-level key holds only letters and digits, unlike ${JSON.stringify(bad)}`);
    return Lazy ? undefined : Mapping;
  }),
  addCfnOutput: adder('Output', ['description', 'value', 'exportName', 'condition', 'key'], ({ Description, Value, ExportName, Condition }) => {
    if (Value === undefined || Array.isArray(Value)) throw new Error('addCfnOutput needs a value, which cannot be a list');
    if (ExportName !== undefined && !isToken(ExportName) && !/^[A-Za-z0-9:-]{1,255}$/.test(ExportName)) {
      throw new Error(`addCfnOutput: an export name holds only letters, digits, colons and hyphens, unlike ${JSON.stringify(ExportName)}`);
    }
    return { Description, Value, Export: ExportName && { Name: ExportName }, Condition: conditionName(Condition) };
  }),
};

// share makes one object of the equal values at a path.
function share(parent, [step, ...rest], seen) {
  for (const key of Object.keys(parent).filter((key) => (step === '*' || key === step) && isRecord(parent[key]))) {
    if (rest.length > 0) {
      share(parent[key], rest, seen);
      continue;
    }
    const text = JSON.stringify(resolve(parent[key]));
    if (!seen.has(text)) seen.set(text, parent[key]);
    parent[key] = seen.get(text);
  }
}

// A member is built when it is first read, so one that is never read costs nothing and cannot change.
function firstArgument() {
  const shapes = {};
  const built = new Map();
  const member = (id, label, shared = []) => {
    if (!built.has(id)) {
      const original = template.Resources[id];
      shapes[original.Type] ??= JSON.parse(host.shape(original.Type));
      const state = new ResourceState(id, label, original, shapes[original.Type]);
      for (const path of shared) share(state.values, path, new Map());
      built.set(id, present(state));
    }
    return built.get(id);
  };
  const group = (members, label) =>
    new Proxy(members, {
      get(_, key) {
        if (typeof key === 'string' && !(key in members)) host.absent(`${label}.${key} is not in this stack${suggest(key, Object.keys(members))}`);
        return members[key];
      },
      set(_, key) {
        const why = has(members, key) ? 'cannot be replaced; set its properties' : `does not exist${suggest(String(key), Object.keys(members))}`;
        warn(host.here(), `${label}.${String(key)} ${why}`);
        return true;
      },
      deleteProperty(_, key) {
        warn(host.here(), `${label}.${String(key)} cannot be deleted, and stays in the template`);
        return true;
      },
    });
  const define = (parent, key, property) => Object.defineProperty(parent, key, { ...property, enumerable: true, configurable: true });

  const root = group(Object.create(adders), 'resources');
  for (const { path, logicalId, shared } of job.members ?? []) {
    let parent = root;
    path.forEach((key, i) => {
      const label = path.slice(0, i + 1).join('.');
      if (logicalId && i === path.length - 1) {
        define(parent, key, { get: () => member(logicalId, label, shared) });
      } else {
        if (!has(parent, key)) define(parent, key, { value: group({}, label) });
        parent = parent[key];
      }
    });
  }
  return root;
}

// followRenames points every reference at the logical IDs that overrideLogicalId gave.
function followRenames(value, rename) {
  if (Array.isArray(value)) return value.map((item) => followRenames(item, rename));
  if (!isRecord(value)) return value;
  const result = mapValues(value, (item) => followRenames(item, rename));
  if (!isIntrinsic(result)) return result;
  const [[name, argument]] = Object.entries(result);
  const [first, ...rest] = [].concat(argument);
  if (typeof first !== 'string') return result;
  const withFirst = (text) => ({ [name]: Array.isArray(argument) ? [text, ...rest] : text });
  if (name === 'Ref' || name === 'Fn::GetAtt') return withFirst(first.replace(/^[^.]+/, rename));
  if (name === 'Fn::Sub') return withFirst(first.replace(/\$\{(\w+)(?=[.}])/g, (_, id) => '${' + (has(rest[0] ?? {}, id) ? id : rename(id))));
  return result;
}

function applyRenames() {
  const renamed = new Map([...states.values()].filter((state) => state.logicalId !== state.id).map((state) => [state.id, state]));
  if (renamed.size === 0) return template;
  const rename = (id) => renamed.get(id)?.logicalId ?? id;
  const ids = [...Object.keys(template.Resources).map(rename), ...Object.keys(template.Parameters ?? {})];
  for (const { logicalId, places } of renamed.values()) {
    if (ids.indexOf(logicalId) !== ids.lastIndexOf(logicalId)) fail(places.get('overrideLogicalId'), `the logical ID ${logicalId} is already in use`);
  }
  const result = followRenames(template, rename);
  result.Resources = Object.fromEntries(Object.entries(result.Resources).map(([id, resource]) => [rename(id), resource]));
  for (const resource of Object.values(result.Resources)) {
    const { DependsOn } = resource;
    if ([].concat(DependsOn).some((id) => renamed.has(id))) resource.DependsOn = Array.isArray(DependsOn) ? DependsOn.map(rename).sort() : rename(DependsOn);
  }
  return result;
}

function finish() {
  for (const state of states.values()) template.Resources[state.id] = state.render();
  for (const { section, id, entry, place, caller } of additions) {
    const resolved = at(place, caller, () => resolve(entry));
    if (section === 'Resources' && resolved && Object.keys(resolved.Properties ?? {}).length === 0) delete resolved.Properties;
    (template[section] ??= {})[id] = resolved;
  }
  const transforms = [].concat(template.Transform ?? []);
  if (usesLanguageExtensions && !transforms.includes('AWS::LanguageExtensions')) {
    template.Transform = transforms.length ? [...transforms, 'AWS::LanguageExtensions'] : 'AWS::LanguageExtensions';
  }
  const result = failures.length ? undefined : applyRenames();
  return JSON.stringify({ template: result, parameters: parameterValues, failures });
}

// start calls the bundled override. If that is async, the host waits for it before it calls finish.
function start(load) {
  const module = { exports: {} };
  load(module, module.exports, require);
  const { override } = module.exports;
  if (typeof override !== 'function') throw new Error('it must export a function named override');
  return override(firstArgument(), { ...job.project });
}
