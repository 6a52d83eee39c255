// A resource as the override sees it, and the state behind it.

const RemovalPolicy = { DESTROY: 'destroy', RETAIN: 'retain', SNAPSHOT: 'snapshot', RETAIN_ON_UPDATE_OR_DELETE: 'retain-on-update-or-delete' };
const CfnDeletionPolicy = { DELETE: 'Delete', RETAIN: 'Retain', RETAIN_EXCEPT_ON_CREATE: 'RetainExceptOnCreate', SNAPSHOT: 'Snapshot' };
const optionNames = ['creationPolicy', 'updatePolicy', 'updateReplacePolicy', 'deletionPolicy', 'version', 'description', 'metadata', 'condition'];

// Maps what the override holds to its ResourceState.
const states = new Map();

function stateOf(resource, caller) {
  if (!states.has(resource)) throw new Error(`${caller} takes one of the members of the override's first argument`);
  return states.get(resource);
}

class ResourceState {
  constructor(id, label, original, shape) {
    Object.assign(this, { id, label, original, shape, logicalId: id, overrides: {}, places: new Map(), assigned: new Set() });
    this.dependencies = new Set([].concat(original.DependsOn ?? []));
    this.options = this.liftOptions();
    this.values = this.liftProperties();
    if (shape.tagProperty) this.tags = tagManager(shape, original.Properties?.[shape.properties[shape.tagProperty].name]);
  }

  // The generated tags are in the tag manager instead.
  liftProperties() {
    const values = liftFields(this.original.Properties ?? {}, this.shape.properties, this.shape);
    delete values[this.shape.tagProperty];
    return values;
  }

  liftOptions() {
    const options = {};
    for (const key of optionNames) {
      const value = this.original[capitalize(key)];
      if (value === undefined) continue;
      if (key === 'condition') options[key] = { logicalId: value };
      else options[key] = lift(key === 'metadata' ? value : renameKeys(value, uncapitalize), jsonType);
    }
    return options;
  }

  // note remembers where a key was set, or else last read: it may have been changed in place there.
  note(key, isAssignment) {
    if (isAssignment) this.assigned.add(key);
    if (isAssignment || !this.assigned.has(key)) this.places.set(key, host.here());
  }

  resolveAt(key, value, keepUndefined) {
    return at(this.places.get(key), `${this.label}.${key}`, () => resolve(value, 0, keepUndefined));
  }

  renderProperties() {
    const { shape } = this;
    const lower = (lowering, values) => lowering.fields(values, shape.properties, [], shape.open);
    const values = {};
    for (const key of Object.keys(this.values)) {
      const value = this.resolveAt(key, this.values[key]);
      if (value !== undefined) values[key] = value;
    }
    let lowering = new Lowering(shape);
    let properties = lower(lowering, values);
    if (lowering.problems.length > 0) {
      const before = new Lowering(shape);
      lower(before, resolve(this.liftProperties()));
      lowering = new Lowering(shape, new Set(before.problems.map((problem) => problem.id)));
      properties = lower(lowering, values);
    }
    for (const { path, fatal, text } of lowering.problems) {
      const name = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
      const place = host.find(this.places.get(path[0]) ?? '', text.startsWith('is required') ? '' : String(path[path.length - 1]));
      (fatal ? fail : warn)(place, `${this.label}${name} ${text}`);
    }
    if (this.tags) {
      const { name } = shape.properties[shape.tagProperty];
      const assigned = properties[name];
      if (assigned === undefined && !this.tags.changed()) properties[name] = this.original.Properties?.[name];
      else if (!isIntrinsic(assigned) || this.tags.changed()) properties[name] = at(this.places.get('tags'), `${this.label}.tags`, () => resolve(this.tags.render(assigned)));
    }
    return properties;
  }

  renderOptions() {
    const place = this.places.get('cfnOptions') ?? '';
    const options = this.resolveAt('cfnOptions', this.options) ?? {};
    const before = resolve(this.liftOptions());
    const named = pickProps(`${this.label}.cfnOptions`, options, optionNames, place);
    return mapValues(named, (value, name) => {
      if (JSON.stringify(value) === JSON.stringify(before[uncapitalize(name)])) return this.original[name];
      if (name === 'Condition') return at(place, `${this.label}.cfnOptions`, () => conditionName(value));
      return name === 'Metadata' ? value : renameKeys(value, capitalize);
    });
  }

  render() {
    const resource = { ...this.original, Properties: this.renderProperties() };
    if (Object.values(resource.Properties).every((value) => value === undefined) && JSON.stringify(this.original.Properties) !== '{}') delete resource.Properties;
    if (this.dependenciesChanged) resource.DependsOn = this.dependencies.size ? [...this.dependencies].sort() : undefined;
    Object.assign(resource, this.renderOptions());
    return merge(resource, this.resolveAt('addOverride', this.overrides, true));
  }
}

