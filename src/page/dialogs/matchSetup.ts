import { wordKey } from '../../game/letters.ts';
import { matchOfTurns, MAX_PLAYERS, type Match } from '../../game/match.ts';
import type { Options } from '../../game/options.ts';
import { playableOf } from '../../lists/playable.ts';
import { causeOf, type Message } from '../../messages/message.ts';
import type { WordList } from '../../lists/wordList.ts';
import { playedIn } from '../../review/practice.ts';
import { fairMatch, playingOrder, shareOf, sharesOf, shortageOf } from '../../play/dealing.ts';
import { savedLists } from '../../saves/lists.ts';
import { savedPractice } from '../../saves/practice.ts';
import { text } from '../../platform/say.ts';
import { legacy, type Store } from './legacyStore.ts';
import { openDialog, primary, type Contents } from './dialog.ts';
import { checkbox, numbers, problemLine, remark, row, ruleChoices, select, textInput } from './inputs.ts';
import { voiceWarning } from './lists/voiceWarning.ts';

const MOST_TURNS = 10;

/** Without a list, the players may choose a saved one or set the secrets themselves. */
export function openMatchSetup(
  store: Store,
  given: WordList | null = null,
  starting: Options = store.state.session.game.options,
  cluesShown: boolean = true,
): void {
  const lists = given ? [given] : [null, ...savedLists(legacy.saves)];
  const practice = savedPractice(legacy.saves);
  const { teams } = store.state.settings;
  const names = Array.from(
    { length: MAX_PLAYERS },
    (_, index) => teams[index] ?? text('dialog.match.team', { number: index + 1 }),
  );
  const form = {
    list: given,
    rules: given?.rules ?? starting.rules,
    // Nobody can take turns alone.
    players: Math.min(
      Math.max(teams.length || 2, given ? 1 : 2),
      given?.entries.length ?? MAX_PLAYERS,
      MAX_PLAYERS,
    ),
    turns: 3,
    each: null as number | null,
    isShuffled: false,
    cluesShown,
  };
  let problem: Message | null = null;

  const chosenOptions = (): Options => ({
    ...starting,
    rules: form.rules,
    language: form.list?.language ?? starting.language,
  });
  const chosenMatch = (): Match => {
    const { list } = form;
    const players = names.slice(0, form.players);
    if (!list) return { ...matchOfTurns(players, form.turns), hintsCost: true };
    const entries = playableOf(list.entries, chosenOptions());
    const ordered = playingOrder(
      entries,
      playedIn(practice, list.id, list.language),
      form.isShuffled ? Math.random : null,
      list.language,
    );
    return fairMatch(players, ordered, form.each, form.cluesShown);
  };
  const change = (changed: Partial<typeof form>): void => {
    Object.assign(form, changed);
    problem = null;
  };
  const chooseList = (index: number): void => {
    const list = lists[index] ?? null;
    change({ list, rules: list?.rules ?? starting.rules, each: null });
  };

  function contents(): Contents {
    const { list, players } = form;
    const entries = playableOf(list?.entries ?? [], chosenOptions());
    const each = shareOf(entries.length, players, form.each);
    const played = new Set(list && playedIn(practice, list.id, list.language));
    const unplayed = entries.filter(
      (entry) => !played.has(wordKey(entry.word, chosenOptions().language)),
    ).length;
    const sources = lists.map((one, index) => [index, one?.name ?? text('dialog.match.takeTurns')] as const);
    const shares = sharesOf(entries.length, players).map(
      (count) => [count, text('dialog.match.each', { count })] as const,
    );
    const nameInput = (name: string, index: number): unknown =>
      textInput(text('dialog.match.name', { number: index + 1 }), name, (typed) => (names[index] = typed));
    return {
      title: text('dialog.match.title'),
      body: [
        select(text('dialog.match.secrets'), sources, lists.indexOf(list), chooseList),
        row(
          select(text('group.rules'), ruleChoices(), form.rules, (rules) => change({ rules })),
          select(text('dialog.match.players'), numbers(1, MAX_PLAYERS), players, (count) =>
            change({ players: count }),
          ),
          list
            ? null
            : select(text('dialog.match.turns'), numbers(1, MOST_TURNS), form.turns, (turns) =>
                change({ turns }),
              ),
          each > 0
            ? select(text('dialog.match.wordsEach'), shares, each, (count) => change({ each: count }))
            : null,
        ),
        list && remark(describe(list.entries.length, entries.length, unplayed, each * players)),
        row(...names.slice(0, players).map(nameInput)),
        list &&
          checkbox(text('dialog.match.shuffle'), form.isShuffled, (isShuffled) => change({ isShuffled })),
        list?.isSpoken
          ? voiceWarning(store, list.language)
          : list &&
            checkbox(text('dialog.match.clues'), form.cluesShown, (isOn) => change({ cluesShown: isOn })),
        remark(text('dialog.match.scoring')),
        problemLine(problem ?? (list && shortageOf(entries.length, players))),
      ],
      buttons: primary(text('dialog.match.start'), true),
    };
  }

  function start(): void {
    const [match, { list }] = [chosenMatch(), form];
    store.dispatch({ type: 'configure', change: { teams: match.players } });
    store.dispatch({
      type: 'startMatch',
      mode: {
        match,
        name: list?.name ?? null,
        ...(list?.id ? { listId: list.id } : {}),
        ...(list?.isSpoken && { isSpoken: true }),
      },
      options: chosenOptions(),
    });
  }

  openDialog({
    name: 'setup',
    contents,
    onSubmit() {
      try {
        start();
      } catch (error) {
        problem = causeOf(error);
      }
      // It stays open, hiding the words, behind any question.
      return false;
    },
  });
}

function describe(all: number, playable: number, unplayed: number, rounds: number): string {
  const lines = [
    ['dialog.wordsToPlay', rounds],
    ['dialog.match.leftOver', rounds > 0 ? playable - rounds : 0],
    ['dialog.match.unplayedFirst', unplayed < playable ? unplayed : 0],
    ['dialog.leftOut', all - playable],
  ] as const;
  return lines.flatMap(([id, count]) => (count > 0 ? text(id, { count }) : [])).join(' ');
}
