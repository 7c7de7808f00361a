// Setting a match up: who plays, and with which words.
import type { Entry } from '../game/game.ts';
import { wordKey } from '../game/letters.ts';
import { matchOfTurns, MAX_PLAYERS, type Task } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import type { Random } from '../game/random.ts';
import type { Rules } from '../game/rules/index.ts';
import { playableOf } from '../lists/playable.ts';
import type { WordList } from '../lists/wordList.ts';
import { message, type Message, type Say } from '../messages/message.ts';
import { playedIn, type Practice } from '../review/practice.ts';
import type { MatchPlan } from './actions.ts';
import { fairMatch, playingOrder } from './dealing.ts';

export interface Choices {
  readonly rules: Rules;
  readonly task: Task;
  readonly players: number;
  readonly turns: number;
  /** Words for each team, or null for the usual share. */
  readonly each: number | null;
  readonly isShuffled: boolean;
  readonly cluesShown: boolean;
}

/** What the dialog is opened with. */
interface Given {
  /** Null stands for the players setting the secrets. The first is chosen. */
  readonly lists: readonly (WordList | null)[];
  readonly options: Options;
  readonly cluesShown: boolean;
  readonly practice: Practice;
  readonly voices: readonly string[];
}

export interface Setup extends Given, Choices {
  readonly list: WordList | null;
  /** Null for the usual name, which follows the interface's language. */
  readonly names: readonly (string | null)[];
  readonly problem: Message | null;
}

export type SetupAction =
  | ({ readonly type: 'open'; readonly teams: readonly string[] } & Given)
  | { readonly type: 'change'; readonly change: Partial<Choices & Pick<Given, 'voices'>> }
  | { readonly type: 'chooseList'; readonly index: number }
  | { readonly type: 'rename'; readonly index: number; readonly name: string }
  | { readonly type: 'failed'; readonly problem: Message }
  | { readonly type: 'start' | 'close' };

export interface SetupEffect {
  readonly kind: 'start';
  readonly setup: Setup;
}

/** Settings hold '' for a usual name. Earlier releases wrote it out, in one of these languages. */
const USUAL_NAME =
  /^(?:Team|Tým|Hold|Ομάδα|Equipo|Equipe|Équipe|Joukkue|Squadra|Lag|Drużyna|Команда|Takım|الفريق|קבוצה) (\d)$/;

/** The state is null while the dialog is closed. */
export function updateSetup(
  setup: Setup | null,
  action: SetupAction,
): { state: Setup | null; effects: SetupEffect[] } {
  // It stays open, hiding the words, behind any question. The new match closes it.
  if (setup && action.type === 'start') return { state: setup, effects: [{ kind: 'start', setup }] };
  return { state: action.type === 'open' ? opened(action) : setup && changed(setup, action), effects: [] };
}

function opened({ type: _type, teams, ...given }: SetupAction & { type: 'open' }): Setup {
  const list = given.lists[0] ?? null;
  const names = Array.from({ length: MAX_PLAYERS }, (_name, index) => {
    const name = teams[index] ?? '';
    return name === '' || Number(USUAL_NAME.exec(name)?.[1]) === index + 1 ? null : name;
  });
  // Nobody can take turns alone.
  const wanted = Math.max(teams.length || 2, list ? 1 : 2);
  const players = Math.min(wanted, list?.entries.length || MAX_PLAYERS, MAX_PLAYERS);
  const rules = list?.rules ?? given.options.rules;
  return {
    ...given,
    list,
    names,
    rules,
    task: 'guess',
    players,
    turns: 3,
    each: null,
    isShuffled: false,
    problem: null,
  };
}

function changed(before: Setup, action: SetupAction): Setup | null {
  const setup = { ...before, problem: null };
  switch (action.type) {
    case 'change':
      return { ...setup, ...action.change };
    case 'chooseList': {
      const list = setup.lists[action.index] ?? null;
      return { ...setup, list, rules: list?.rules ?? setup.options.rules, each: null };
    }
    case 'rename':
      return { ...setup, names: setup.names.map((name, at) => (at === action.index ? action.name : name)) };
    case 'failed':
      return { ...setup, problem: action.problem };
    default:
      return null;
  }
}

export function optionsOf({ options, rules, list }: Setup): Options {
  return { ...options, rules, language: list?.language ?? options.language };
}

export function namesOf({ names, players }: Setup, say: Say): string[] {
  return names
    .slice(0, players)
    .map((name, index) => name ?? say(message('dialog.match.team', { number: index + 1 })));
}

/** The words that can be played, and how many of them have not had their turn. */
export function wordsOf(setup: Setup): { entries: Entry[]; unplayed: number } {
  const options = optionsOf(setup);
  const entries = playableOf(setup.list?.entries ?? [], options);
  const played = new Set(setup.list && playedIn(setup.practice, setup.list.id, options.language));
  const unplayed = entries.filter(({ word }) => !played.has(wordKey(word, options.language))).length;
  return { entries, unplayed };
}

/** Throws a `Problem` for choices that make no match. */
export function planOf(setup: Setup, say: Say, random: Random): MatchPlan {
  const [{ list, task }, names] = [setup, namesOf(setup, say)];
  if (!list) return { match: { ...matchOfTurns(names, setup.turns), hintsCost: true }, name: null };
  const { id, name, language, isSpoken } = list;
  const played = playedIn(setup.practice, id, language);
  const entries = playingOrder(wordsOf(setup).entries, played, setup.isShuffled ? random : null, language);
  const match = fairMatch(names, entries, setup.each, setup.cluesShown);
  return {
    match,
    name,
    ...(id && { listId: id }),
    ...(isSpoken && { isSpoken }),
    ...(task !== 'guess' && { task }),
  };
}
