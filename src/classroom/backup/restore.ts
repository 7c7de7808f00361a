// Merges a backup into this device, and says what came of it. Restoring only adds.
import { characters } from '../../game/letters/text.ts';
import { message, type Message, type MessageId } from '../../messages/message.ts';
import { mergeRecords, type PlayerRecord } from '../../modes/words/record.ts';
import { loadRecord, saveRecord } from '../../modes/words/saves.ts';
import type { Saves, SetAside } from '../../platform/saves.ts';
import { hashData } from '../../platform/scramble.ts';
import { saveSettings } from '../../play/settings.ts';
import { listPupils, mergePupils, PUPILS } from '../homework/pupils.ts';
import { savedLists, saveList } from '../lists/saves.ts';
import { listSignature, type WordList } from '../lists/wordList.ts';
import { addFragments } from '../results/bundles.ts';
import { addMatches, allMatches } from '../results/matches.ts';
import { sentListId } from '../results/matching.ts';
import { saveSent, sentLists } from '../results/saves.ts';
import { mergeCards } from '../review/due.ts';
import { changeCards, keepOldPractice, savedPractice } from '../review/saves.ts';
import type { World } from '../world.ts';
import { savedNames, type Backup, type Names, type Skipped } from './file.ts';

/** Damaged items past this many are only counted. */
const MOST_NAMED = 8;

/** Leaves room, within the limit on a list's name, for the mark of a copy. */
const COPIED_CHARACTERS = 44;

type CountedId = MessageId &
  `dialog.backup.${`${'lists' | 'sent' | 'results' | 'names' | 'setAside'}${string}` | 'partNewer' | 'lostMore'}`;

/** No message for a count of none. */
const counted = (id: CountedId, count: number): Message[] => (count > 0 ? [message(id, { count })] : []);

export function restoreBackup(world: World, backup: Backup): Message[] {
  const { saves } = world;
  const news = [
    ...restoreLists(world, backup.lists),
    ...restoreRecord(saves, backup.record),
    ...restoreHomework(saves, backup),
    // Pupils come before the cards, because a device's only pupil gets the cards that have none.
    ...restoreNames(world, backup),
    ...restorePractice(world, backup),
    ...restoreSetAside(saves, backup.setAside),
    ...describeSkipped(backup.skipped),
  ];
  const isAllKnown = news.every(({ id }) => id === 'dialog.backup.listsKnown');
  return isAllKnown ? [message('dialog.backup.nothingNew')] : news;
}

function restoreLists({ saves, say }: World, theirs: readonly WordList[]): Message[] {
  const copyName = (whole: string, number: number): string => {
    const name = characters(whole).slice(0, COPIED_CHARACTERS).join('');
    return say(message('dialog.backup.copyName', { name, number }));
  };
  const wanted = newLists(savedLists(saves), theirs, copyName);
  const saved = wanted.filter((list) => saveList(saves, list));
  const theirNames = new Set(theirs.map(({ name }) => name));
  return [
    ...counted('dialog.backup.lists', saved.length),
    ...counted('dialog.backup.listsRenamed', saved.filter(({ name }) => !theirNames.has(name)).length),
    ...counted('dialog.backup.listsKnown', theirs.length - wanted.length),
    ...counted('dialog.backup.listsFailed', wanted.length - saved.length),
  ];
}

/** Of `theirs`, the lists that `mine` lacks, each under an id and a name that no other list has. */
export function newLists(
  mine: readonly WordList[],
  theirs: readonly WordList[],
  copyName: (name: string, number: number) => string,
): WordList[] {
  const [ids, names] = [new Set<string>(), new Set<string>()];
  const namesByContents = new Map<string, string[]>();
  const namesWithSameWords = (list: WordList): string[] => namesByContents.get(listSignature(list)) ?? [];
  const keep = (list: WordList): void => {
    ids.add(list.id);
    names.add(list.name);
    namesByContents.set(listSignature(list), [...namesWithSameWords(list), list.name]);
  };
  // An earlier restore, here or on the other device, may have renamed the list.
  const isCopyName = (copy: string, name: string): boolean =>
    copy === copyName(name, Number(/(\d+)\D*$/.exec(copy)?.[1] ?? 1)) || copy === copyName(name, 1);

  mine.forEach(keep);
  return theirs.flatMap((list) => {
    const { id, name } = list;
    const isSame = (other: string): boolean =>
      other === name || isCopyName(other, name) || isCopyName(name, other);
    if (namesWithSameWords(list).some(isSame)) return [];
    const added = {
      ...list,
      id: firstFree(ids, id, (number) => `${id}-${number}`),
      name: firstFree(names, name, (number) => copyName(name, number)),
    };
    keep(added);
    return [added];
  });
}

