// The CDK's priorities: a tag gives way only to a change of at least its own.
const priorities = { generated: 50, added: 100, removed: 200 };

// tagManager returns a resource's `tags`, and a function that gives them in the template's form.
function tagManager(shape, initial) {
  const tags = new Map();
  const ranks = new Map();
  const conditional = [];
  let changed = false;

  const parse = (value, into) => {
    if (isIntrinsic(value)) throw new Error('the tags are known only at deployment, so none can be changed; use addPropertyOverride');
    if (!Array.isArray(value)) return Object.entries(value ?? {}).forEach(([Key, Value]) => into({ Key, Value }));
    return value.forEach((tag) => into(tag));
  };
  const idOf = (tag) => (typeof tag.Key === 'string' ? tag.Key : JSON.stringify(tag.Key));
  if (!isIntrinsic(initial)) {
    parse(initial, (tag) => {
      if (isIntrinsic(tag)) return conditional.push(tag);
      ranks.set(idOf(tag), priorities.generated);
      return tags.set(idOf(tag), tag);
    });
  }

  const change = (key, priority, apply) => {
    parse(initial, () => {});
    const rank = ranks.get(key) ?? 0;
    if (!(priority >= rank)) return warn(host.here(), `the tag ${key} is left as it is; changing it takes a priority of at least ${rank}`);
    ranks.set(key, priority);
    changed = true;
    return apply();
  };

  // assigned holds the tags that the override set as a plain property. They win over the others.
  const render = (assigned) => {
    const all = new Map(tags);
    const rest = [...conditional];
    parse(assigned, (tag) => (isIntrinsic(tag) ? rest.push(tag) : all.set(idOf(tag), tag)));
    const sorted = [...all.keys()].sort((a, b) => a.localeCompare(b)).map((key) => all.get(key));
    if (sorted.length + rest.length === 0) return undefined;
    return shape.tagFormat === 'map' ? Object.fromEntries(sorted.map((tag) => [tag.Key, tag.Value])) : [...sorted, ...rest];
  };

  const manager = {
    setTag(key, value, priority = 0, applyToLaunchedInstances = true) {
      const PropagateAtLaunch = shape.tagFormat === 'asg' ? applyToLaunchedInstances : undefined;
      change(key, priority, () => tags.set(key, { Key: key, Value: value, PropagateAtLaunch }));
    },
    removeTag(key, priority) {
      change(key, priority, () => tags.delete(key));
    },
    hasTags: () => tags.size > 0,
    tagValues: () => Object.fromEntries([...tags].map(([key, tag]) => [key, lift(tag.Value, jsonType)])),
    renderTags() {
      const rendered = lift(render(), jsonType);
      return shape.tagFormat === 'map' ? rendered : renameKeys(rendered, uncapitalize);
    },
  };
  return { manager, render, changed: () => changed };
}

const Tags = {
  of(resource) {
    const state = stateOf(resource, 'Tags.of');
    const manager = () => {
      if (!state.tags) throw new Error(`${state.label} takes no tags`);
      return state.tags.manager;
    };
    const rank = (props, fallback) => pickProps('props', props, ['priority'], host.here()).Priority ?? fallback;
    return {
      add: (key, value, props = {}) => manager().setTag(key, value, rank(props, priorities.added)),
      remove: (key, props = {}) => manager().removeTag(key, rank(props, priorities.removed)),
    };
  },
};
