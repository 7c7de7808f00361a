import { matchOfList, matchOfTurns, MAX_PLAYERS, type Match } from '../../game/match.ts';
import type { Options } from '../../game/options.ts';
import { shuffled } from '../../game/random.ts';
import { playableOf } from '../../lists/playable.ts';
import { causeOf, type Message } from '../../messages/message.ts';
import type { WordList } from '../../play/saves/list.ts';
import { savedLists } from '../../platform/savedLists.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';
import { checkbox, numbers, problemLine, remark, row, ruleChoices, select, textInput } from './inputs.ts';

const MOST_TURNS = 10;

/** Without a list, the players may choose a saved one or set the secrets themselves. */
export function openMatchSetup(
  store: Store,
  given: WordList | null = null,
  starting: Options = store.state.session.game.options,
): void {
  const lists = given ? [given] : [null, ...savedLists()];
  const names = Array.from({ length: MAX_PLAYERS }, (_, index) =>
    text('dialog.match.team', { number: index + 1 }),
  );
  const form = {
    source: 0,
    rules: starting.rules,
    players: 2,
    turns: 3,
    isShuffled: false,
    cluesShown: true,
  };
  let problem: Message | null = null;

  const chosenList = (): WordList | null => lists[form.source] ?? null;
  const chosenOptions = (): Options => ({
    ...starting,
    rules: form.rules,
    language: chosenList()?.language ?? starting.language,
  });
  const chosenMatch = (): Match => {
    const [list, players] = [chosenList(), names.slice(0, form.players)];
    if (!list) return matchOfTurns(players, form.turns);
    const entries = playableOf(list.entries, chosenOptions());
    return matchOfList(players, form.isShuffled ? shuffled(entries, Math.random) : entries, form.cluesShown);
  };

  openDialog({
    name: 'setup',
    contents() {
      const list = chosenList();
      const sources = lists.map(
        (each, index) => [index, each?.name ?? text('dialog.match.takeTurns')] as const,
      );
      return {
        title: text('dialog.match.title'),
        body: [
          select(text('dialog.match.secrets'), sources, form.source, (source) => (form.source = source)),
          row(
            select(text('group.rules'), ruleChoices(), form.rules, (rules) => (form.rules = rules)),
            select(
              text('dialog.match.players'),
              numbers(1, MAX_PLAYERS),
              form.players,
              (players) => (form.players = players),
            ),
            list
              ? null
              : select(
                  text('dialog.match.turns'),
                  numbers(1, MOST_TURNS),
                  form.turns,
                  (turns) => (form.turns = turns),
                ),
          ),
          row(
            ...names
              .slice(0, form.players)
              .map((name, index) =>
                textInput(
                  text('dialog.match.name', { number: index + 1 }),
                  name,
                  (typed) => (names[index] = typed),
                ),
              ),
          ),
          list && checkbox(text('dialog.match.shuffle'), form.isShuffled, (isOn) => (form.isShuffled = isOn)),
          list && checkbox(text('dialog.match.clues'), form.cluesShown, (isOn) => (form.cluesShown = isOn)),
          remark(
            `${text('dialog.match.scoring')} ${list ? describe(list, chosenOptions(), form.players) : ''}`,
          ),
          problemLine(problem),
        ],
        buttons: primary(text('dialog.match.start'), true),
      };
    },
    onSubmit() {
      try {
        store.dispatch({
          type: 'startMatch',
          mode: { match: { ...chosenMatch(), hintsCost: true }, name: chosenList()?.name ?? null },
          options: chosenOptions(),
        });
      } catch (error) {
        problem = causeOf(error);
      }
      return false;
    },
  });
}

function describe(list: WordList, options: Options, players: number): string {
  const count = playableOf(list.entries, options).length;
  const leftOut = list.entries.length - count;
  return [
    text('dialog.wordsToPlay', { count }),
    leftOut > 0 ? text('dialog.leftOut', { count: leftOut }) : '',
    count % players === 0 ? '' : text('dialog.match.uneven'),
  ].join(' ');
}
