// The way through a match: each word is guessed, spelt, or both, and misspelt words come back at the end.
import * as v from 'valibot';
import { startFromList } from '../../game/clues/clue.ts';
import { newGame } from '../../game/game.ts';
import { findExtraLetters } from '../../game/keys.ts';
import type { Options } from '../../game/options.ts';
import { COUNT, ENTRY, GAME, OPTIONS } from '../../game/schemas.ts';
import { firstSpelling } from '../../game/spelling.ts';
import type { Game } from '../../game/types.ts';
import { view } from '../../game/view.ts';
import { message } from '../../messages/message.ts';
import { currentView, nextOptions, type ModeData, type Session } from '../../play/session.ts';
import { withGame, withSession, type State } from '../../play/state.ts';
import { endEarly, nextGame, standings, TASKS, withResult, type Match } from './match.ts';
import { withSynonyms } from './playable.ts';

/** How far the spelling of a list has got. */
const SPELLING_PLACE = v.object({
  /** The rules for guessing, which a round of spelling does not hold. */
  rules: OPTIONS.entries.rules,
  /** How many of the misspelt words have had their second go. */
  repeated: COUNT,
  /** Whether the word in play is having it. */
  isRepeat: v.optional(v.literal(true)),
  /** The round in which the word that is being spelt was guessed. */
  guessed: v.optional(GAME),
});

const RESULT = v.object({
  ...ENTRY.entries,
  won: v.boolean(),
  effort: v.optional(v.object({ hints: COUNT, misses: COUNT, wasClose: v.boolean() })),
  spelling: v.optional(v.object({ isRight: v.boolean(), typed: v.optional(v.string()) })),
  points: v.optional(v.array(COUNT)),
  finisher: v.optional(COUNT),
});

const MATCH: v.GenericSchema<unknown, Match> = v.object({
  players: v.pipe(v.array(v.string()), v.minLength(1)),
  entries: v.nullable(v.array(ENTRY)),
  cluesShown: v.boolean(),
  rounds: COUNT,
  results: v.array(RESULT),
  hintsCost: v.optional(v.literal(true)),
  byTurns: v.optional(v.literal(true)),
  opener: v.optional(COUNT),
  guessers: v.optional(v.array(COUNT)),
});

/** What every mode that plays a match remembers. */
export const MATCH_DATA = v.object({
  match: MATCH,
  /** The list's name, if it has one. */
  name: v.nullable(v.string()),
  /** Without one, each word is guessed. */
  task: v.optional(v.picklist(TASKS)),
  /** Whether each word is spoken, as its clue. */
  isSpoken: v.optional(v.boolean()),
  /** Where only some are. */
  spokenWords: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  /** The extra keys for spelling its whole list, of which the match may hold only a part. */
  letters: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  spelling: v.optional(SPELLING_PLACE),
  /** The match as it stood before its last result, for undoing. */
  before: v.optional(
    v.object({ game: GAME, played: COUNT, rounds: COUNT, spelling: v.optional(SPELLING_PLACE) }),
  ),
});

export type MatchData = ModeData & Readonly<v.InferOutput<typeof MATCH_DATA>>;

export function findMatch({ mode }: Session): MatchData | null {
  return 'match' in mode ? (mode as MatchData) : null;
}

/** Second goes come after the last result. */
export function hasEnded({ match, spelling }: MatchData): boolean {
  return standings(match).isOver && !spelling?.isRepeat;
}

export function hasSpelling({ task = 'guess', match }: MatchData): boolean {
  return task !== 'guess' && match.entries !== null;
}

/** The rounds whose words were misspelt at the first try, in the order in which they come back. */
export function misspeltRounds({ match }: MatchData): number[] {
  return match.results.flatMap(({ spelling }, round) => (spelling?.isRight === false ? [round] : []));
}

/** The round, counted from 0, that the word in play belongs to. It is -1 when no second go is left. */
export function roundInPlay(data: MatchData): number {
  const { match, spelling } = data;
  return spelling?.isRepeat ? (misspeltRounds(data)[spelling.repeated] ?? -1) : match.results.length;
}

/** How many second goes are not finished. */
export function repeatsLeft(data: MatchData): number {
  return data.spelling ? misspeltRounds(data).length - data.spelling.repeated : 0;
}

export function isWordSpoken({ spokenWords, isSpoken = false }: MatchData, word: string): boolean {
  return spokenWords?.includes(word) ?? isSpoken;
}

/** The same for every word, so that the keys give none away. */
export function listLetters({ letters, match }: MatchData, language: string): readonly string[] {
  return letters ?? findExtraLetters(match.entries ?? [], language);
}

/** A word that is being spelt may have been guessed already. */
export function isWordUntouched({ spelling }: MatchData, { moves }: Game): boolean {
  return moves.length === 0 && !spelling?.guessed;
}

/** The next round's options, with the rules for guessing even while a word is being spelt. */
export function guessingOptions(session: Session): Options {
  const options = nextOptions(session);
  return { ...options, rules: findMatch(session)?.spelling?.rules ?? options.rules };
}

