// All that a backup holds.
import type { Say } from '../messages/message.ts';
import type { BackupSection, Sections } from './backup.ts';
import { listSection } from './listSection.ts';
import { practiceSection } from './practice.ts';
import { recordSection } from './record.ts';
import { addFragments, allFragments } from './resultBundles.ts';
import { BUNDLE } from './resultFormats.ts';
import { sentSection } from './results.ts';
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
  format: BUNDLE,
  load: () => [allFragments(saves)].filter(({ length }) => length > 0),
  changes(mine, theirs) {
    const here = new Set(mine.flat());
    return [...new Set(theirs.flat())].filter((each) => !here.has(each)).map((each) => [each]);
  },
  save: (some) => !addFragments(saves, some).includes('failed'),
  saveAll: (singles) => addFragments(saves, singles.flat()).map((saving) => saving !== 'failed'),
});
