// A finished round as a few lines to share, with none of its letters.
import type { PastGuess } from '../game/rules/ruleSet.ts';
import type { Facts } from '../game/view.ts';
import { message, type Message, type Say } from '../messages/message.ts';

const MOST_MARKS = 40;

export interface ResultDetails {
  readonly guesser?: 'player' | 'computer';
  /** In place of the rule set's name. */
  readonly title?: Message;
  readonly verdict?: Message | null;
  /** What follows the site's address in a link to the same word. */
  readonly path?: string;
}

export function describeRound(view: Facts, say: Say, details: ResultDetails, site: string | null): string {
  const { guesser = 'player', title = message(`rules.${view.rules}`), verdict = null, path } = details;
  const counts = { guesses: view.guessCount, hints: view.hintCount };
  const marks = view.history.slice(-MOST_MARKS).map((guess) => markGuess(guess, view.slots.length));
  const lines = [
    say(message('result.title', { rules: title })),
    say(message(`result.${guesser}.${view.outcome ?? 'lost'}`, counts)),
    (view.guessCount > MOST_MARKS ? '…' : '') + marks.join(''),
    say(verdict),
    site && path && site + path,
  ];
  return lines.filter(Boolean).join('\n');
}

function markGuess({ kind, correct }: PastGuess, length: number): string {
  if (!correct) return '⬛';
  return kind === 'phrase' && correct < length ? '🟨' : '🟩';
}
