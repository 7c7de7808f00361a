// Lints a made-up src/ with the project's configuration, to see that each rule fires.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const LAYERS = 'hushword(layers)';
const STATE = 'hushword(no-state)';
const GLOBAL = 'eslint(no-restricted-globals)';
const PROPERTY = 'eslint(no-restricted-properties)';
const MOVES = 'eslint(no-restricted-imports)';
const CYCLE = 'import(no-cycle)';

const CASES = [
  ['game/up', "export { a } from '../play/a.ts';", LAYERS],
  ['lists/upForType', "export type { A } from '../homework/a.ts';", LAYERS],
  ['page/upLater', "export const a = import('../app/a.ts');", LAYERS],
  ['review/upInType', "export type A = import('../saves/a.ts').A;", LAYERS],
  ['words/sideways', "export * from '../solver/a.ts';", LAYERS],
  ['unlisted/part', 'export const a = 1;', LAYERS],
  ['play/down', "export { a } from '../game/a.ts';", null],
  ['page/saves', "export { a } from '../saves/a.ts';", LAYERS],
  ['page/savedTypes', "export type { A } from '../saves/a.ts';", null],
  ['page/adapter', "export { a } from '../platform/storage.ts';", LAYERS],
  ['platform/play', "export { a } from '../play/a.ts';", LAYERS],
  ['platform/playTypes', "export type { A } from '../play/a.ts';", null],
  ['play/english', "export { inEnglish } from '../messages/english.ts';", LAYERS],
  ['canvas/p5', "export { default } from 'p5';", LAYERS],
  ['homework/html', "export { html } from 'lit-html';", LAYERS],
  ['app/node', "export { join } from 'node:path';", LAYERS],
  ['game/hen', "import type { Egg } from './egg.ts'; export type Hen = Egg[];", CYCLE],
  ['game/egg', "import type { Hen } from './hen.ts'; export type Egg = Hen[];", CYCLE],
  ['saves/dom', 'export const a = document.title;', 'eslint(no-undef)'],
  ['review/clock', 'export const a = Date.now();', GLOBAL],
  ['homework/chance', 'export const a = Math.random();', PROPERTY],
  ['app/moves', "export { submit } from '../game/stages.ts';", MOVES],
  ['page/scores', "export { withResult } from '../game/match.ts';", MOVES],
  ['page/asks', "export { standings } from '../game/match.ts';", null],
  ['play/moves', "export { submit } from '../game/stages.ts';", null],
  ['page/let', 'export function a(): number { let b = 0; return ++b; }', STATE],
  ['page/loop', 'export function a(): void { for (let b = 0; b < 2; b++) alert(b); }', null],
  ['page/class', 'export class A { b = 1; }', STATE],
  ['page/map', 'export const a = { b: new WeakMap() };', STATE],
  ['page/ownSet', 'export const a = (b: string): number => new Set(b).size;', null],
  ['page/object', 'const a = { b: 0 }; export const c = (): number => (a.b = 1);', STATE],
  ['page/array', 'const a: number[] = []; export const b = (): number => a.push(1);', STATE],
  ['page/table', 'const A = { b: 0 }; export const c = (): number => A.b;', null],
  ['page/storage', 'export const a = localStorage.length;', GLOBAL],
  ['page/windowStorage', 'export const a = window.sessionStorage.length;', PROPERTY],
];

let diagnostics;

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'hushword-lint-'));
  for (const path of ['.oxlintrc.json', '.ci/lintRules.mjs']) cpSync(path, join(root, path));
  for (const [name, code] of CASES) {
    const path = join(root, 'src', `${name}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const command = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'json', 'src'];
  const { stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
}, 60_000);

test.each(CASES)('src/%s.ts: %s', (name, _, rule) => {
  const found = diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === `src/${name}.ts`);
  expect(found.map(({ code }) => code)).toEqual(rule ? [rule] : []);
});
