import { count, messages } from '../../game/messages.ts';
import { MAX_LIVES, MIN_LIVES } from '../../game/options.ts';
import { LEVEL_NAMES, LEVELS, TRICKY_EXPLAINED } from '../../words/levels.ts';
import type { Tally } from '../../words/record.ts';
import { poolFor, tallyFor } from '../computer/picks.ts';
import { element } from '../dom.ts';
import { inBackground } from '../notices.ts';
import { chooseOptions } from '../options.ts';
import type { Store } from '../store.ts';
import { openDialog, primary } from './dialog.ts';
import { labelled, numbers, remark, row, select } from './inputs.ts';

export function openSettings(store: Store): void {
  const { settings, view } = store.state;
  const currentLives = (): string => String(store.state.session.game.options.lives);
  const lives = select(numbers(MIN_LIVES, MAX_LIVES), currentLives());
  lives.onchange = () =>
    inBackground(
      chooseOptions(store, { lives: Number(lives.value) }).then(() => (lives.value = currentLives())),
    );

  const level = select(
    LEVELS.map((name) => [name, LEVEL_NAMES[name]]),
    settings.level,
  );
  level.onchange = () => store.configure({ level: LEVELS[level.selectedIndex] });
  const categories = new Set(poolFor(view.language).map((word) => word.category));
  const category = select(
    [['', 'Any'], ...[...categories].map((name) => [name, name] as const)],
    settings.category,
  );
  category.onchange = () => store.configure({ category: category.value });

  openDialog({
    title: 'Settings',
    body: [
      labelled('Lives in Classic', lives),
      element('h3', {}, 'When the computer picks'),
      row(labelled('Level', level), labelled('Category', category)),
      remark(`${TRICKY_EXPLAINED} It plays Classic and Nine, with no clue and from every category.`),
      element('h3', {}, `Your record in ${messages.rules[view.rules].name}`),
      ...recordOf(tallyFor(view.rules)),
    ],
    buttons: [primary('Done', true)],
  });
}

function recordOf({ played, won, spread }: Tally): HTMLElement[] {
  if (played === 0) return [remark('No rounds against the computer’s words yet.')];
  const most = Math.max(...Object.values(spread));
  const bars = Object.entries(spread).map(([guesses, rounds]) => {
    const bar = element('b', {}, count(rounds, 'win'));
    bar.style.width = `${(100 * rounds) / most}%`;
    return element('li', {}, element('span', {}, `${count(Number(guesses), 'guess', 'guesses')} `), bar);
  });
  return [element('p', {}, `Played ${played}, won ${won}.`), element('ul', { className: 'spread' }, ...bars)];
}
