// Finds what the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import postcss from 'postcss';
import { parseSync } from 'vite';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const FLOOR = { chrome: 110, firefox: 125, safari: 15.4, safari_ios: 15.4 };

function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const lacks = ([browser, version]) =>
    ![support[browser]].flat().some((entry) => {
      const since = parseFloat(String(entry.version_added).replace('≤', ''));
      const isGone = parseFloat(entry.version_removed) <= version;
      return since <= version && !isGone && !entry.flags && !entry.prefix && !entry.alternative_name;
    });
  return support !== undefined && Object.entries(FLOOR).some(lacks);
}

const OWNERS = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
const MEMBERS = new Map();
for (const owner of Object.values(OWNERS)) {
  for (const [name, feature] of Object.entries(owner)) {
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
  }
}
const GLOBALS = { window: api.Window, document: api.Document, navigator: api.Navigator, screen: api.Screen };
const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);

function* nodesIn(root) {
  for (const pending = [root]; pending.length > 0;) {
    const node = pending.pop();
    if (node.type) yield node;
    for (const child of Object.values(node)) if (child && typeof child === 'object') pending.push(child);
  }
}

export const parseScript = (path, code) => [...nodesIn(parseSync(path, code).program)];

/** What stops a whole file from loading, or a pattern from compiling. */
export function newSyntaxIn(nodes) {
  const { classes, regular_expressions: patterns, builtins } = javascript;
  const used = nodes.flatMap(({ type, regex, value }) => {
    const text = regex?.pattern ?? (typeof value === 'string' ? value : (value?.raw ?? ''));
    return [
      type === 'StaticBlock' && ['static block', classes.static.initialization_blocks],
      /\(\?<[=!]/.test(text) && ['lookbehind', patterns.lookbehind_assertion],
      /\(\?[ims-]+:/.test(text) && ['modifier', patterns.modifier],
      regex?.flags.includes('v') && ['v flag', builtins.RegExp.unicodeSets],
    ].filter(Boolean);
  });
  return used.filter(([, feature]) => isTooNew(feature)).map(([name]) => name);
}

/** The names that the code gives to things of its own. */
export function namesDeclaredIn(nodes) {
  return nodes.flatMap(({ key, id, local }) => (key ?? id ?? local)?.name ?? []);
}

/** Types are unknown here, so a member counts if its owner is named, or if it is too new on every owner. */
export function newNamesIn(nodes, declared = new Set()) {
  const modules = nodes
    .filter(({ type }) => type === 'ImportNamespaceSpecifier')
    .map(({ local }) => local.name);
  const isNewMember = (name) => !declared.has(name) && MEMBERS.get(name)?.every(isTooNew);
  return nodes.flatMap(({ type, object, property, computed, callee, value }) => {
    if (callee?.name && !declared.has(callee.name)) {
      return isTooNew(own(OWNERS, callee.name) ?? own(api, callee.name) ?? own(api.Window, callee.name))
        ? [callee.name]
        : [];
    }
    if (type === 'TemplateElement') {
      // The attributes that a lit-html template binds.
      const name = /\s[?.]?(\w+)=$/.exec(value.raw)?.[1];
      return isTooNew(own(api.HTMLElement, name)) ? [name] : [];
    }
    if (type !== 'MemberExpression' || computed || property.type !== 'Identifier') return [];
    if (modules.includes(object.name)) return [];
    const { name } = property;
    const owner = declared.has(object.name)
      ? undefined
      : (own(GLOBALS, object.name) ?? own(OWNERS, object.name));
    const feature = own(owner, `${name}_static`) ?? own(owner, name);
    return (feature ? isTooNew(feature) : isNewMember(name)) ? [name] : [];
  });
}

/** Functions such as `color-mix` are filed under the types that they make. */
function typesNamed(name, within = css.types) {
  return Object.entries(within).flatMap(([key, inner]) =>
    key === '__compat' ? [] : key === name ? [inner] : typesNamed(name, inner),
  );
}

export function newStylesIn(code) {
  const found = [];
  const check = (name, ...features) => features.length > 0 && features.every(isTooNew) && found.push(name);
  const all = (pattern, text) => [...text.matchAll(pattern)].map(([, name]) => name);
  postcss.parse(code).walk(({ type, parent, name, params, selector, prop, value }) => {
    if (type !== 'decl' && type !== 'comment' && parent.type === 'rule') {
      check('nesting', css.selectors.nesting);
    }
    if (type === 'rule') {
      for (const pseudo of all(/:([a-z-]+)/g, selector)) check(`:${pseudo}`, css.selectors[pseudo]);
    }
    if (type === 'atrule') {
      const rule = css['at-rules'][name];
      check(`@${name}`, rule);
      for (const query of all(/\(([a-z-]+)/g, params)) check(query, rule?.[query]);
    }
    if (type !== 'decl') return;
    const property = css.properties[prop];
    check(prop, property);
    for (const call of all(/([a-z-]+)\(/g, value)) check(`${call}()`, ...typesNamed(call));
    for (const unit of all(/\b\d+([a-z]+)\b/g, value)) {
      check(unit, css.types.length[unit.startsWith('cq') ? 'container_query_length_units' : unit]);
    }
    if (isTooNew(property)) return;
    for (const word of all(/([a-z][a-z-]*)/g, value)) check(`${prop}: ${word}`, property?.[word]);
  });
  return found;
}
