import { html } from 'lit-html';
import { SCENES } from '../../canvas/scenes/index.ts';
import { LANGUAGES } from '../../game/languages.ts';
import { MAX_PLAYERS } from '../../game/match.ts';
import type { PlainId } from '../../messages/message.ts';
import { say, text } from '../../platform/say.ts';
import { sharesOf, shortageOf } from '../../play/dealing.ts';
import { eachOf, listOf, wordsOf, type Source } from '../../play/order.ts';
import { orderOf, type Choices, type Setup, type SetupAction } from '../../play/setup.ts';
import { categoryName, LEVELS } from '../../words/levels.ts';
import { checkbox, numbers, problemLine, remark, row, ruleChoices, select, textInput } from './inputs.ts';
import { primary, type Modal } from './modal.ts';
import { taskSelect } from './taskSelect.ts';

/** Words or turns for each team, where no list sets a limit. */
const MOST_EACH = 12;

export function setupDialog(setup: Setup | null, dispatch: (action: SetupAction) => void): Modal | null {
  if (!setup) return null;
  const { source, sources, players } = setup;
  const [list, order] = [listOf(source), orderOf(setup, say)];
  const { entries, unplayed } = wordsOf(order);
  const each = eachOf(order, entries.length);
  const set =
    <Key extends keyof Choices>(choice: Key) =>
    (value: Choices[Key]) =>
      dispatch({ type: 'change', change: { [choice]: value } });
  const isGuessed = !list || setup.task !== 'spell';
  const shares = sharesOf(list ? entries.length : MOST_EACH * players, players).map(
    (count) => [count, text('dialog.match.each', { count })] as const,
  );
  const levels = LEVELS.filter((level) => level !== 'tricky').map(
    (level) => [level, text(`level.${level}`)] as const,
  );
  const categories = ['', ...setup.categories].map(
    (name) => [name, name ? say(categoryName(name)) : text('pick.anyCategory')] as const,
  );
  const scenes = Object.entries(SCENES).map(([scene, { label }]) => [scene, text(label)] as const);
  const names = order.names.map((current, index) =>
    textInput(text('dialog.match.name', { number: index + 1 }), current, (name) =>
      dispatch({ type: 'rename', index, name }),
    ),
  );
  const language = list?.isSpoken && !setup.voices.includes(list.language) && LANGUAGES[list.language]?.name;
  return {
    name: 'setup',
    title: text('dialog.match.title'),
    body: [
      select(
        text('dialog.match.secrets'),
        sources.map((one, index) => [index, nameOf(one)] as const),
        sources.indexOf(source),
        (index) => dispatch({ type: 'chooseSource', index }),
      ),
      source === 'builtIn'
        ? row(
            select(text('pick.category'), categories, setup.category, set('category')),
            select(text('pick.level'), levels, setup.level, set('level')),
          )
        : null,
      list &&
        row(
          taskSelect(setup.task, set('task')),
          select(text('dialog.match.scene'), scenes, setup.scene, set('scene')),
        ),
      row(
        select(text('group.rules'), ruleChoices(), setup.rules, set('rules')),
        select(text('dialog.match.players'), numbers(1, MAX_PLAYERS), players, set('players')),
        each > 0
          ? select(
              text(source === 'players' ? 'dialog.match.turns' : 'dialog.match.wordsEach'),
              shares,
              each,
              set('each'),
            )
          : null,
      ),
      list && remark(describe(list.entries.length, entries.length, unplayed, each * players)),
      row(...names),
      list && checkbox(text('dialog.match.shuffle'), setup.isShuffled, set('isShuffled')),
      list && !list.isSpoken && isGuessed
        ? checkbox(text('dialog.match.clues'), setup.cluesShown, set('cluesShown'))
        : null,
      language ? html`<p class="warning">${text('dialog.lists.noVoice', { language })}</p>` : null,
      remark(text(scoringOf(setup, isGuessed))),
      problemLine(setup.problem ?? (list && shortageOf(entries.length, players))),
    ],
    buttons: primary(text('dialog.match.start'), true),
    onSubmit: () => dispatch({ type: 'start' }),
    onClose: () => dispatch({ type: 'close' }),
  };
}

function nameOf(source: Source): string {
  if (source === 'builtIn') return text('dialog.match.builtIn');
  return source === 'players' ? text('dialog.match.takeTurns') : source.name;
}

function scoringOf({ players, rules }: Setup, isGuessed: boolean): PlainId {
  if (!isGuessed) return players === 1 ? 'dialog.match.spellScoring' : 'dialog.match.turnSpellScoring';
  if (players === 1) return 'dialog.match.scoring';
  return rules === 'phrase' ? 'dialog.match.phraseScoring' : 'dialog.match.turnScoring';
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
