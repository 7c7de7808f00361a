// The lists in a backup. One that differs from its namesake here is kept beside it.
import { characters } from '../game/text.ts';
import { contentsOf, type WordList } from '../lists/wordList.ts';
import { message, type Say } from '../messages/message.ts';
import type { BackupSection } from './backup.ts';
import { savedLists, saveList, WORD_LIST } from './lists.ts';
import type { Saves } from './storage.ts';

/** Leaves room, within the limit on a list's name, for the mark of a copy. */
const COPIED_CHARACTERS = 44;

export function listSection(saves: Saves, say: Say): BackupSection<WordList> {
  const copyName = (whole: string, number: number): string => {
    const name = characters(whole).slice(0, COPIED_CHARACTERS).join('');
    return say(message('dialog.backup.copyName', { name, number }));
  };
  return {
    format: WORD_LIST,
    load: () => savedLists(saves),
    changes: (mine, theirs) => newLists(mine, theirs, copyName),
    save: (list) => saveList(saves, list, null, list.name) !== null,
  };
}

/** Of `theirs`, the lists that `mine` lacks, each under an id and a name that no other list has. */
export function newLists(
  mine: readonly WordList[],
  theirs: readonly WordList[],
  copyName: (name: string, number: number) => string,
): WordList[] {
  const [ids, names] = [new Set<string>(), new Set<string>()];
  const namesByContents = new Map<string, string[]>();
  const namesOfSame = (list: WordList): string[] => namesByContents.get(contentsOf(list)) ?? [];
  const keep = (list: WordList): void => {
    ids.add(list.id);
    names.add(list.name);
    namesByContents.set(contentsOf(list), [...namesOfSame(list), list.name]);
  };
  // An earlier restoring, here or on the other device, may have renamed the list.
  const isCopyName = (copy: string, name: string): boolean =>
    copy === copyName(name, Number(/(\d+)\D*$/.exec(copy)?.[1] ?? 1)) || copy === copyName(name, 1);

  mine.forEach(keep);
  return theirs.flatMap((list) => {
    const { id, name } = list;
    const isSame = (other: string): boolean =>
      other === name || isCopyName(other, name) || isCopyName(name, other);
    if (namesOfSame(list).some(isSame)) return [];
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