function conditionName(condition) {
  if (condition === undefined || typeof condition?.logicalId === 'string') return condition?.logicalId;
  throw new Error('a condition is written { logicalId: "Name" }');
}

// methodsOf returns what every L1 has beside its properties and attributes.
function methodsOf(state) {
  const depend = (target, caller, how) => {
    const { id } = stateOf(target, caller);
    if (id !== state.id) state.dependencies[how](id);
    state.dependenciesChanged = true;
  };
  const methods = {
    cfnResourceType: state.original.Type,
    ref: Fn.ref(state.id),
    get logicalId() {
      return state.logicalId;
    },
    get cfnOptions() {
      state.note('cfnOptions');
      return state.options;
    },
    node: {
      id: state.id,
      get defaultChild() {
        return state.resource;
      },
      addDependency: (...targets) => targets.forEach(methods.addDependency),
    },
    getAtt: (name) => Fn.getAtt(state.id, name),
    getAttString: (name) => Token.asString(Fn.getAtt(state.id, name)),
    overrideLogicalId(id) {
      if (typeof id !== 'string' || !/^[A-Za-z0-9]{1,255}$/.test(id)) throw new Error(`a logical ID holds only letters and digits, unlike ${JSON.stringify(id)}`);
      state.note('overrideLogicalId');
      state.logicalId = id;
    },
    addOverride(path, value) {
      state.note('addOverride');
      resolve(value); // so that a bad value fails on its own line
      setOverride(state.overrides, path, value);
    },
    addDeletionOverride: (path) => methods.addOverride(path, undefined),
    addPropertyOverride: (path, value) => methods.addOverride(path && `Properties.${path}`, value),
    addPropertyDeletionOverride: (path) => methods.addPropertyOverride(path, undefined),
    addDependency: (target) => depend(target, 'addDependency', 'add'),
    addDependsOn: (target) => depend(target, 'addDependsOn', 'add'),
    removeDependency: (target) => depend(target, 'removeDependency', 'delete'),
    replaceDependency(target, replacement) {
      const old = stateOf(target, 'replaceDependency');
      if (!state.dependencies.has(old.id)) throw new Error(`${state.label} does not depend on ${old.label}`);
      methods.removeDependency(target);
      methods.addDependency(replacement);
    },
    addMetadata(key, value) {
      resolve(value); // so that a bad value fails on its own line
      (methods.cfnOptions.metadata ??= {})[key] = value;
    },
    getMetadata: (key) => state.options.metadata?.[key],
    applyRemovalPolicy(policy, options = {}) {
      const chosen = policy || options.default || RemovalPolicy.RETAIN;
      const onDelete = own({ destroy: 'Delete', retain: 'Retain', snapshot: 'Snapshot', 'retain-on-update-or-delete': 'RetainExceptOnCreate' }, chosen);
      if (!onDelete) throw new Error(`${JSON.stringify(chosen)} is not a RemovalPolicy`);
      state.options.deletionPolicy = onDelete;
      if (options.applyToUpdateReplacePolicy !== false) state.options.updateReplacePolicy = onDelete.replace('ExceptOnCreate', '');
    },
  };
  return methods;
}

// present returns the L1. Its own keys are its properties; the proxy only notes lines, and guards the rest.
function present(state) {
  const { shape } = state;
  const fixed = methodsOf(state);
  for (const [key, { name, type }] of Object.entries(shape.attributes)) {
    const as = { string: Token.asString, number: Token.asNumber, list: Token.asList }[type.kind] ?? Token.asAny;
    fixed[key] = as({ 'Fn::GetAtt': [state.id, name] });
  }
  if (state.tags) {
    fixed.tags = fixed.cdkTagManager = state.tags.manager;
    fixed[`${shape.tagProperty}Raw`] = state.tags.manager.renderTags();
  }
  const isFixed = (key) => has(fixed, key) && !has(shape.properties, key);
  state.resource = new Proxy(Object.setPrototypeOf(state.values, fixed), {
    get(values, key) {
      if (has(shape.properties, key) || key === 'tags') state.note(key);
      return values[key];
    },
    set(values, key, value) {
      state.note(key, true);
      if (!isFixed(key)) values[key] = value;
      else if (key.endsWith('Raw')) warn(host.here(), `setting ${state.label}.${key} has no effect; use tags.setTag`);
      else throw new Error(`${state.label}.${key} cannot be set`);
      return true;
    },
    deleteProperty(values, key) {
      state.note(key, true);
      return delete values[key];
    },
  });
  states.set(state.resource, state);
  return state.resource;
}
