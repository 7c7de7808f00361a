// What a match shows: its place and scores while it is played, and its end.
import type { Game } from '../../game/game.ts';
import { standings, withResult, type Match } from '../../game/match.ts';
import { message, verbatim, type Message, type PlainId } from '../../messages/message.ts';
import type { Control } from '../actions.ts';
import { finaleOf, hasWinner, verdictOf } from '../finale.ts';
import type { State } from '../state.ts';
import { isUnsent, plannedRounds, type InMatch } from './matchMode.ts';
import type { ModeScreen, Scoreboard } from './mode.ts';

export function showMatch(
  { session: { game } }: State,
  mode: InMatch,
  usual: ModeScreen,
): Partial<ModeScreen> {
  const { match } = mode;
  const controls = controlsOf(mode, game, usual.controls);
  if (standings(match).isOver) {
    const banner = verbatim(mode.name ?? '');
    return {
      stage: 2,
      finale: finaleOf(match, plannedRounds(mode)),
      advice: null,
      options: null,
      banner,
      controls,
    };
  }
  return {
    options: null,
    banner: bannerOf(mode, usual.stage),
    scoreboard: hasWinner(match) ? scoreboardOf(match, game) : null,
    next: usual.next && nextOf(match),
    controls,
  };
}

export function whereInMatch(mode: InMatch): Message {
  const { match, name } = mode;
  const { round, rounds, isOver } = standings(match);
  const verdict = verdictOf(match, plannedRounds(mode));
  if (isOver) return message(isUnsent(mode) ? 'continue.unsent' : 'continue.ended', { verdict });
  return name === null
    ? message('continue.match', { round, rounds })
    : message('continue.list', { name, round, rounds });
}

function controlsOf({ match, attempt, before }: InMatch, game: Game, usual: readonly Control[]): Control[] {
  const { isOver } = standings(match);
  const isHomework = attempt !== undefined;
  const hasSetSecret = match.entries === null && game.secret !== null;
  const offers: [boolean, ...Control[]][] = [
    [!isOver, ...usual.filter((control) => control !== 'pick' && control !== 'toggleComputer'), 'endMatch'],
    [!isOver && match.entries !== null && match.players.length > 1, 'shareMatch'],
    [isHomework && (isOver || match.results.length === 0), 'saveList', 'playInTeams'],
    [!isHomework && (game.moves.length > 0 || hasSetSecret || before !== undefined), 'undo'],
    [isOver, 'closeMatch'],
    [isOver && isHomework, 'replayList', 'nextPupil'],
  ];
  return offers.flatMap(([isOffered, ...controls]) => (isOffered ? controls : []));
}

function bannerOf({ match, name }: InMatch, stage: number): Message {
  const { guesser, setter, round, rounds } = standings(match);
  const place = message(match.entries ? 'match.word' : 'match.round', { round, rounds });
  if (match.players.length === 1) {
    return name === null ? place : message('continue.list', { name, round, rounds });
  }
  if (stage === 2) return place;
  const args = { place, guesser: match.players[guesser] ?? '' };
  return stage === 0 && setter !== null
    ? message('match.setting', { ...args, setter: match.players[setter] ?? '' })
    : message('match.guessing', args);
}

/** A round at its reveal is counted already. */
function scoreboardOf(match: Match, game: Game): Scoreboard {
  return {
    scores: standings(withResult(match, game)).scores,
    guesser: standings(match).guesser,
    rule: match.hintsCost ? message('match.rule') : null,
  };
}

function nextOf({ results, rounds, entries }: Match): PlainId {
  if (results.length + 1 >= rounds) return 'button.seeResult';
  return entries ? 'button.nextWord' : 'button.nextRound';
}
