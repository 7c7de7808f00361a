// What a match shows: its place and scores while it is played, and its end.
import { blankAnswer } from '../../game/clues/blanking.ts';
import type { Game } from '../../game/types.ts';
import { message, verbatim, type Message, type PlainId } from '../../messages/message.ts';
import { control, without, type Screen } from '../../play/mode.ts';
import type { Session } from '../../play/session.ts';
import {
  countRight,
  findHardWords,
  guesserIn,
  markRight,
  standings,
  turnsIn,
  type Match,
  type Standings,
} from './match.ts';
import {
  beginSpelling,
  hasEnded,
  hasSpelling,
  listLetters,
  misspeltRounds,
  repeatsLeft,
  roundInPlay,
  withWordInPlay,
  type MatchData,
} from './rounds.ts';

export interface Scoreboard extends Pick<Standings, 'scores' | 'guesser'> {
  /** How far the match has got: "Word 2 of 4". */
  readonly place: Message;
  /** What the last guess won, and for which team. */
  readonly gain: Gain | null;
}

export interface Gain {
  readonly team: number;
  readonly points: number;
}

export interface Score {
  /** Picks the colour and the shape. */
  readonly team: number;
  readonly name: string;
  readonly points: number;
}

export interface Placing extends Score {
  /** Counted from 1. Equal scores share a place. */
  readonly place: number;
}

export interface Finale {
  readonly verdict: Message;
  /** Best first. Empty when there is nothing to win: for one player, or a practice. */
  readonly placings: readonly Placing[];
  /** For each word, whether it was right. */
  readonly guessed: readonly boolean[];
  readonly isEarly: boolean;
}

/** More names than this make a headline too small to read. */
const MOST_NAMED = 2;

export function hasWinner({ players, guessers }: Match): boolean {
  return players.length > 1 && !guessers;
}

/** `planned` is how many rounds the match was to have. */
export function showMatch(session: Session, data: MatchData, usual: Screen, planned: number): Screen {
  const { game } = session;
  const { match } = data;
  const screen = { ...usual, hasOptions: false, bannerClass: 'match' };
  if (hasEnded(data)) {
    const hasHardWords = findHardWords(match).length > 0;
    const controls = hasHardWords ? [control('end', { type: 'playHard' }, 'dialog.finale.playHard')] : [];
    // Where there is a winner, the verdict has no room for the spelling.
    const banner =
      hasWinner(match) && hasSpelling(data)
        ? withName(data, describeSpelling(match))
        : verbatim(data.name ?? '');
    return {
      ...screen,
      isEnd: true,
      headline: makeFinale(data, planned).verdict,
      advice: null,
      banner,
      controls,
    };
  }
  return {
    ...screen,
    banner: describeTurn(data, game, usual.stage),
    listLetters: game.options.rules === 'spell' ? listLetters(data, game.options.language) : [],
    turn: hasWinner(match) ? findGuesser(data, game) : null,
    next: usual.next && nextLabel(session, data),
    controls: [
      ...without(usual.controls, 'shareResult'),
      control('banner', { type: 'endMatch' }, 'button.endMatch'),
    ],
    // A word that was guessed was seen at its reveal, so it is not shown again even if it has no clue.
    advice: data.spelling?.guessed ? null : usual.advice,
  };
}

/** For the offer to continue. */
export function describeMatch(data: MatchData): Message {
  const { match, name } = data;
  const { round, rounds } = standings(match);
  if (data.spelling?.isRepeat) return withName(data, describePlace(data));
  return name === null
    ? message('continue.match', { round, rounds })
    : message('continue.list', { name, round, rounds });
}

/** A round at its reveal is counted already. Null where there are no teams to compare. */
export function makeScoreboard(data: MatchData, game: Game): Scoreboard | null {
  if (!hasWinner(data.match) || hasEnded(data)) return null;
  const match = withWordInPlay(data, game);
  const { scores } = match === data.match ? standings(match, game) : standings(match);
  return { scores, guesser: findGuesser(data, game), place: describePlace(data), gain: findGain(data, game) };
}

