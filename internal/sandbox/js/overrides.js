// Raw overrides form a tree of their own, which is merged into the resource last.

// splitPath splits at dots. A backslash makes the next character literal.
function splitPath(path) {
  const steps = [''];
  for (let i = 0; i < path.length; i++) {
    if (path[i] === '.') steps.push('');
    else steps[steps.length - 1] += path[i] === '\\' && i + 1 < path.length ? path[++i] : path[i];
  }
  return steps;
}

function setOverride(tree, path, value) {
  if (typeof path !== 'string' || path === '') throw new Error('the path of an override must be text, such as "Properties.Name"');
  const steps = splitPath(path);
  const last = steps.pop();
  for (const step of steps) {
    if (!isRecord(own(tree, step)) || tree[step] instanceof Resolvable) tree[step] = {};
    tree = tree[step];
  }
  tree[last] = value;
}

// merge changes target. Objects merge, also into a list by index; lists and intrinsics replace and
// are replaced whole; undefined deletes; and what a merge leaves empty goes too.
function merge(target, overrides) {
  for (const key of Object.keys(overrides)) {
    const value = overrides[key];
    if (value === undefined) {
      delete target[key];
    } else if (!isRecord(value)) {
      target[key] = value;
    } else {
      const old = own(target, key);
      const merged = merge(isObject(old) && !isIntrinsic(old) && !isIntrinsic(value) ? old : {}, value);
      if (Object.keys(merged).length === 0) delete target[key];
      else target[key] = merged;
    }
  }
  return Array.isArray(target) ? target.filter(() => true) : target;
}
