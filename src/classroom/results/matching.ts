// Which words and which list a result is for. Only the fingerprint decides, so none is put against the wrong words.
import * as v from 'valibot';
import { wordKey } from '../../game/letters/slots.ts';
import { RULES } from '../../game/rules/index.ts';
import { ENTRY, OPTIONS } from '../../game/schemas.ts';
import type { Entry } from '../../game/types.ts';
import { playableEntries } from '../../modes/teams/playable.ts';
import { firstVersion, type SaveFormat } from '../../platform/format.ts';
import type { WordList } from '../lists/wordList.ts';
import { fingerprintWords, hashName, type Homework } from './link.ts';

/** A list as it was sent home. Editing or deleting the list leaves this copy alone. */
const SENT = v.object({
  name: v.string(),
  options: OPTIONS,
  entries: v.pipe(v.array(ENTRY), v.readonly()),
  /** Its words are read aloud as their clues. */
  isSpoken: v.optional(v.boolean()),
  /** The saved list that it came from, as that stood then. */
  source: v.optional(v.object({ id: v.string(), fingerprint: v.string() })),
});

export type SentList = Readonly<v.InferOutput<typeof SENT>>;
export const SENT_LIST: SaveFormat<SentList> = firstVersion(SENT);

/** A summary of the results for one sent list, taken from their storage keys. */
export interface Pile {
  readonly id: string;
  readonly count: number;
  /** The highest `attempt`. */
  readonly newest: number;
}

/** A pile, and where it belongs. */
export interface Filed extends Pile {
  /** Null while its words are not on this device. */
  readonly sent: SentList | null;
  /** Null if they are no saved list's. */
  readonly list: WordList | null;
}

/** A result does not say how many lives it was played with, and its table does not need them. */
const USUAL_LIVES = 6;

const fingerprints = new WeakMap<readonly Entry[], string>();

/** Hashing is slow, and each opening of Results needs every sent list's hash several times. */
export function fingerprintText(entries: readonly Entry[]): string {
  const known = fingerprints.get(entries) ?? fingerprintWords(entries).toString(36);
  fingerprints.set(entries, known);
  return known;
}

const nameMark = (name: string): string => hashName(name).toString(36);

export const sentListId = ({ entries, name }: SentList): string =>
  `${fingerprintText(entries)}-${nameMark(name)}`;

export const pileId = ({ fingerprint, mark, outcomes }: Homework): string =>
  `${fingerprint.toString(36)}-${mark.toString(36)}-${outcomes.length}`;

/** The list that it came from. If that is gone or unknown, a list of its name that has its words, or one of just its words. */
export function findSource(sent: SentList, lists: readonly WordList[]): WordList | null {
  const own = lists.find(({ id }) => id === sent.source?.id);
  if (own) return own;
  const holders = lists.filter(({ entries }) =>
    sent.entries.every(({ word }) => entries.some((entry) => entry.word === word)),
  );
  const countWords = (entries: readonly Entry[]): number =>
    new Set(entries.map(({ word }) => wordKey(word, sent.options.language))).size;
  const list =
    holders.find(({ name }) => name === sent.name) ??
    holders.find(
      ({ entries }) => countWords(playableEntries(entries, sent.options)) === countWords(sent.entries),
    );
  return list ?? null;
}

export function withSource(sent: SentList, { id, entries }: WordList): SentList {
  return { ...sent, source: { id, fingerprint: fingerprintText(entries) } };
}

/** Newest first. A pile that no sent list fits is tried against the saved lists. */
export function filePiles(
  piles: readonly Pile[],
  copies: readonly SentList[],
  lists: readonly WordList[],
): Filed[] {
  const newestFirst = [...piles].sort((a, b) => b.newest - a.newest);
  let variants: SentList[] | undefined;
  return newestFirst.map((pile) => {
    const [print, mark, words] = pile.id.split('-');
    const fits = ({ entries }: SentList): boolean =>
      entries.length === Number(words) && fingerprintText(entries) === print;
    const isNamed = ({ name }: SentList): boolean => nameMark(name) === mark;
    const fitting = copies.filter(fits);
    if (!fitting.some(isNamed)) fitting.push(...(variants ??= lists.flatMap(listVariants)).filter(fits));
    const sent = fitting.find(isNamed) ?? fitting[0] ?? null;
    return { ...pile, sent, list: sent && findSource(sent, lists) };
  });
}

export function groupBy<Item>(items: readonly Item[], getKey: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(getKey(item));
    if (group) group.push(item);
    else groups.set(getKey(item), [item]);
  }
  return [...groups.values()];
}

/** Each rule set plays different words of a list. Its own comes first. */
function listVariants({ name, language, entries, rules: own }: WordList): SentList[] {
  return [...new Set(own ? [own, ...RULES] : RULES)].flatMap((rules) => {
    const options = { rules, language, lives: USUAL_LIVES };
    const playable = playableEntries(entries, options);
    // Earlier releases sent a word only once, whatever its clues.
    const firsts = groupBy(playable, ({ word }) => wordKey(word, language)).map(([first]) => first);
    return [playable, firsts].map((sent) => ({ name, options, entries: sent }));
  });
}
