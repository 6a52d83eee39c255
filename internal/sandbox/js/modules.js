// What an override can import, and console.

// The path module is Node's for POSIX on every system, and its working folder is the root.
const path = {
  sep: '/',
  delimiter: ':',
  isAbsolute: (name) => name.startsWith('/'),
  normalize(name) {
    const clean = host.cleanPath(name);
    return name.endsWith('/') && clean !== '/' ? `${clean}/` : clean;
  },
  join: (...names) => path.normalize(names.filter((name) => name !== '').join('/')),
  resolve: (...names) => host.cleanPath(names.reduce((base, name) => (path.isAbsolute(name) ? name : `${base}/${name}`), '/')),
  relative(from, to) {
    const [up, down] = [from, to].map((name) => path.resolve(name).split('/').filter(Boolean));
    while (up.length > 0 && up[0] === down[0]) [up, down].forEach((steps) => steps.shift());
    return [...up.map(() => '..'), ...down].join('/');
  },
  parse(name) {
    const root = path.isAbsolute(name) ? '/' : '';
    const trimmed = name.replace(/\/+$/, '');
    const slash = trimmed.lastIndexOf('/');
    const base = trimmed.slice(slash + 1);
    const dot = base.lastIndexOf('.');
    const ext = dot > 0 && base !== '..' ? base.slice(dot) : '';
    return { root, dir: slash > 0 ? trimmed.slice(0, slash) : root, base, ext, name: base.slice(0, base.length - ext.length) };
  },
  format({ root = '', dir = root, name = '', ext = '', base = name + ext }) {
    return dir === root ? dir + base : `${dir}/${base}`;
  },
  dirname: (name) => path.parse(name).dir || '.',
  extname: (name) => path.parse(name).ext,
  basename(name, suffix) {
    const { base } = path.parse(name);
    return suffix && base !== suffix && base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
  },
};
path.posix = path;

const modules = {
  path,
  cdk: { Fn, Aws, RemovalPolicy, CfnDeletionPolicy, Tags, Token },
  helper: { getProjectInfo: () => ({ ...job.project }) },
};

// The refusal sits in the prototype, since `import * as` copies a module's own keys.
function require(name) {
  const offered = modules[host.module(String(name))];
  const refusal = new Proxy({}, {
    get(base, key) {
      if (typeof key === 'symbol' || key in base || key === 'then' || key === 'toJSON') return base[key];
      throw new Error(`${key} from "${name}" is not available to an override, which gets ${Object.keys(offered).join(', ')}`);
    },
  });
  const module = Object.defineProperties({ ...offered }, { __esModule: { value: true }, default: { get: () => module } });
  return Object.setPrototypeOf(module, refusal);
}

function show(value) {
  if (!isObject(value) || value instanceof Error || value instanceof Resolvable || value instanceof RegExp) return String(value);
  try {
    return JSON.stringify(value, (_, item) => (item instanceof Map || item instanceof Set ? [...item] : item));
  } catch {
    return '[an object that has no JSON form]';
  }
}

function print(...values) {
  if (typeof values[0] === 'string' && values.length > 1) {
    const format = values.shift();
    values.unshift(format.replace(/%[sdifjoO%]/g, (verb) => (verb === '%%' ? '%' : values.length ? show(values.shift()) : verb)));
  }
  host.print(values.map(show).join(' '));
}

globalThis.console = { log: print, info: print, warn: print, error: print, debug: print, trace: print, table: print, dir: (value) => print(value) };
