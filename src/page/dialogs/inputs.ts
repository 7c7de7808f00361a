// Labelled controls for the dialogs.
import { LANGUAGES, RULES } from '../../game/index.ts';
import { messages } from '../../game/messages.ts';
import { element } from '../dom.ts';

type Choices = readonly (readonly [value: string, label: string])[];

export const RULE_CHOICES: Choices = RULES.map((rules) => [rules, messages.rules[rules].name]);
export const LANGUAGE_CHOICES: Choices = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]);

let controlsMade = 0;

export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id = `control-${controlsMade++}`;
  return element('div', { className: 'labelled' }, element('label', { htmlFor: control.id }, label), control);
}

export function select(choices: Choices, value: string): HTMLSelectElement {
  const control = element('select');
  setChoices(control, choices, value);
  return control;
}

export function setChoices(control: HTMLSelectElement, choices: Choices, chosen: string): void {
  control.replaceChildren(
    ...choices.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
}

export function numbers(from: number, to: number): Choices {
  return Array.from({ length: to - from + 1 }, (_, step) => [String(from + step), String(from + step)]);
}

export function checkbox(label: string, checked: boolean): { row: HTMLElement; input: HTMLInputElement } {
  const input = element('input', { type: 'checkbox', checked });
  return { row: element('label', { className: 'ticked' }, input, label), input };
}

export function textInput(value: string): HTMLInputElement {
  return element('input', { type: 'text', value, dir: 'auto', spellcheck: false });
}

/** A line that a screen reader says as soon as it is filled. */
export function problemLine(): HTMLElement {
  return element('p', { className: 'problem', role: 'alert' });
}

export function row(...children: Node[]): HTMLElement {
  return element('div', { className: 'row' }, ...children);
}

export function remark(text: string): HTMLElement {
  return element('p', { className: 'quiet' }, text);
}
