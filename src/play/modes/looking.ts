// A word to spell that has no clue and can't be heard is shown first, and covered when typing starts.
import { roundHandlers, submitToGame } from '../round.ts';
import { step, withMode, type Handlers, type State } from '../state.ts';
import type { InMatch } from './matchMode.ts';

export const lookingHandlers: Handlers<InMatch> = {
  type: (state, action, mode) => roundHandlers.type?.(covered(state, mode), action, mode) ?? step(state),
  submit: (state, { text }, mode) =>
    text === '' && wordOnShow(state, mode) ? step(covered(state, mode)) : submitToGame(state, text),
};

export function wordOnShow(
  { session: { game }, voices, notices }: State,
  { spelling }: InMatch,
): string | null {
  const { options, clue, moves, secret } = game;
  // A word that has just been guessed was seen at its reveal.
  const isUnseen =
    options.rules === 'spell' && moves.length === 0 && !spelling?.guessed && !spelling?.isCovered;
  const isHeard =
    voices.includes(options.language) && !notices.some(({ message }) => message.id === 'speech.failed');
  return isUnseen && !clue && !isHeard ? secret : null;
}

function covered(state: State, mode: InMatch): State {
  return mode.spelling && wordOnShow(state, mode)
    ? withMode(state, { ...mode, spelling: { ...mode.spelling, isCovered: true } })
    : state;
}
