// A run on the page: its level and category, and its end.
import { html, type TemplateResult } from 'lit-html';
import { inputValue } from '../../page/dom.ts';
import { addDrawing, addPanel } from '../../page/panels.ts';
import { say, text } from '../../platform/say.ts';
import { dataIn } from '../../play/mode.ts';
import type { Settings } from '../../play/settings.ts';
import type { Store } from '../../play/store.ts';
import { categoryName } from '../words/pool.ts';
import { chosenWords } from '../words/saves.ts';
import { connectRun } from './connect.ts';
import { drawRunEnd } from './drawing.ts';
import { canChooseWords, findRunEnd, levelChoices, RUN } from './mode.ts';

export function start(store: Store): void {
  connectRun(store);
  addPanel('tools', () => pickInputs(store));
  addDrawing(() => {
    const { session } = store.state;
    const data = dataIn(session, RUN);
    const end = data && findRunEnd(session, data);
    return end && { end: (pen, frame) => drawRunEnd(pen, frame, end) };
  });
}

function pickInputs({ state, screen, dispatch }: Store): TemplateResult[] | null {
  const data = dataIn(state.session, RUN);
  if (!data || !canChooseWords(state.session, data, screen.stage === 2)) return null;
  const choose = (change: Partial<Settings>): void => {
    dispatch({ type: 'configure', change });
    // A word that has not been touched is replaced at once.
    if (screen.stage === 1) dispatch({ type: 'pick' });
  };
  const list = (setting: 'level' | 'category', chosen: string, choices: string[][]): TemplateResult =>
    html`<select
      aria-label=${text(`pick.${setting}`)}
      @change=${(event: Event) => choose({ [setting]: inputValue(event) })}
    >
      ${choices.map(([value = '', name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select>`;
  const { level, levels } = levelChoices(state);
  const categories = data.categories.map((name) => [name, say(categoryName(name))]);
  const levelNames = levels.map((each) => [each, text(`level.${each}`)]);
  return [
    list('level', level, levelNames),
    list('category', chosenWords(state.settings).category, [['', text('pick.anyCategory')], ...categories]),
  ];
}
