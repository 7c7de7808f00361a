import { html, nothing, type TemplateResult } from 'lit-html';
import { WORD_MARK } from '../platform/say.ts';

/** An element that index.html is known to have. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const node = document.querySelector<Kind>(`#${id}`);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

/** One of the drawings at the top of index.html. */
export function icon(name: string): TemplateResult {
  return html`<svg><use href="#i-${name}" /></svg>`;
}

/** A round button with a picture, named by its label. */
export function iconButton(name: string, label: string, onClick: () => void): TemplateResult {
  return html`<button type="button" class="icon ${name}" aria-label=${label} title=${label} @click=${onClick}>
    ${icon(name)}
  </button>`;
}

/** The id is for moving the focus to it. */
export function button(label: unknown, onClick: () => void, id?: string): TemplateResult {
  return html`<button type="button" id=${id ?? nothing} @click=${onClick}>${label}</button>`;
}

/** Gives each marked word its own language, and keeps a browser's translation off it. */
export function setWordsApart(marked: string, language: string): unknown[] {
  return marked
    .split(WORD_MARK)
    .map((part, index) => (index % 2 ? html`<bdi lang=${language} translate="no">${part}</bdi>` : part));
}

/** The value of the control that an event came from. */
export function inputValue({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

export function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A device that is worked by touch has no Enter key to be told about. */
export const HAS_KEYBOARD = !matchMedia('(pointer: coarse)').matches;

/** Leaves a text that is already there alone, so that a screen reader doesn't say it again. */
export function setText(id: string, words: string): void {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}
