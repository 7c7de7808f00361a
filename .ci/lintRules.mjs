// The project's own rule for oxlint: which part of src/ may import which.
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Each part imports only from the rows below its own. The game starts at the sketch. */
const LAYERS = [
  ['cli', 'build'],
  ['main', 'index'],
  ['p5'],
  ['classroom'],
  ['modes/daily', 'modes/run', 'modes/computer', 'modes/friend', 'modes/teams'],
  ['modes/words'],
  ['sketch'],
  ['page'],
  ['canvas'],
  ['play'],
  ['game'],
  ['platform'],
  ['messages'],
];

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const inSource = (path) => relative(SOURCE, path).replaceAll('\\', '/');
const findPart = (file) => /^(modes\/)?[a-z\d]+/i.exec(file)?.[0] ?? file;
const findRow = (part) => LAYERS.findIndex((row) => row.includes(part));
const isLibrary = (file) => /((^|lists\/|solver\/)index|messages\/english)\.ts$/.test(file);

function checkPackage(from, name, isType) {
  if (name.startsWith('node:')) return 'Only the command and the build may use Node.';
  if (/^(play|game|messages)$/.test(from) && /^(p5|lit-html|virtual)\b/.test(name)) {
    return `src/${from} is pure.`;
  }
  if (/^p5\b/.test(name) && from !== 'p5' && !isType) return 'Only src/p5.ts loads p5: use `import type`.';
  return null;
}

function checkFile(file, target) {
  const from = findPart(file);
  const to = findPart(target);
  if (isLibrary(target) && !isLibrary(file)) return "Only the library's entries speak English.";
  if (from === to || findRow(to) > findRow(from)) return null;
  return `Imports run down the layers, and ${to} is not below ${from}.`;
}

function layers(context) {
  const file = inSource(context.filename);
  const row = findRow(findPart(file));
  const check = (node) => {
    const name = node.source?.value;
    if (typeof name !== 'string' || row === 0) return;
    const isType = node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
    const message = name.startsWith('.')
      ? checkFile(file, inSource(resolve(dirname(context.filename), name)))
      : checkPackage(findPart(file), name, isType);
    if (message) context.report({ node, message });
  };
  return {
    Program(node) {
      if (row < 0) context.report({ node, message: 'Give this part a row in LAYERS.' });
    },
    'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': check,
  };
}

export default { meta: { name: 'hushword' }, rules: { layers: { create: layers } } };
