// The way through a match: each word is guessed, spelt, or both, and those that were misspelt come back at the end.
import { startFromList } from '../../game/clue.ts';
import type { Game } from '../../game/game.ts';
import { nextGame, withResult, type Match } from '../../game/match.ts';
import type { Options } from '../../game/options.ts';
import { spellingOf } from '../../game/spelling.ts';
import { newGame } from '../../game/stages.ts';
import { nextOptionsOf, type Session } from '../session.ts';
import { withSession, type State } from '../state.ts';
import { hasSpelling, matchOf, roundOfWord, type InMatch } from './matchMode.ts';

interface Round {
  readonly mode: InMatch;
  readonly game: Game;
}

/** The next round's options, with the rules for guessing even while a word is being spelt. */
export function optionsIn(session: Session): Options {
  const options = nextOptionsOf(session);
  return { ...options, rules: matchOf(session)?.spelling?.rules ?? options.rules };
}

/** How the next word begins. When none is left, the misspelt ones come back, and then the match ends. */
export function nextRound(mode: InMatch, options: Options): Round {
  const { match, task } = mode;
  if (!hasSpelling(mode)) return { mode, game: nextGame(match, options) };
  const spelling = { rules: options.rules, repeated: mode.spelling?.repeated ?? 0 };
  if (match.results.length < match.rounds) {
    const next = { ...mode, spelling };
    return {
      mode: next,
      game: (task === 'spell' && spellingGame(next, options)) || nextGame(match, options),
    };
  }
  const repeat: InMatch = { ...mode, spelling: { ...spelling, isRepeat: true } };
  const game = spellingGame(repeat, options);
  return game ? { mode: repeat, game } : lastRound(mode, options);
}

/** The end, whatever was still to come back. */
export function lastRound(mode: InMatch, options: Options): Round {
  const spelling = mode.spelling && { spelling: { rules: options.rules, repeated: mode.spelling.repeated } };
  return { mode: { ...mode, ...spelling }, game: newGame(options) };
}

/** Covers the word that is being guessed, to be spelt. Null if that is not what comes next. */
export function spellingRound(mode: InMatch, game: Game): Round | null {
  if (mode.task !== 'both' || !mode.spelling || game.options.rules === 'spell') return null;
  const next = spellingGame(mode, game.options);
  return next && { mode: { ...mode, spelling: { ...mode.spelling, guessed: game } }, game: next };
}

/** Null without a word, or for one with nothing to spell: a phrase may be all punctuation. */
function spellingGame(mode: InMatch, options: Options): Game | null {
  const entry = mode.match.entries?.[roundOfWord(mode)];
  const game = entry && startFromList(entry, { ...options, rules: 'spell' }, true);
  return game?.secret ? game : null;
}

/** The match with the word in play, if its outcome is known. Spelling after a guess scores nothing. */
export function withWordInPlay({ match, spelling: place }: InMatch, game: Game): Match {
  const scored = withResult(match, place?.guessed ?? game);
  const [result, spelling] = [scored.results[match.results.length], spellingOf(game)];
  return result && spelling ? { ...scored, results: [...match.results, { ...result, spelling }] } : scored;
}

/** Moves to the match's next round, or its end. */
export function withMatch(state: State, mode: InMatch, begin: typeof nextRound = nextRound): State {
  const { nextLives: _, ...session } = state.session;
  return withRound({ ...state, session }, begin(mode, optionsIn(state.session)));
}

export function withRound(state: State, { mode, game }: Round): State {
  const spoken = mode.spokenWords && {
    isSpoken: mode.spokenWords.includes(game.written ?? game.secret ?? ''),
  };
  return withSession(state, { ...state.session, mode: { ...mode, ...spoken }, game });
}
