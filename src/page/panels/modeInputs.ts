// What a way to play asks for in the banner: a run's level and category, or a name for a rally.
import { html, type TemplateResult } from 'lit-html';
import { MAX_NAME_CHARACTERS } from '../../game/match.ts';
import type { Settings } from '../../play/settings.ts';
import { categoryName, LEVELS } from '../../words/levels.ts';
import { valueOf } from '../dom.ts';
import { say, text } from '../say.ts';
import type { Store } from '../store.ts';

export function modeInputs({ state: { session, settings }, dispatch }: Store): TemplateResult | null {
  const { mode, game } = session;
  if (mode.kind === 'inRally' && game.secret === null) {
    return html`<input
      id="name"
      dir="auto"
      maxlength=${MAX_NAME_CHARACTERS}
      aria-label=${text('field.name')}
      placeholder=${text('field.name')}
      .value=${mode.me}
      @input=${(event: Event) => dispatch({ type: 'setName', text: valueOf(event) })}
    />`;
  }
  if (mode.kind !== 'computerSets') return null;
  const select = (setting: 'level' | 'category', choices: string[][]): TemplateResult =>
    html`<select
      aria-label=${text(`pick.${setting}`)}
      @change=${(event: Event) => dispatch({ type: 'configure', change: { [setting]: valueOf(event) } as Partial<Settings> })}
    >
      ${choices.map(([value = '', name]) => html`<option value=${value} .selected=${value === settings[setting]}>${name}</option>`)}
    </select>`;
  return html`${select(
    'level',
    LEVELS.map((level) => [level, text(`level.${level}`)]),
  )}
  ${select('category', [['', text('pick.anyCategory')], ...mode.categories.map((name) => [name, say(categoryName(name))])])}`;
}
