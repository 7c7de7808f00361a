import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('every package that is needed runs on every Node.js that the project names', () => {
  const { node } = read('package.json').engines;
  const needed = Object.entries(read('package-lock.json').packages).filter(([, each]) => !each.optional);
  const narrower = needed.filter(([, { engines }]) => !semver.subset(node, engines?.node ?? '*'));
  expect(narrower.map(([path, { engines }]) => `${path}: ${engines.node}`)).toEqual([]);
});
