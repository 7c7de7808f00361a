// Labelled controls for the dialogs.
import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { LANGUAGES } from '../game/letters/languages.ts';
import { RULES, type Rules } from '../game/rules/index.ts';
import type { Message } from '../messages/message.ts';
import { newId } from '../platform/clock.ts';
import { say, text } from '../platform/say.ts';
import { button, byId, inputValue } from './dom.ts';
import './styles/inputs.css';

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

export const LANGUAGE_CHOICES: Choices<string> = Object.entries(LANGUAGES).map(([code, { name }]) => [
  code,
  name,
]);

export function ruleChoices(): Choices<Rules> {
  return RULES.map((rules) => [rules, text(`rules.${rules}`)]);
}

export function numbers(from: number, to: number): Choices<number> {
  return Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);
}

export const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

/** `control` is given the id that ties it to the label. */
export function labelled(label: string, control: (id: string) => TemplateResult): TemplateResult {
  const id = `control-${newId()}`;
  return html`<div class="labelled"><label for=${id}>${label}</label>${control(id)}</div>`;
}

export function select<Value>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  const options = choices.map(
    ([value, name]) =>
      html`<option value=${String(value)} .selected=${live(value === chosen)}>${name}</option>`,
  );
  return labelled(
    label,
    (id) =>
      html`<select id=${id} @input=${onInput}>
        ${options}
      </select>`,
  );
}

export function textInput(label: string, value: string, change: (value: string) => void): TemplateResult {
  return labelled(
    label,
    (id) =>
      html`<input
        id=${id}
        type="text"
        dir="auto"
        spellcheck="false"
        .value=${live(value)}
        @input=${(event: Event) => change(inputValue(event))}
      />`,
  );
}

export function checkbox(
  label: string,
  isChecked: boolean,
  change: (isChecked: boolean) => void,
): TemplateResult {
  return html`<label class="ticked"
    ><input type="checkbox" .checked=${live(isChecked)} @input=${() => change(!isChecked)} />${label}</label
  >`;
}

/** A line that a screen reader says as soon as it is filled. */
export function problemLine(problem: Message | null): TemplateResult {
  return html`<p class="problem" role="alert">${problem && say(problem)}</p>`;
}

/** For a spoken list that this device can't speak. */
export function voiceWarning(voices: readonly string[], code: string): TemplateResult | null {
  const language = LANGUAGES[code]?.name ?? '';
  return voices.includes(code)
    ? null
    : html`<p class="warning">${text('dialog.lists.noVoice', { language })}</p>`;
}

/** A button that asks for a file. */
export function fileButton(
  id: string,
  label: string,
  use: (file: File) => void,
  accept: string = '',
): TemplateResult {
  const onChosen = (): void => {
    const file = byId<HTMLInputElement>(id).files?.[0];
    if (file) use(file);
    // So that the same file can be chosen again.
    byId<HTMLInputElement>(id).value = '';
  };
  // Closing the chooser fires `cancel`, which the dialog would take for its own.
  const onCancel = (event: Event): void => event.stopPropagation();
  return html`${button(label, () => byId(id).click())}<input
      id=${id}
      type="file"
      accept=${accept}
      hidden
      @change=${onChosen}
      @cancel=${onCancel}
    />`;
}

export function row(...children: unknown[]): TemplateResult {
  return html`<div class="row">${children}</div>`;
}

export function remark(words: string): TemplateResult {
  return html`<p class="quiet">${words}</p>`;
}
