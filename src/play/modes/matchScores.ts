// The scores while a match is played: whose turn it is, what the last guess won, and how points are won.
import type { Game } from '../../game/game.ts';
import { guesserIn, standings, turnsIn } from '../../game/match.ts';
import { message, type Message } from '../../messages/message.ts';
import { scoringOf } from '../dealing.ts';
import { hasWinner } from '../finale.ts';
import { roundOfWord, type InMatch } from './matchMode.ts';
import { withWordInPlay } from './matchRounds.ts';
import type { Scoreboard } from './mode.ts';

/** A round at its reveal is counted already. */
export function scoreboardOf(mode: InMatch, game: Game, place: Message): Scoreboard {
  const match = withWordInPlay(mode, game);
  const { scores } = match === mode.match ? standings(match, game) : standings(match);
  const isSpelling = game.options.rules === 'spell';
  return { scores, guesser: guesserOf(mode, game), place, isSpelling, rule: ruleOf(mode, game) };
}

/** A word stays with the team that finished it: at its reveal, for its spelling, and for a second go at that. */
export function guesserOf(mode: InMatch, game: Game): number {
  const { match, spelling, task } = mode;
  const round = roundOfWord(mode);
  const starter = guesserIn(match, round);
  if (!match.byTurns) return starter;
  // Where words are only spelt, it was the starter who misspelt it.
  if (spelling?.isRepeat) return task === 'spell' ? starter : (match.results[round]?.finisher ?? starter);
  const { finisher, guesser } = turnsIn(match, spelling?.guessed ?? game);
  return finisher ?? (spelling?.guessed ? starter : guesser);
}

/** Who scored by the last guess, and how much. Null where guesses win no points, and after a hint or giving up. */
export function lastScoreOf(
  { match, spelling }: InMatch,
  game: Game,
): { name: string; points: number } | null {
  if (!match.byTurns || !hasWinner(match) || spelling?.guessed || spelling?.isRepeat) return null;
  const last = turnsIn(match, game).guesses.at(-1);
  if (!last || game.moves.at(-1)?.kind !== 'guess') return null;
  const { setter } = standings(match);
  const [team, points] =
    setter !== null && last.toSetter > 0 ? [setter, last.toSetter] : [last.team, last.points];
  return { name: match.players[team] ?? '', points };
}

function ruleOf({ match, task, spelling }: InMatch, game: Game): Message | null {
  if (!match.byTurns) return match.hintsCost && task !== 'spell' ? message('match.rule') : null;
  if (spelling?.guessed || spelling?.isRepeat) return null;
  return scoringOf(game.options.rules, match.entries === null);
}
