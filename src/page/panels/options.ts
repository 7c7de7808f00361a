// The rules and the language, which show only before a round.
import { html, type TemplateResult } from 'lit-html';
import { LANGUAGES } from '../../game/languages.ts';
import type { Options } from '../../game/options.ts';
import { RULES, type Rules } from '../../game/rules/index.ts';
import type { Dispatch } from '../../play/actions.ts';
import type { Screen } from '../../play/screen.ts';
import { valueOf } from '../dom.ts';
import { text } from '../../platform/say.ts';

export function options({ options: chosen }: Screen, dispatch: Dispatch): TemplateResult | null {
  if (chosen === null) return null;
  const choose = (change: Partial<Options>): void => dispatch({ type: 'chooseOptions', change });
  const ruleSets = RULES.map(
    (rules) =>
      html`<option value=${rules} .selected=${rules === chosen.rules}>${text(`rules.${rules}`)}</option>`,
  );
  const languages = Object.entries(LANGUAGES).map(
    ([code, { name }]) =>
      html`<option value=${code} lang=${code} .selected=${code === chosen.language}>${name}</option>`,
  );
  return html`<div id="options">
    <select
      id="rules"
      aria-label=${text('group.rules')}
      title=${text(`rules.${chosen.rules}.summary`)}
      @change=${(event: Event) => choose({ rules: valueOf(event) as Rules })}
    >
      ${ruleSets}
    </select>
    <select
      id="language"
      aria-label=${text('group.language')}
      @change=${(event: Event) => choose({ language: valueOf(event) })}
    >
      ${languages}
    </select>
  </div>`;
}