export function makeFinale(data: MatchData, planned: number): Finale {
  const { match } = data;
  const { scores, leaders } = standings(match);
  const placings = scores
    .map((score, team) => ({
      ...score,
      team,
      place: 1 + scores.filter(({ points }) => points > score.points).length,
    }))
    .sort((one, other) => one.place - other.place);
  const isWideDraw = hasWinner(match) && leaders.length > MOST_NAMED;
  return {
    verdict: isWideDraw ? message('canvas.end.draw') : describeOutcome(data, planned),
    placings: hasWinner(match) ? placings : [],
    guessed: markRight(Array.from({ length: planned }, (_, round) => match.results[round])),
    isEarly: match.rounds < planned,
  };
}

function describeOutcome(data: MatchData, all: number): Message {
  const { match } = data;
  const { rounds, results } = match;
  if (hasWinner(match)) {
    const { leaders } = standings(match);
    return leaders.length === 1
      ? message('match.winner', { name: leaders.join() })
      : message('match.draw', { names: { and: leaders } });
  }
  const right = countRight(results);
  if (hasSpelling(data)) {
    return rounds < all
      ? message('match.stoppedSpelling', { played: rounds, all, right })
      : describeSpelling(match);
  }
  return rounds < all
    ? message('match.stopped', { played: rounds, all, won: right })
    : message('match.guessed', { won: right, rounds });
}

function describeSpelling({ results, rounds }: Match): Message {
  return message('match.spelt', { right: countRight(results), rounds });
}

/** A word stays with the team that finished it: at its reveal, for its spelling, and for a second go at that. */
function findGuesser(data: MatchData, game: Game): number {
  const { match, spelling, task } = data;
  const round = roundInPlay(data);
  const starter = guesserIn(match, round);
  if (!match.byTurns) return starter;
  // Where words are only spelt, it was the starter who misspelt it.
  if (spelling?.isRepeat) return task === 'spell' ? starter : (match.results[round]?.finisher ?? starter);
  const { finisher, guesser } = turnsIn(match, spelling?.guessed ?? game);
  return finisher ?? (spelling?.guessed ? starter : guesser);
}

/** Null where guesses win no points, and after a hint or giving up. */
function findGain({ match, spelling }: MatchData, game: Game): Gain | null {
  if (!match.byTurns || !hasWinner(match) || spelling?.guessed || spelling?.isRepeat) return null;
  const last = turnsIn(match, game).guesses.at(-1);
  if (!last || game.moves.at(-1)?.kind !== 'guess') return null;
  const { setter } = standings(match);
  return setter !== null && last.toSetter > 0 ? { team: setter, points: last.toSetter } : last;
}

function describeTurn(data: MatchData, game: Game, stage: number): Message {
  const { match, name, spelling } = data;
  const { setter, round, rounds } = standings(match);
  const place = describePlace(data);
  const isSpelling = game.options.rules === 'spell';
  if (match.players.length === 1) {
    // A list may be named after the word that is to be spelt.
    if (
      name === null ||
      (isSpelling && blankAnswer(name, game.secret ?? '', game.options.language) !== name)
    ) {
      return place;
    }
    return spelling?.isRepeat ? withName(data, place) : message('continue.list', { name, round, rounds });
  }
  const gain = findGain(data, game);
  const news =
    gain && message('match.scored', { place, name: match.players[gain.team] ?? '', points: gain.points });
  if (stage === 2) return news ?? place;
  const guesser = match.players[findGuesser(data, game)] ?? '';
  if (news) return message(isSpelling ? 'match.nextSpelling' : 'match.nextGuess', { news, guesser });
  return stage === 0 && setter !== null
    ? message('match.setting', { place, guesser, setter: match.players[setter] ?? '' })
    : message(isSpelling ? 'match.spelling' : 'match.guessing', { place, guesser });
}

function withName({ name }: MatchData, news: Message): Message {
  return name === null ? news : message('match.named', { name, news });
}

function describePlace(data: MatchData): Message {
  const { match, spelling } = data;
  if (spelling?.isRepeat) {
    return message('match.again', { round: spelling.repeated + 1, rounds: misspeltRounds(data).length });
  }
  const { round, rounds } = standings(match);
  return message(match.entries ? 'match.word' : 'match.round', { round, rounds });
}

function nextLabel(session: Session, data: MatchData): PlainId {
  if (beginSpelling(session, data)) return 'button.spellIt';
  const match = withWordInPlay(data, session.game);
  const repeats = repeatsLeft({ ...data, match }) - (data.spelling?.isRepeat ? 1 : 0);
  if (standings(match).isOver && repeats === 0) return 'button.seeResult';
  return match.entries ? 'button.nextWord' : 'button.nextRound';
}