function firstFree(taken: ReadonlySet<string>, wanted: string, other: (number: number) => string): string {
  let free = wanted;
  for (let number = 1; taken.has(free); number++) free = other(number);
  return free;
}

function restoreRecord(saves: Saves, theirs: readonly PlayerRecord[]): Message[] {
  const record = loadRecord(saves);
  const mine = { ...record, origin: record.origin ?? saves.newId() };
  const merged = theirs.reduce(mergeRecords, mine);
  const hash = ({ used, tallies, days = {}, bestRuns = {} }: PlayerRecord): number =>
    hashData([used, tallies, days, bestRuns]);
  if (hash(merged) === hash(mine)) return [];
  if (!saveRecord(saves, merged)) return [message('dialog.backup.recordFailed')];
  return [message('dialog.backup.rounds', { count: countRounds(merged) - countRounds(mine) })];
}

function countRounds({ tallies }: PlayerRecord): number {
  return Object.values(tallies).reduce((sum, { played }) => sum + played, 0);
}

function restoreHomework(saves: Saves, { sent, results }: Backup): Message[] {
  const ids = new Set(sentLists(saves).map(sentListId));
  const wanted = sent.filter((list) => !ids.has(sentListId(list)));
  const saved = wanted.filter((list) => saveSent(saves, list));
  const savings = addFragments(saves, results);
  const failed = wanted.length - saved.length + savings.filter((each) => each === 'failed').length;
  return [
    ...counted('dialog.backup.results', savings.filter((each) => each === 'added').length),
    ...counted('dialog.backup.sent', saved.length),
    ...counted('dialog.backup.resultsFailed', failed),
  ];
}

function restorePractice(world: World, { practice, matches }: Backup): Message[] {
  const { saves } = world;
  const hashAll = (): number => hashData([savedPractice(saves), allMatches(saves), savedLists(saves).length]);
  const before = hashAll();
  const isSaved = [
    ...practice.map((theirs) => changeCards(saves, (cards) => mergeCards(cards, theirs.cards))),
    ...practice.map(({ old }) => !old || keepOldPractice(world, old)),
    ...matches.map((each) => addMatches(saves, each)),
  ].every(Boolean);
  if (isSaved && hashAll() === before) return [];
  return [message(isSaved ? 'dialog.backup.practice' : 'dialog.backup.practiceFailed')];
}

/** Pupils are added. Other names come back only where this device has none. */
function restoreNames({ saves, store }: World, { names: theirs, pupils }: Backup): Message[] {
  const all = mergePupils(listPupils(saves), pupils);
  const added = all.length - listPupils(saves).length;
  const kept = added > 0 && saves.save(PUPILS, all) ? added : 0;
  const mine = savedNames(saves);
  const findMine = (names: Names): Names | undefined => mine.find((own) => 'name' in own === 'name' in names);
  const wanted = theirs.filter((names) => !findMine(names));
  const differing = theirs.filter((names) => hashData(findMine(names) ?? names) !== hashData(names));
  const saved = wanted.filter((names) => saveSettings(saves, names));
  for (const change of saved) store.dispatch({ type: 'configure', change });
  return [
    ...counted('dialog.backup.names', saved.length + kept),
    ...counted('dialog.backup.namesKept', differing.length),
    ...counted('dialog.backup.namesFailed', wanted.length - saved.length + added - kept),
  ];
}

function restoreSetAside(saves: Saves, theirs: readonly SetAside[]): Message[] {
  const mine = saves.setAside();
  const wanted = theirs.filter(({ key, text }) => !mine.some((own) => own.key === key && own.text === text));
  const saved = wanted.filter((item) => saves.putAside(item));
  return [
    ...counted('dialog.backup.setAside', saved.length),
    ...counted('dialog.backup.setAsideFailed', wanted.length - saved.length),
  ];
}

function describeSkipped(skipped: readonly Skipped[]): Message[] {
  const damaged = skipped.filter(({ problem }) => problem === 'damaged');
  const describe = ({ section: kind, place, name }: Skipped): Message =>
    name && (kind === 'lists' || kind === 'sent')
      ? message('dialog.backup.lostNamed', { kind, name })
      : message('dialog.backup.lost', { kind, place });
  return [
    ...damaged.slice(0, MOST_NAMED).map(describe),
    ...counted('dialog.backup.lostMore', damaged.length - MOST_NAMED),
    ...counted('dialog.backup.partNewer', skipped.length - damaged.length),
  ];
}
