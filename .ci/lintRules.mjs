// The project's own rules for oxlint. .oxlintrc.json says where each applies.
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The parts of src/. Each imports only from the rows below its own. */
const LAYERS = [
  ['cli', 'build'],
  ['main'],
  ['p5'],
  ['app'],
  ['page'],
  ['sketch'],
  ['canvas'],
  ['platform'],
  ['saves'],
  ['play'],
  ['homework'],
  ['review'],
  ['lists'],
  ['links', 'solver', 'words'],
  ['game'],
  ['messages'],
];

/** Parts below, and files, of which only the types may be imported. */
const ONLY_TYPES = {
  page: ['saves', 'platform/storage.ts'],
  canvas: ['platform', 'saves'],
  platform: ['saves', 'play', 'homework', 'review'],
};

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const inSource = (path) => relative(SOURCE, path).replaceAll('\\', '/');
const partOf = (file) => file.split(/[/.-]/, 1)[0];
const rowOf = (part) => LAYERS.findIndex((row) => row.includes(part));
const isLibrary = (file) => /^((game|lists|solver)\/index|messages\/english)\.ts$/.test(file);

function packageFault(from, name, isType) {
  const row = rowOf(from);
  if (row === 0) return null;
  if (name.startsWith('node:')) return 'Only the command and the build may use Node.';
  if (row >= rowOf('saves') && /^(p5|lit-html|virtual)\b/.test(name)) return `src/${from} is pure.`;
  if (/^p5\b/.test(name) && from !== 'p5' && !isType) return 'Only src/p5.ts loads p5: use `import type`.';
  return null;
}

function fileFault(file, target, isType) {
  const [from, to] = [partOf(file), partOf(target)];
  if (rowOf(from) === 0) return null;
  if (isLibrary(target) && !isLibrary(file)) return "Only the library's entries speak English.";
  if (from === to) return null;
  if (rowOf(to) <= rowOf(from)) return `Imports run down the layers, and ${to} is not below ${from}.`;
  const limit = ONLY_TYPES[from]?.find((each) => each === to || each === target);
  return limit && !isType ? `src/${from} may import only types from ${limit}.` : null;
}

function layers(context) {
  const file = inSource(context.filename);
  const check = (node) => {
    const name = node.source?.value;
    if (typeof name !== 'string') return;
    const isType = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
    const message = name.startsWith('.')
      ? fileFault(file, inSource(resolve(dirname(context.filename), name)), isType)
      : packageFault(partOf(file), name, isType);
    if (message) context.report({ node, message });
  };
  return {
    Program(node) {
      if (rowOf(partOf(file)) < 0) context.report({ node, message: 'Give this part a row in LAYERS.' });
    },
    'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': check,
  };
}

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

/** Whether this use of a value changes it, or something inside it. */
function isChanged(node) {
  const { parent } = node;
  if (parent.type === 'MemberExpression') return parent.object === node && isChanged(parent);
  if (parent.type === 'CallExpression') {
    if (parent.callee === node) return MUTATORS.test(node.property?.name ?? '');
    return parent.callee.property?.name === 'assign' && parent.arguments[0] === node;
  }
  if (parent.type === 'AssignmentExpression') return parent.left === node;
  return parent.type === 'UpdateExpression' || parent.operator === 'delete';
}

function noState(context) {
  const { sourceCode } = context;
  const report = (node, what) => context.report({ node, message: `The page keeps no state: ${what}.` });
  const isAtTop = (node) => sourceCode.getScope(node).variableScope.type === 'module';
  return {
    'ClassDeclaration, ClassExpression': (node) => report(node, 'no class'),
    NewExpression(node) {
      if (/^(Weak)?(Map|Set)$/.test(node.callee.name) && isAtTop(node)) report(node, 'no shared Map or Set');
    },
    VariableDeclaration(node) {
      if (node.kind !== 'const' && !node.parent.type.startsWith('For')) report(node, `no ${node.kind}`);
      // What is only declared belongs to another script.
      if (node.declare || !isAtTop(node)) return;
      for (const { identifier } of sourceCode.getDeclaredVariables(node).flatMap((each) => each.references)) {
        if (isChanged(identifier)) report(identifier, 'no shared object that changes');
      }
    },
  };
}

export default {
  meta: { name: 'hushword' },
  rules: { layers: { create: layers }, 'no-state': { create: noState } },
};
