// What a player tried on a secret: packed for the link back, and set out as a row at the next reveal.
import { countMisses, type View } from '../../game/view.ts';
import { message, type Message } from '../../messages/message.ts';
import { describeSlips } from '../words/record.ts';
import type { LetterRow } from '../words/rows.ts';
import { MOST_CALLS, type Tried } from './link.ts';

/** In code points. Longer words are cut, so that the link stays short. */
const LONGEST_WORD = 16;

/** A phrase can take any number of guesses, and its last ones tell the story. */
const MOST_PHRASES = 12;

function shorten(word: string): string {
  const letters = Array.from(word);
  return letters.length > LONGEST_WORD ? `${letters.slice(0, LONGEST_WORD).join('')}…` : word;
}

/** The round must be over. A guess at a phrase is given by how many characters it had in place. */
export function packTried(view: View): Tried {
  const isPhrase = view.guesses === 'phrases';
  const calls = view.history.map(({ letters, correct }): [string, boolean] =>
    isPhrase ? [`${correct ?? '–'}`, correct === view.slots.length] : [shorten(letters.join('')), !!correct],
  );
  return {
    word: shorten(view.board),
    calls: calls.slice(isPhrase ? -MOST_PHRASES : -MOST_CALLS),
    ...(!isPhrase && { slips: [countMisses(view), view.hintCount] }),
  };
}

export function triedRow(who: Message | string, { word, calls, slips }: Tried, isFound: boolean): LetterRow {
  const how = slips ? describeSlips(...slips) : message('rally.inPlace');
  return {
    who: message('rally.row', { who, word }),
    how: isFound ? how : message('run.how.lost'),
    calls: calls.map(([letters, isHit]) => ({ letters, isHit })),
  };
}
