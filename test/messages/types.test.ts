import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeTypes } from '../../src/build/catalogues.ts';

// Vitest strips types without checking them, and only the types hold each message to its id and arguments.
test('the source passes the type check', () => {
  writeTypes();
  const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { encoding: 'utf8' });
  expect([tsc.stdout + tsc.stderr, tsc.status]).toEqual(['', 0]);
});
