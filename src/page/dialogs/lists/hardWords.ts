// Playing hard words again, or keeping them as a list, wherever they were found.
import type { Entry } from '../../../game/game.ts';
import { matchAlone } from '../../../game/match.ts';
import type { Options } from '../../../game/options.ts';
import { playableOf } from '../../../lists/playable.ts';
import type { WordList } from '../../../lists/wordList.ts';
import { text } from '../../../platform/say.ts';
import type { Store } from '../legacyStore.ts';
import { saveOnce, announce } from './saveOnce.ts';

export interface HardWords {
  /** The list that they came from. */
  readonly name: string | null;
  readonly options: Options;
  readonly entries: readonly Entry[];
}

/** Words may have been hard under other rules, so these change if that lets more of them play. */
export function listOfHardWords({ name, options, entries }: HardWords): WordList & Pick<Options, 'rules'> {
  const { language } = options;
  const best = [options.rules, 'classic' as const, 'phrase' as const]
    .map((rules) => ({ rules, entries: playableOf(entries, { rules, language }) }))
    .reduce((one, other) => (other.entries.length > one.entries.length ? other : one));
  const usual = text('dialog.hard.name');
  const named = name && !name.startsWith(usual) ? text('dialog.hard.nameAfter', { name }) : name || usual;
  return { id: '', name: named, language, ...best };
}

export function playHardWords(store: Store, hard: HardWords): void {
  const { name, rules, entries } = listOfHardWords(hard);
  store.dispatch({
    type: 'startMatch',
    mode: { match: matchAlone(entries, true), name },
    options: { ...hard.options, rules },
  });
}

export function saveHardWords(store: Store, hard: HardWords): void {
  announce(store, saveOnce(listOfHardWords(hard)));
}
