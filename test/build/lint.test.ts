// Lints a made-up src/ with the project's configuration, to see that each rule fires.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const LAYERS = 'hushword(layers)';

const GLOBAL = 'eslint(no-restricted-globals)';
const PROPERTY = 'eslint(no-restricted-properties)';

const CYCLE = 'import(no-cycle)';

const CASES = [
  ['game/up', "export { a } from '../play/a.ts';", LAYERS],
  ['play/mode', "export type { A } from '../modes/teams/a.ts';", LAYERS],
  ['page/classroomLater', "export const a = import('../classroom/a.ts');", LAYERS],
  ['canvas/modeInType', "export type A = import('../modes/daily/a.ts').A;", LAYERS],
  ['sketch', "export { a } from './modes/words/a.ts';", LAYERS],
  ['modes/run/sideways', "export * from '../daily/a.ts';", LAYERS],
  ['modes/teams/classroom', "export * from '../../classroom/a.ts';", LAYERS],
  ['modes/run/words', "export * from '../words/a.ts';", null],
  ['classroom/teams', "export * from '../modes/teams/a.ts';", null],
  ['unlisted/part', 'export const a = 1;', LAYERS],
  ['modes/unlisted/part', 'export const a = 1;', LAYERS],
  ['play/down', "export { a } from '../game/a.ts';", null],
  ['platform/game', "export type { A } from '../game/a.ts';", LAYERS],
  ['play/english', "export { inEnglish } from '../messages/english.ts';", LAYERS],
  ['canvas/p5', "export { default } from 'p5';", LAYERS],
  ['play/html', "export { html } from 'lit-html';", LAYERS],
  ['page/node', "export { join } from 'node:path';", LAYERS],
  ['game/hen', "import type { Egg } from './egg.ts'; export type Hen = Egg[];", CYCLE],
  ['game/egg', "import type { Hen } from './hen.ts'; export type Egg = Hen[];", CYCLE],
  ['play/dom', 'export const a = document.title;', 'eslint(no-undef)'],
  ['classroom/clock', 'export const a = Date.now();', GLOBAL],
  ['modes/run/chance', 'export const a = Math.random();', PROPERTY],
  ['modes/run/page', 'export const a = document.title;', null],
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
});

test.each(CASES)('src/%s.ts: %s', (name, _, rule) => {
  const found = diagnostics.filter(({ filename }) => filename.replaceAll('\\', '/') === `src/${name}.ts`);
  expect(found.map(({ code }) => code)).toEqual(rule ? [rule] : []);
});
