// Setting a match up: who plays, and with which words.
import * as v from 'valibot';
import { tidy } from '../../game/letters/text.ts';
import type { Options } from '../../game/options.ts';
import { message, Problem, type Message, type Say } from '../../messages/message.ts';
import { dataIn } from '../../play/mode.ts';
import type { Settings } from '../../play/settings.ts';
import type { Store } from '../../play/store.ts';
import { dealWords, type DealtWords } from '../words/pick.ts';
import { chosenWords, fetchDealable, loadRecord, saveUsed } from '../words/saves.ts';
import { configureRematch, planMatch, wordsEach, type MatchConfig, type MatchList } from './dealing.ts';
import { MAX_PLAYERS } from './match.ts';
import { startMatch, TEAMS } from './mode.ts';
import { guessingOptions } from './rounds.ts';

/** What the dialog holds. */
export interface Setup extends Omit<MatchConfig, 'names'> {
  readonly players: number;
  /** Null for the usual name, which follows the interface's language. */
  readonly names: readonly (string | null)[];
  /** Those of the built-in words, once they have been fetched. */
  readonly categories: readonly string[];
  readonly problem: Message | null;
}

/** The last match's names, with '' for a usual one. */
export const TEAM_SETTINGS = v.object({ teams: v.fallback(v.array(v.string()), []) });

/** Earlier releases wrote a usual name out, in one of these languages. */
const USUAL_NAME =
  /^(?:Team|Tým|Hold|Ομάδα|Equipo|Equipe|Équipe|Joukkue|Squadra|Lag|Drużyna|Команда|Takım|الفريق|קבוצה) (\d)$/;

export function newSetup(source: Setup['source'], options: Options, settings: Settings): Setup {
  const { teams } = v.parse(TEAM_SETTINGS, settings);
  const { level, category } = chosenWords(settings);
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) => {
    const name = teams[index] ?? '';
    return name === '' || Number(USUAL_NAME.exec(name)?.[1]) === index + 1 ? null : name;
  });
  const list = typeof source === 'string' ? null : source;
  // Nobody can take turns alone.
  const wanted = Math.max(teams.length || 2, list ? 1 : 2);
  return {
    source,
    options,
    names,
    players: Math.min(wanted, list?.entries.length || MAX_PLAYERS, MAX_PLAYERS),
    each: null,
    // Tricky is a way to play alone.
    level: level === 'tricky' ? 'hard' : level,
    category,
    categories: [],
    cluesShown: true,
    problem: null,
  };
}

export function toMatchConfig(setup: Setup, say: Say): MatchConfig {
  const names = setup.names
    .slice(0, setup.players)
    .map((name, index) => name ?? say(message('dialog.match.team', { number: index + 1 })));
  return { ...setup, names };
}

/** Starts the match, and remembers the names for the next. Throws a `Problem` for bad input. */
export async function startFromSetup(
  store: Store,
  setup: Setup,
  say: Say,
  isWanted: () => boolean,
): Promise<void> {
  const config = toMatchConfig(setup, say);
  await dealAndStart(store, config, isWanted);
  const names = config.names.map((name, index) => (setup.names[index] === null ? '' : tidy(name)));
  store.dispatch({ type: 'configure', change: { teams: names } });
}

/** `saved` is the list of the match that has just ended, if this device has it. */
export async function rematch(store: Store, saved: MatchList | null): Promise<void> {
  const { session } = store.state;
  const data = dataIn(session, TEAMS);
  if (data) await dealAndStart(store, configureRematch(data, guessingOptions(session), saved), () => true);
}

async function dealAndStart(store: Store, config: MatchConfig, isWanted: () => boolean): Promise<void> {
  const { session } = store.state;
  const dealt = config.source === 'builtIn' ? await dealBuiltIn(store, config) : null;
  const plan = planMatch(config, dealt?.entries ?? []);
  // The built-in words may be slow to come, and by then the player may have moved on.
  if (store.state.session !== session || !isWanted()) return;
  const match = { ...plan.match, opener: config.opener };
  const matchId = plan.listId && store.saves.newId();
  store.dispatch(startMatch(store.state, { ...plan, match, matchId }, config.options));
  if (dealt?.widened) store.notify(dealt.widened);
}

/** The words count as used from now on. */
async function dealBuiltIn({ saves, random, clock }: Store, config: MatchConfig): Promise<DealtWords> {
  const { language } = config.options;
  const pool = await fetchDealable(language, clock.today());
  const count = wordsEach(config) * config.names.length;
  const dealt = dealWords(pool, config, count, loadRecord(saves).used[language] ?? [], random);
  if (dealt.entries.length === 0) throw new Problem(message('pick.noWords'));
  saveUsed(saves, language, dealt.used);
  return dealt;
}
