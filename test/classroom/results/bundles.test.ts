import { expect, test } from 'vitest';
import {
  addFragments,
  allFragments,
  listPiles,
  removeFragments,
} from '../../../src/classroom/results/bundles.ts';
import { makeHomework } from '../../../src/classroom/results/link.ts';
import { memoryDevice, savesOn } from '../../device.ts';
import { resultFor, sentList } from './schoolYear.ts';

test.each([1, 2, 3, 4])('a tab that counts after write %i of another costs no result', (moment) => {
  const device = memoryDevice();
  const [pupil, teacher] = [savesOn(device), savesOn(device)];
  const [ana, earlier, later] = ['Ana', 'Ben', 'Ben'].map((name, attempt) =>
    makeHomework(resultFor(sentList(1, 3), name, attempt)),
  );
  addFragments(pupil, [ana, earlier]);
  let writes = 0;
  device.storage().onChange(() => ++writes === moment && listPiles(teacher));

  addFragments(pupil, [later]);
  removeFragments(pupil, [earlier]);

  expect(writes).toBeGreaterThanOrEqual(moment);
  expect(allFragments(pupil)).toEqual(expect.arrayContaining([ana, later]));
});
