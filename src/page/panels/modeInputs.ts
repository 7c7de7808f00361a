// What a way to play asks for in the banner: a run's level and category, or a name for a rally.
import { html, type TemplateResult } from 'lit-html';
import { MAX_NAME_CHARACTERS } from '../../game/match.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { categoryName } from '../../words/levels.ts';
import { valueOf } from '../dom.ts';
import { say, text } from '../../platform/say.ts';

/** While a secret is typed, the name is asked for after it, among the choices. */
export function nameInput(screen: Screen, dispatch: Dispatch): TemplateResult | null {
  return screen.stage === 0 ? null : nameField(screen, dispatch);
}

export function nameField({ name }: Screen, dispatch: Dispatch): TemplateResult | null {
  if (name === null) return null;
  return html`<input
    id="name"
    type="text"
    dir="auto"
    enterkeyhint="send"
    maxlength=${MAX_NAME_CHARACTERS}
    aria-label=${text('field.name')}
    placeholder=${text('field.name')}
    .value=${name}
    @input=${(event: Event) => dispatch({ type: 'setName', text: valueOf(event) })}
    @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.defaultPrevented && dispatch({ type: 'copyLink' })}
  />`;
}

export function pickInputs({ picking }: Screen, dispatch: Dispatch): TemplateResult[] | null {
  if (picking === null) return null;
  const select = (setting: 'level' | 'category', choices: string[][]): TemplateResult =>
    html`<select
      aria-label=${text(`pick.${setting}`)}
      @change=${(event: Event) => dispatch({ type: 'choosePick', change: { [setting]: valueOf(event) } })}
    >
      ${choices.map(([value = '', name]) => html`<option value=${value} .selected=${value === picking[setting]}>${name}</option>`)}
    </select>`;
  const levels = picking.levels.map((level) => [level, text(`level.${level}`)]);
  const named = picking.categories.map((name) => [name, say(categoryName(name))]);
  return [select('level', levels), select('category', [['', text('pick.anyCategory')], ...named])];
}
