// Setting a match up. A list brings its own rules and task, so it asks only for the teams and the number of words.
import type { Entry } from '../../game/types.ts';
import { explain, type PlainId } from '../../messages/message.ts';
import {
  numbers,
  problemLine,
  remark,
  row,
  ruleChoices,
  select,
  textInput,
  voiceWarning,
  type Choices,
} from '../../page/inputs.ts';
import { mountDialog, primary, type Contents } from '../../page/modal.ts';
import { say, text } from '../../platform/say.ts';
import type { Store } from '../../play/store.ts';
import { categoryName, LEVELS, type Level } from '../words/pool.ts';
import { fetchPool } from '../words/saves.ts';
import { checkWordCount, possibleShares, wordsEach, type MatchList } from './dealing.ts';
import { MAX_PLAYERS } from './match.ts';
import { entryFinder, playableEntries } from './playable.ts';
import { newSetup, startFromSetup, toMatchConfig, type Setup } from './setup.ts';

/** Words or turns for each team, where no list sets a limit. */
const MOST_EACH = 12;

/** For the built-in words, or the players' own secrets. */
export function openSetup(store: Store): void {
  let setup = newSetup('builtIn', store.state.options, store.state.settings);
  let isOpen = true;
  const change = (changed: Partial<Setup>): void => {
    setup = { ...setup, problem: null, ...changed };
    store.refresh();
  };
  // It stays open behind any question. The new match closes it.
  const close = mountDialog(store, () => ({
    ...setupPanel(store, setup, change, () => isOpen),
    onClose() {
      isOpen = false;
      close();
    },
  }));
  fetchPool(setup.options.language)
    .then((pool) => {
      const categories = [...new Set(pool.map(({ category }) => category))];
      // The category may have been chosen in another language.
      change({
        categories,
        category: categories.includes(setup.category) ? setup.category : '',
        problem: setup.problem,
      });
    })
    .catch((error: unknown) => change({ problem: explain(error) }));
}

type Change = (changed: Partial<Setup>) => void;

/** `isWanted` says whether she is still waiting, since the built-in words may be slow to come. */
export function setupPanel(store: Store, setup: Setup, change: Change, isWanted: () => boolean): Contents {
  const fail = (error: unknown): void => change({ problem: explain(error) });
  return {
    name: 'setup',
    title: text('dialog.match.title'),
    body: setupForm(setup, change, store.state.voices),
    buttons: primary(text('dialog.match.start'), true),
    onSubmit: () => void startFromSetup(store, setup, say, isWanted).catch(fail),
  };
}

function setupForm(setup: Setup, change: Change, voices: readonly string[]): unknown {
  const { source, players, options } = setup;
  const list = typeof source === 'string' ? null : source;
  const config = toMatchConfig(setup, say);
  const entries = playableEntries(list?.entries ?? [], options);
  const each = wordsEach(config, entries.length);
  const isGuessed = list?.task !== 'spell';
  const shares = possibleShares(list ? entries.length : MOST_EACH * players, players).map(
    (count) => [count, text('dialog.match.each', { count })] as const,
  );
  const names = config.names.map((current, index) =>
    textInput(text('dialog.match.name', { number: index + 1 }), current, (name) =>
      change({ names: setup.names.map((other, at) => (at === index ? name : other)) }),
    ),
  );
  const eachLabel = text(source === 'players' ? 'dialog.match.turns' : 'dialog.match.wordsEach');
  return [
    list ? null : wordChoices(setup, change),
    row(
      select(text('dialog.match.players'), numbers(1, MAX_PLAYERS), players, (count) =>
        change({ players: count }),
      ),
      each > 0 ? select(eachLabel, shares, each, (count) => change({ each: count })) : null,
    ),
    list && each > 0 ? remark(describeWords(list, entries, each * players)) : null,
    row(...names),
    list?.isSpoken ? voiceWarning(voices, options.language) : null,
    remark(text(scoringText(setup, isGuessed))),
    problemLine(setup.problem ?? (list && checkWordCount(entries.length, players))),
  ];
}

function wordChoices(setup: Setup, change: Change): unknown {
  const { source, options } = setup;
  const sources: Choices<Setup['source']> = [
    ['builtIn', text('dialog.match.builtIn')],
    ['players', text('dialog.match.takeTurns')],
  ];
  const levels = LEVELS.filter((level) => level !== 'tricky').map(
    (level) => [level, text(`level.${level}`)] as const,
  );
  const categories = ['', ...setup.categories].map(
    (name) => [name, name ? say(categoryName(name)) : text('pick.anyCategory')] as const,
  );
  return [
    select(text('dialog.match.secrets'), sources, source, (chosen) => change({ source: chosen, each: null })),
    row(
      source === 'builtIn'
        ? [
            select(text('pick.category'), categories, setup.category, (category) => change({ category })),
            select<Level>(text('pick.level'), levels, setup.level, (level) => change({ level })),
          ]
        : null,
      select(text('group.rules'), ruleChoices(), options.rules, (rules) =>
        change({ options: { ...options, rules } }),
      ),
    ),
  ];
}

function scoringText({ source, players, options }: Setup, isGuessed: boolean): PlainId {
  if (!isGuessed) return players === 1 ? 'dialog.match.spellScoring' : 'dialog.match.turnSpellScoring';
  if (players === 1) return 'dialog.match.scoring';
  if (options.rules === 'phrase') return 'dialog.match.phraseScoring';
  return source === 'players' ? 'match.rule.setter' : 'dialog.match.turnScoring';
}

function describeWords(list: MatchList, playable: readonly Entry[], rounds: number): string {
  const played = new Set(list.played.map(entryFinder(playable, list.options.language)));
  const unplayed = playable.filter((entry) => !played.has(entry)).length;
  const lines = [
    ['dialog.wordsToPlay', rounds],
    ['dialog.match.leftOver', playable.length - rounds],
    ['dialog.match.unplayedFirst', unplayed < playable.length ? unplayed : 0],
    ['dialog.leftOut', list.entries.length - playable.length],
  ] as const;
  return lines.flatMap(([id, count]) => (count > 0 ? text(id, { count }) : [])).join(' ');
}
