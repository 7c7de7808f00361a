import { matchOfList, matchOfTurns, RULES, type Match, type Options } from '../../game/index.ts';
import { MAX_PLAYERS } from '../../game/match.ts';
import { count } from '../../game/messages.ts';
import { shuffled } from '../../game/random.ts';
import { playableOf } from '../../lists/playable.ts';
import { savedLists, type WordList } from '../lists/saved.ts';
import { causeOf, inBackground } from '../notices.ts';
import { mayReplace } from '../options.ts';
import { matchSession } from '../session.ts';
import type { Store } from '../store.ts';
import { closeDialogs, openDialog, primary } from './dialog.ts';
import {
  checkbox,
  labelled,
  numbers,
  problemLine,
  remark,
  row,
  RULE_CHOICES,
  select,
  textInput,
} from './inputs.ts';

const MOST_TURNS = 10;

/** Without a list, the players may choose a saved one or set the secrets themselves. */
export function openMatchSetup(
  store: Store,
  given: WordList | null,
  startingOptions: Options = store.state.session.game.options,
): void {
  const lists = given ? [given] : [null, ...savedLists()];
  const source = select(
    lists.map((list, index) => [String(index), list?.name ?? 'Players take turns to set them']),
    '0',
  );
  const rules = select(RULE_CHOICES, startingOptions.rules);
  const players = select(numbers(1, MAX_PLAYERS), '2');
  const turns = select(numbers(1, MOST_TURNS), '3');
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) => textInput(`Team ${index + 1}`));
  const nameFields = names.map((name, index) => labelled(`Name ${index + 1}`, name));
  const turnsField = labelled('Turns each', turns);
  const [shuffle, clues] = [
    checkbox('Shuffle the words', false),
    checkbox('Show clues from the start', true),
  ];
  const [summary, problem] = [remark(''), problemLine()];

  const chosenList = (): WordList | null => lists[source.selectedIndex] ?? null;
  const chosenOptions = (): Options => ({
    ...startingOptions,
    rules: RULES[rules.selectedIndex] ?? startingOptions.rules,
    language: chosenList()?.language ?? startingOptions.language,
  });

  const refresh = (): void => {
    const list = chosenList();
    nameFields.forEach((field, index) => (field.hidden = index >= Number(players.value)));
    turnsField.hidden = list !== null;
    shuffle.row.hidden = clues.row.hidden = list === null;
    summary.textContent = `One point for each secret guessed. ${list ? describe(list, chosenOptions(), Number(players.value)) : ''}`;
  };
  for (const control of [source, rules, players]) control.onchange = refresh;
  refresh();

  const chosenMatch = (): Match => {
    const [list, chosenNames] = [
      chosenList(),
      names.slice(0, Number(players.value)).map((name) => name.value),
    ];
    if (!list) return matchOfTurns(chosenNames, Number(turns.value));
    const entries = playableOf(list.entries, chosenOptions());
    return matchOfList(
      chosenNames,
      shuffle.input.checked ? shuffled(entries, Math.random) : entries,
      clues.input.checked,
    );
  };

  openDialog({
    title: 'Start a match',
    body: [
      labelled('Secrets', source),
      row(labelled('Rules', rules), labelled('Players or teams', players), turnsField),
      row(...nameFields),
      shuffle.row,
      clues.row,
      summary,
      problem,
    ],
    buttons: [primary('Start', true)],
    onSubmit() {
      try {
        inBackground(start(store, chosenMatch(), chosenOptions()));
      } catch (error) {
        problem.textContent = causeOf(error);
      }
      return false;
    },
  });
}

async function start(store: Store, match: Match, options: Options): Promise<void> {
  if (!(await mayReplace(store, 'A new match'))) return;
  closeDialogs();
  store.play(matchSession(match, options), '');
}

function describe(list: WordList, options: Options, players: number): string {
  const words = playableOf(list.entries, options).length;
  const leftOut = list.entries.length - words;
  return [
    `${count(words, 'word')} to play.`,
    leftOut > 0 ? `${leftOut} left out under these rules: edit the list to see why.` : '',
    words % players === 0 ? '' : 'They don’t share out evenly, so the first to play get one more.',
  ].join(' ');
}
