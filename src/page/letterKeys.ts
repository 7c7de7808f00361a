// The on-screen keys. Each guesses its letter, except in the phrase game and in spelling, where they type.
import { html, nothing, type TemplateResult } from 'lit-html';
import { phraseKeys, phraseSigns, spellingLetters, type Key } from '../game/keys.ts';
import { characters } from '../game/letters/text.ts';
import { text } from '../platform/say.ts';
import type { Store } from '../play/store.ts';
import { byId, HAS_KEYBOARD, icon } from './dom.ts';

type KeyName = 'apostrophe' | 'hyphen' | 'space' | 'backspace';

const LONGEST_SINGLE_ROW = 16;

/** In Phrase, one key turns the letters into digits and punctuation, and back. */
let isShowingSigns = false;

export function letterKeys(store: Store): TemplateResult | null {
  const { view, stage, isLocked } = store.screen;
  isShowingSigns &&= stage === 1;
  if (stage !== 1 || isLocked) return null;
  const isTyping = view.guesses === 'spellings' || (view.guesses === 'phrases' && !HAS_KEYBOARD);
  const keys = isTyping ? typingKeys(store) : view.keys.map((key) => guessingKey(key, store));
  if (keys.length === 0) return null;
  const wide = keys.length > LONGEST_SINGLE_ROW ? Math.ceil(keys.length / 2) : keys.length;
  // Two rows at most on a wide screen. On a phone, eight keys to a row, or up to ten where that saves a fifth row.
  const rows = Math.max(Math.ceil(keys.length / 10), Math.min(4, Math.ceil(keys.length / 8)));
  return html`<div
    id="keys"
    role="group"
    aria-label=${text('group.letters')}
    dir=${view.direction}
    lang=${view.language}
    translate="no"
    data-keys
    .style=${`--wide:${wide};--narrow:${Math.max(7, Math.ceil(keys.length / rows))};--rows:${rows}`}
  >
    ${keys}
  </div>`;
}

function guessingKey({ letter, state }: Key, store: Store): TemplateResult {
  return html`<button
    class=${state}
    lang=${state === 'unused' ? nothing : store.state.ui}
    aria-label=${state === 'unused' ? nothing : text(`key.${state}`, { letter })}
    @click=${() => store.dispatch({ type: 'submit', text: letter })}
  >
    ${letter}${state === 'unused' ? null : icon(state === 'hit' ? 'tick' : 'close')}
  </button>`;
}

function typingKeys({ state, screen: { view, listLetters }, dispatch, refresh }: Store): TemplateResult[] {
  const { draft, ui } = state;
  const key = (face: unknown, typed: string, name?: KeyName): TemplateResult =>
    html`<button
      class=${name ?? 'unused'}
      lang=${name ? ui : nothing}
      aria-label=${name ? text(`key.${name}`) : nothing}
      data-repeats
      @click=${() => dispatch({ type: 'type', text: typeAtCaret(draft, typed) })}
    >
      ${face}
    </button>`;
  const letterKey = (letter: string): TemplateResult => key(letter, letter);
  const editing = [key(SPACE, ' ', 'space'), key(BACKSPACE, '', 'backspace')];
  if (view.guesses === 'phrases') {
    const capitals = phraseKeys(view);
    // As many signs as letters, so that no key moves.
    const faces = isShowingSigns ? phraseSigns(view.language).slice(0, capitals.length) : capitals;
    const flip = (): void => {
      isShowingSigns = !isShowingSigns;
      refresh();
    };
    const label = text(isShowingSigns ? 'group.letters' : 'key.signs');
    const face = isShowingSigns ? capitals.slice(0, 3).join('') : '123';
    const flipKey = html`<button class="signs" title=${label} @click=${flip}>${face}</button>`;
    return [...faces.map(letterKey), flipKey, ...editing];
  }
  const letters = [...spellingLetters(view.language), ...listLetters];
  if (HAS_KEYBOARD) return letters.filter((letter) => !/^[a-z]$/.test(letter)).map(letterKey);
  return [...letters.map(letterKey), key('’', "'", 'apostrophe'), key('-', '-', 'hyphen'), ...editing];
}

/** Edits the field as a real key would, and gives its new text. Typing nothing is a backspace. */
function typeAtCaret(draft: string, typed: string): string {
  const field = byId<HTMLInputElement>('field');
  const [start, end] = [field.selectionStart ?? draft.length, field.selectionEnd ?? draft.length];
  const rubbedOut = typed === '' && start === end ? (characters(draft.slice(0, start)).at(-1) ?? '') : '';
  field.setRangeText(typed, start - rubbedOut.length, end, 'end');
  return field.value;
}

// Drawn, because many fonts lack the signs.
const SPACE = html`<svg viewBox="0 0 24 24"><path d="M3 12v5h18v-5" /></svg>`;
const BACKSPACE = html`<svg viewBox="0 0 24 24"><path d="M9 5h13v14H9l-7-7zm3 4 6 6m0-6-6 6" /></svg>`;
