// Setting a match up: who plays, and with which words.
import { MAX_PLAYERS, type Task } from '../game/match.ts';
import type { Options } from '../game/options.ts';
import type { Rules } from '../game/rules/index.ts';
import { message, type Message, type Say } from '../messages/message.ts';
import type { Practice } from '../review/practice.ts';
import type { Level } from '../words/levels.ts';
import { listOf, type Order, type Source } from './order.ts';
import type { Settings } from './settings.ts';

export interface Choices {
  readonly rules: Rules;
  readonly task: Task;
  readonly players: number;
  readonly level: Level;
  /** '' for any. */
  readonly category: string;
  readonly scene: string;
  /** Words or turns for each team, or null for the usual share. */
  readonly each: number | null;
  readonly isShuffled: boolean;
  readonly cluesShown: boolean;
}

/** What the dialog is opened with. */
interface Given {
  /** The first is chosen. */
  readonly sources: readonly Source[];
  readonly options: Options;
  readonly cluesShown: boolean;
  readonly practice: Practice;
  readonly voices: readonly string[];
}

export interface Setup extends Given, Choices {
  readonly source: Source;
  /** Those of the built-in words, once they have been fetched. */
  readonly categories: readonly string[];
  /** Null for the usual name, which follows the interface's language. */
  readonly names: readonly (string | null)[];
  readonly problem: Message | null;
}

export type SetupAction =
  | ({ readonly type: 'open'; readonly settings: Settings } & Given)
  | { readonly type: 'change'; readonly change: Partial<Choices & Pick<Given, 'voices'>> }
  | { readonly type: 'fetched'; readonly categories: readonly string[] }
  | { readonly type: 'chooseSource'; readonly index: number }
  | { readonly type: 'rename'; readonly index: number; readonly name: string }
  | { readonly type: 'failed'; readonly problem: Message }
  | { readonly type: 'start' | 'close' };

export interface SetupEffect {
  readonly kind: 'start' | 'fetchCategories';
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
  if (action.type !== 'open') return { state: setup && changed(setup, action), effects: [] };
  const state = opened(action);
  return { state, effects: state.source === 'builtIn' ? [{ kind: 'fetchCategories', setup: state }] : [] };
}

function opened({ type: _type, settings, ...given }: SetupAction & { type: 'open' }): Setup {
  const { teams, level, category, listScene } = settings;
  const source = given.sources[0] ?? 'players';
  const list = listOf(source);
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
    source,
    categories: [],
    names,
    rules,
    task: 'guess',
    players,
    // Tricky is a way to play alone.
    level: level === 'tricky' ? 'hard' : level,
    category,
    scene: listScene,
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
    case 'fetched': {
      const { categories } = action;
      // The category may have been chosen in another language.
      return { ...before, categories, category: categories.includes(setup.category) ? setup.category : '' };
    }
    case 'chooseSource': {
      const source = setup.sources[action.index] ?? setup.source;
      return { ...setup, source, rules: listOf(source)?.rules ?? setup.options.rules, each: null };
    }
    case 'rename':
      return { ...setup, names: setup.names.map((name, at) => (at === action.index ? action.name : name)) };
    case 'failed':
      return { ...setup, problem: action.problem };
    default:
      return null;
  }
}

export function orderOf(setup: Setup, say: Say): Order {
  const { options, rules, source } = setup;
  const language = listOf(source)?.language ?? options.language;
  return { ...setup, names: namesOf(setup, say), options: { ...options, rules, language } };
}

export function namesOf({ names, players }: Setup, say: Say): string[] {
  return names
    .slice(0, players)
    .map((name, index) => name ?? say(message('dialog.match.team', { number: index + 1 })));
}
