// What a match shows: its place and scores while it is played, and its end.
import { blankAnswer } from '../../game/blanking.ts';
import type { Game } from '../../game/game.ts';
import { standings } from '../../game/match.ts';
import { message, verbatim, type Message, type PlainId } from '../../messages/message.ts';
import type { Control } from '../actions.ts';
import { finaleOf, hasWinner, speltOf, verdictOf } from '../finale.ts';
import type { State } from '../state.ts';
import {
  hasEnded,
  hasSpelling,
  isUnsent,
  misspeltRounds,
  plannedRounds,
  repeatsLeft,
  type InMatch,
} from './matchMode.ts';
import { spellingRound, withWordInPlay } from './matchRounds.ts';
import { guesserOf, lastScoreOf, scoreboardOf } from './matchScores.ts';
import type { ModeScreen } from './mode.ts';

export function showMatch(state: State, mode: InMatch, usual: ModeScreen): Partial<ModeScreen> {
  const { game } = state.session;
  const { match } = mode;
  const controls = controlsOf(mode, game, usual.controls);
  if (hasEnded(mode)) {
    const finale = finaleOf(match, plannedRounds(mode), mode.task);
    return { stage: 2, finale, advice: null, options: null, banner: lastBannerOf(mode), controls };
  }
  return {
    options: null,
    banner: bannerOf(mode, game, usual.stage),
    scoreboard: hasWinner(match) ? scoreboardOf(mode, game, placeOf(mode)) : null,
    next: usual.next && nextOf(mode, game),
    controls,
    isHomework: mode.attempt !== undefined,
    // A word that was guessed was seen at its reveal, so it is not shown again even if it has no clue.
    ...(mode.spelling?.guessed && { advice: null }),
  };
}

export function whereInMatch(mode: InMatch): Message {
  const { match, name } = mode;
  const { round, rounds } = standings(match);
  const verdict = verdictOf(match, plannedRounds(mode), mode.task);
  if (hasEnded(mode)) return message(isUnsent(mode) ? 'continue.unsent' : 'continue.ended', { verdict });
  if (mode.spelling?.isRepeat) return named(mode, placeOf(mode));
  return name === null
    ? message('continue.match', { round, rounds })
    : message('continue.list', { name, round, rounds });
}

function controlsOf(mode: InMatch, game: Game, usual: readonly Control[]): Control[] {
  const { match, attempt, before, spelling } = mode;
  const isOver = hasEnded(mode);
  const isHomework = attempt !== undefined;
  const hasSetSecret = match.entries === null && game.secret !== null;
  const hasPlayed = game.moves.length > 0 || before !== undefined || spelling?.guessed !== undefined;
  const unwanted: Control[] = isHomework ? ['shareResult'] : ['pick', 'computerGuesses'];
  const offers: [boolean, ...Control[]][] = [
    [!isOver, ...usual.filter((control) => !unwanted.includes(control)), 'endMatch'],
    [!isOver && match.entries !== null && match.players.length > 1, 'shareMatch'],
    [isHomework && (isOver || match.results.length === 0), 'saveList', 'playInTeams'],
    [!isHomework && (hasPlayed || hasSetSecret), 'undo'],
    [isOver, 'closeMatch'],
    [isOver && hasWinner(match), 'rematch'],
    [isOver && isHomework, 'replayList', 'nextPupil'],
  ];
  return offers.flatMap(([isOffered, ...controls]) => (isOffered ? controls : []));
}

function bannerOf(mode: InMatch, game: Game, stage: number): Message {
  const { match, name, spelling } = mode;
  const { setter, round, rounds } = standings(match);
  const place = placeOf(mode);
  if (match.players.length === 1) {
    if (name === null || givesAway(name, game)) return place;
    return spelling?.isRepeat ? named(mode, place) : message('continue.list', { name, round, rounds });
  }
  const score = lastScoreOf(mode, game);
  const news = score && message('match.scored', { place, ...score });
  if (stage === 2) return news ?? place;
  const [guesser, isSpelling] = [match.players[guesserOf(mode, game)] ?? '', game.options.rules === 'spell'];
  if (news) return message(isSpelling ? 'match.nextSpelling' : 'match.nextGuess', { news, guesser });
  const args = { place, guesser };
  return stage === 0 && setter !== null
    ? message('match.setting', { ...args, setter: match.players[setter] ?? '' })
    : message(isSpelling ? 'match.spelling' : 'match.guessing', args);
}

/** A list may be named after a word that is to be spelt. */
function givesAway(name: string, { options, secret }: Game): boolean {
  return options.rules === 'spell' && blankAnswer(name, secret ?? '', options.language) !== name;
}

/** Where there is a winner, the verdict has no room for the spelling. */
function lastBannerOf(mode: InMatch): Message | null {
  return hasWinner(mode.match) && hasSpelling(mode)
    ? named(mode, speltOf(mode.match))
    : verbatim(mode.name ?? '');
}

function named({ name }: InMatch, news: Message): Message {
  return name === null ? news : message('match.named', { name, news });
}

function placeOf(mode: InMatch): Message {
  const { match, spelling } = mode;
  if (spelling?.isRepeat) {
    return message('match.again', { round: spelling.repeated + 1, rounds: misspeltRounds(mode).length });
  }
  const { round, rounds } = standings(match);
  return message(match.entries ? 'match.word' : 'match.round', { round, rounds });
}

function nextOf(mode: InMatch, game: Game): PlainId {
  if (spellingRound(mode, game)) return 'button.spellIt';
  const match = withWordInPlay(mode, game);
  const repeats = repeatsLeft({ ...mode, match }) - (mode.spelling?.isRepeat ? 1 : 0);
  if (standings(match).isOver && repeats === 0) return 'button.seeResult';
  return match.entries ? 'button.nextWord' : 'button.nextRound';
}