export function withRound(session: Session, mode: MatchData, game: Game): Session {
  return { ...session, mode, game, isClueSpoken: isWordSpoken(mode, game.written ?? game.secret ?? '') };
}

/** Begins the next word. When none is left, the misspelt ones come back, and then the match ends. */
export function beginWord(current: Session, data: MatchData): Session {
  const { nextLives: _, ...session } = current;
  const options = guessingOptions(current);
  const { match, task } = data;
  if (!hasSpelling(data)) return withRound(session, data, nextGame(match, options));
  const spelling = { rules: options.rules, repeated: data.spelling?.repeated ?? 0 };
  if (match.results.length < match.rounds) {
    const next = { ...data, spelling };
    const toSpell = task === 'spell' ? spellingGame(next, options) : null;
    return withRound(session, next, toSpell ?? nextGame(match, options));
  }
  const repeat: MatchData = { ...data, spelling: { ...spelling, isRepeat: true } };
  const game = spellingGame(repeat, options);
  return game ? withRound(session, repeat, game) : beginEnd(current, data);
}

/** Goes to the end, whatever was still to come back. */
function beginEnd(session: Session, data: MatchData): Session {
  const options = guessingOptions(session);
  const spelling = data.spelling && { rules: options.rules, repeated: data.spelling.repeated };
  return withRound(session, { ...data, spelling }, newGame(options));
}

/** Covers the word that was just guessed, to be spelt. Null if that is not what comes next. */
export function beginSpelling(session: Session, data: MatchData): Session | null {
  const { game } = session;
  if (data.task !== 'both' || !data.spelling || game.options.rules === 'spell') return null;
  const next = spellingGame(data, game.options);
  return next && withRound(session, { ...data, spelling: { ...data.spelling, guessed: game } }, next);
}

/** Null without a word, or for one with nothing to spell: a phrase may be all punctuation. */
function spellingGame(data: MatchData, options: Options): Game | null {
  const [list, round] = [data.match.entries ?? [], roundInPlay(data)];
  const [entry] = withSynonyms(list.slice(round, round + 1), list, options.language);
  const game = entry && startFromList(entry, { ...options, rules: 'spell' }, true);
  return game?.secret ? { ...game, ...(entry?.synonyms && { synonyms: entry.synonyms }) } : null;
}

/** The match with the word in play, if its outcome is known. Spelling after a guess scores nothing. */
export function withWordInPlay({ match, spelling: place }: MatchData, game: Game): Match {
  const scored = withResult(match, place?.guessed ?? game);
  const result = scored.results[match.results.length];
  const spelling = firstSpelling(game);
  const spelt = spelling && { spelling, ...(game.synonyms && { synonyms: game.synonyms }) };
  return result && spelt ? { ...scored, results: [...match.results, { ...result, ...spelt }] } : scored;
}

/** What Enter does at the reveal. */
export function leaveReveal(state: State, data: MatchData): State {
  const { session } = state;
  const recorded = recordOutcome(session, data, withWordInPlay(data, session.game));
  return withSession(state, beginSpelling(session, data) ?? beginWord(session, recorded));
}

/** Ends the match with the results that this one has. */
export function endWith(state: State, data: MatchData, match: Match): State {
  return withSession(state, beginEnd(state.session, recordOutcome(state.session, data, endEarly(match))));
}

function recordOutcome(session: Session, data: MatchData, match: Match): MatchData {
  const { spelling } = data;
  const before = {
    game: session.game,
    played: data.match.results.length,
    rounds: data.match.rounds,
    spelling,
  };
  const isRepeated = spelling?.isRepeat && currentView(session).stage === 2;
  return {
    ...data,
    match,
    before,
    ...(isRepeated && { spelling: { ...spelling, repeated: spelling.repeated + 1 } }),
  };
}

/** Takes back the last move or secret, and with it any result that came of it. */
export function undoMove(state: State, current: MatchData): State {
  const { before, ...data } = current;
  const { session } = state;
  const { game } = session;
  const takeBack = (played: Game): Game => ({
    ...played,
    moves: played.moves.slice(0, -1),
    message: message('match.undone'),
  });
  if (game.moves.length > 0) return withGame(state, takeBack(game));
  if (data.spelling?.guessed) {
    const { guessed, ...spelling } = data.spelling;
    return withSession(state, withRound(session, { ...current, spelling }, takeBack(guessed)));
  }
  if (!before || (data.match.entries === null && game.secret !== null)) {
    return withGame(state, { ...newGame(game.options), message: message('match.secretUndone') });
  }
  const match = { ...data.match, rounds: before.rounds, results: data.match.results.slice(0, before.played) };
  const wasCutShort = match.byTurns && !before.spelling?.guessed && view(before.game).stage === 1;
  const wasEndedEarly =
    wasCutShort || before.rounds !== data.match.rounds || (hasEnded(data) && repeatsLeft(data) > 0);
  const earlier = wasEndedEarly || before.game.moves.length === 0 ? before.game : takeBack(before.game);
  const back = withRound(session, { ...data, match, spelling: before.spelling ?? data.spelling }, earlier);
  return withSession(state, back);
}
