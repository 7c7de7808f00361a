// All that a backup holds.
import * as v from 'valibot';
import type { Say } from '../messages/message.ts';
import type { BackupSection, Sections } from './backup.ts';
import { listSection } from './listSection.ts';
import { practiceSection } from './practice.ts';
import { recordSection } from './record.ts';
import { addFragment, allFragments, sentSection } from './results.ts';
import { setAsideSection } from './setAside.ts';
import { namesSection } from './settingsSections.ts';
import type { Saves } from './storage.ts';

export const sectionsOf = (saves: Saves, say: Say): Sections => ({
  lists: listSection(saves, say),
  record: recordSection(saves),
  sent: sentSection(saves),
  results: resultSection(saves),
  practice: practiceSection(saves),
  names: namesSection(saves),
  // Last, because loading the others may set something aside.
  setAside: setAsideSection(saves),
});

/** Backed up as one item, so that no number of results is too many, but restored and counted one by one. */
const resultSection = (saves: Saves): BackupSection<readonly string[]> => ({
  format: { version: 1, schema: v.array(v.string()), migrations: {} },
  load: () => [allFragments(saves)].filter(({ length }) => length > 0),
  changes(mine, theirs) {
    const here = new Set(mine.flat());
    return [...new Set(theirs.flat())].filter((each) => !here.has(each)).map((each) => [each]);
  },
  save: (some) => some.every((fragment) => addFragment(saves, fragment) !== 'failed'),
});
