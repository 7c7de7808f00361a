// The one text field. Its form's submit is the one way to commit text.
import { messages } from '../game/messages.ts';
import { isHuge, MAX_CHARACTERS } from '../game/text.ts';
import { byId } from './dom.ts';
import type { State, Store } from './store.ts';

/** Set up by the few lines of script in index.html. */
declare const early: { readonly texts: string[]; readonly stop: AbortController };

const input = (): HTMLInputElement => byId('field');

export function focusField(): void {
  if (!document.querySelector('dialog[open]')) input().focus({ preventScroll: true });
}

export function submitField(): void {
  byId<HTMLFormElement>('entry').requestSubmit();
}

export function connectField(store: Store, onEnter: (text: string) => void): void {
  const form = byId('entry');
  const refuseHuge = (event: Event, text: string | null | undefined): boolean => {
    if (!isHuge(text ?? '')) return false;
    event.preventDefault();
    store.changeGame((game) => ({ ...game, message: messages.tooLong(MAX_CHARACTERS) }));
    return true;
  };
  form.addEventListener('paste', (event) => refuseHuge(event, event.clipboardData?.getData('text')));
  form.addEventListener('beforeinput', (event) => refuseHuge(event, event.data));
  form.addEventListener('input', (event) => refuseHuge(event, input().value) || store.type(input().value));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onEnter(input().value);
  });

  const typedEarly = input().value;
  store.watch(show);
  early.stop.abort();
  // After a refusal the secret is still in the field, so later typing follows it.
  for (const text of early.texts.splice(0)) onEnter(store.state.draft + text);
  store.type(store.state.draft + typedEarly);
}

function show(state: State, before: State): void {
  const { view, draft, settings, session } = state;
  if (view.stage !== before.view.stage) {
    if (before.view.stage === 0) forgetTyping();
    focusField();
  }
  const field = input();
  if (field.value !== draft) field.value = draft;
  field.classList.toggle('masked', settings.mask && view.stage === 0);
  field.readOnly = view.stage === 1 && session.computer?.seat === 'guesses';
  field.placeholder = field.readOnly
    ? 'Enter hurries it'
    : (['Type a secret', 'Your guess', 'Press Enter'][view.stage] ?? '');
}

/** Only a new element is sure to have no undo history that could bring the secret back. */
function forgetTyping(): void {
  const used = input();
  used.value = '';
  used.blur();
  used.replaceWith(used.cloneNode());
}
