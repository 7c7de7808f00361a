// The computer in the setter's seat.
import * as v from 'valibot';
import { LANGUAGES, startWith, type Rules, type View } from '../../game/index.ts';
import { COUNT } from '../../game/schemas.ts';
import english from '../../words/english.txt?raw';
import { pickWord } from '../../words/pick.ts';
import pictures from '../../words/pictures.txt?raw';
import { parsePictures, parseWords, type PoolWord } from '../../words/pool.ts';
import { NO_ROUNDS, withRound, type Tally } from '../../words/record.ts';
import { tell } from '../notices.ts';
import { load, save, type Format } from '../storage/shelf.ts';
import type { Store } from '../store.ts';

interface Memory {
  /** By language. */
  readonly used: Readonly<Record<string, readonly string[]>>;
  /** By rule set. */
  readonly tallies: Readonly<Record<string, Tally>>;
}

const MEMORY: Format<Memory> = {
  key: 'hushword:record',
  name: 'record',
  version: 1,
  area: 'localStorage',
  // The last word used is the secret in play.
  scrambled: true,
  schema: v.object({
    used: v.record(v.string(), v.array(v.string())),
    tallies: v.record(
      v.string(),
      v.object({ played: COUNT, won: COUNT, spread: v.record(v.string(), COUNT) }),
    ),
  }),
};

/** Stands in while storage can't be written, so that words still don't repeat. */
let unsaved: Memory | null = null;

const recall = (): Memory => unsaved ?? load(MEMORY) ?? { used: {}, tallies: {} };

function remember(memory: Memory): void {
  unsaved = save(MEMORY, memory) ? null : memory;
}

export function poolFor(language: string): PoolWord[] {
  return language === 'en' ? parseWords(english) : parsePictures(pictures, language);
}

export function tallyFor(rules: Rules): Tally {
  return recall().tallies[rules] ?? NO_ROUNDS;
}

export function pickForPlayer(store: Store): void {
  const { session, settings, view } = store.state;
  if (view.stage === 1) return;
  const { options } = session.game;
  const { used, tallies } = recall();
  const pick = pickWord(
    poolFor(options.language),
    { ...settings, options },
    used[options.language] ?? [],
    Math.random,
  );
  if (!pick) {
    return tell(
      `The computer has no words in ${LANGUAGES[options.language]?.name}. Choose English, Español, Français or Deutsch, or play from a word list.`,
    );
  }
  remember({ tallies, used: { ...used, [options.language]: pick.used } });
  // A picture is the task itself, and so is an easy word's clue. Harder clues wait to be asked for.
  const game = startWith(pick.entry, options, options.language !== 'en' || settings.level === 'easy');
  store.play(
    { game, match: null, computer: { seat: 'picks', label: pick.label, candidates: pick.candidates } },
    '',
  );
}

/** Adds a finished round to the record, and its word to those used. */
export function recordRound(view: View): void {
  const { rules, language, secret } = view;
  const { used, tallies } = recall();
  const earlier = (used[language] ?? []).filter((word) => word !== secret);
  remember({
    used: { ...used, [language]: [...earlier, secret ?? ''] },
    tallies: { ...tallies, [rules]: withRound(tallies[rules] ?? NO_ROUNDS, view) },
  });
}
