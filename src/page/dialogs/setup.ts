import { html } from 'lit-html';
import { LANGUAGES } from '../../game/languages.ts';
import { MAX_PLAYERS } from '../../game/match.ts';
import { say, text } from '../../platform/say.ts';
import { shareOf, sharesOf, shortageOf } from '../../play/dealing.ts';
import { namesOf, wordsOf, type Choices, type Setup, type SetupAction } from '../../play/setup.ts';
import { checkbox, numbers, problemLine, remark, row, ruleChoices, select, textInput } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { taskSelect } from './taskSelect.ts';

const MOST_TURNS = 10;

export function setupDialog(setup: Setup | null, dispatch: (action: SetupAction) => void): Modal | null {
  if (!setup) return null;
  const { list, lists, players } = setup;
  const { entries, unplayed } = wordsOf(setup);
  const each = shareOf(entries.length, players, setup.each);
  const set =
    <Key extends keyof Choices>(choice: Key) =>
    (value: Choices[Key]) =>
      dispatch({ type: 'change', change: { [choice]: value } });
  const isGuessed = !list || setup.task !== 'spell';
  const sources = lists.map((one, index) => [index, one?.name ?? text('dialog.match.takeTurns')] as const);
  const shares = sharesOf(entries.length, players).map(
    (count) => [count, text('dialog.match.each', { count })] as const,
  );
  const names = namesOf(setup, say).map((current, index) =>
    textInput(text('dialog.match.name', { number: index + 1 }), current, (name) =>
      dispatch({ type: 'rename', index, name }),
    ),
  );
  const language = list?.isSpoken && !setup.voices.includes(list.language) && LANGUAGES[list.language]?.name;
  return {
    name: 'setup',
    title: text('dialog.match.title'),
    body: [
      select(text('dialog.match.secrets'), sources, lists.indexOf(list), (index) =>
        dispatch({ type: 'chooseList', index }),
      ),
      list && taskSelect(setup.task, set('task')),
      row(
        select(text('group.rules'), ruleChoices(), setup.rules, set('rules')),
        select(text('dialog.match.players'), numbers(1, MAX_PLAYERS), players, set('players')),
        list ? null : select(text('dialog.match.turns'), numbers(1, MOST_TURNS), setup.turns, set('turns')),
        each > 0 ? select(text('dialog.match.wordsEach'), shares, each, set('each')) : null,
      ),
      list && remark(describe(list.entries.length, entries.length, unplayed, each * players)),
      row(...names),
      list && checkbox(text('dialog.match.shuffle'), setup.isShuffled, set('isShuffled')),
      list && !list.isSpoken && isGuessed
        ? checkbox(text('dialog.match.clues'), setup.cluesShown, set('cluesShown'))
        : null,
      language ? html`<p class="warning">${text('dialog.lists.noVoice', { language })}</p>` : null,
      remark(text(isGuessed ? 'dialog.match.scoring' : 'dialog.match.spellScoring')),
      problemLine(setup.problem ?? (list && shortageOf(entries.length, players))),
    ],
    buttons: primary(text('dialog.match.start'), true),
    onSubmit: () => dispatch({ type: 'start' }),
    onClose: () => dispatch({ type: 'close' }),
  };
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
