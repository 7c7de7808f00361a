// Today's word at its reveal: the player's guesses beside the computer's.
import { missesOf, type View } from '../game/view.ts';
import { message, type Message } from '../messages/message.ts';
import { callsOf, overPar, parOf, type Call } from '../words/par.ts';
import { slipsOf } from './run.ts';

export interface Comparison {
  /** Null if the player did not find the word. */
  readonly verdict: Message | null;
  readonly rows: readonly { readonly who: Message; readonly how: Message; readonly calls: readonly Call[] }[];
}

/** `called` is the computer's letters. */
export function comparisonOf(view: View, called: string): Comparison {
  const word = view.secret ?? '';
  const par = parOf(called, word);
  const own = view.history.map(({ letters, correct }) => ({ letters: letters.join(''), isHit: !!correct }));
  return {
    verdict: view.outcome === 'won' ? verdictOn(overPar(view, par)) : null,
    rows: [
      { who: message('par.you'), how: slipsOf(missesOf(view), view.hintCount), calls: own },
      { who: message('par.computer'), how: slipsOf(par, 0), calls: callsOf(called, word) },
    ],
  };
}

export function verdictOn(over: number): Message {
  if (over === 0) return message('par.level');
  return message(over < 0 ? 'par.under' : 'par.over', { count: Math.abs(over) });
}
