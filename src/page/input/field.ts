// The one text field. It owns the text, and the sketch's keyPressed or the form's submit commits it.
import { isHuge } from '../../game/text.ts';
import { maskOf, type Screen } from '../../play/screen.ts';
import { byId, HAS_KEYBOARD, setText } from '../dom.ts';
import { text } from '../../platform/say.ts';
import type { GameStore } from '../store.ts';

/** Set up by the few lines of script in index.html. */
declare const early: { readonly texts: string[]; readonly stop: AbortController };

const input = (): HTMLInputElement => byId('field');

/** At the reveal, its button stands in for the field. */
export function focusField(): void {
  const target = byId('entry').hidden ? byId('next') : input();
  if (!document.querySelector('dialog[open]')) target.focus({ preventScroll: true });
}

export function enterField({ dispatch }: GameStore): void {
  dispatch({ type: 'enter', text: input().value });
}

export function connectField(store: GameStore): void {
  const { dispatch } = store;
  const form = byId('entry');
  const refuseHuge = (event: Event, typed: string | null | undefined): boolean => {
    if (!isHuge(typed ?? '')) return false;
    event.preventDefault();
    dispatch({ type: 'refuseHuge' });
    return true;
  };
  form.addEventListener('paste', (event) => refuseHuge(event, event.clipboardData?.getData('text')));
  form.addEventListener('beforeinput', (event) => refuseHuge(event, event.data));
  form.addEventListener(
    'input',
    (event) => refuseHuge(event, input().value) || dispatch({ type: 'type', text: input().value }),
  );
  // For the Submit button, and for any Enter that p5 misses.
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    enterField(store);
  });
  form.addEventListener('keydown', (event) => {
    const isPhrase = store.screen.view.guesses === 'phrases' && !input().readOnly;
    if (!isPhrase || event.isComposing || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    dispatch({ type: 'recall', steps: event.key === 'ArrowUp' ? 1 : -1 });
  });
  byId('mask').onclick = () =>
    dispatch({ type: 'configure', change: { [maskOf(store.state)]: !store.screen.field?.isMasked } });
  // A click without a count is a key on the focused button.
  byId('next').onclick = ({ detail }) => (detail > 0 ? dispatch({ type: 'next' }) : enterField(store));

  early.stop.abort();
  const [entered, typed] = [early.texts.splice(0), input().value];
  dispatch({ type: 'typedEarly', entered, typed, hasLink: location.hash.length > 1 });
}

export function showField({ stage, field, placeholder, next, isComputerGuessing }: Screen): void {
  const stageBefore = byId('game').dataset.stage;
  byId('game').dataset.stage = String(stage);
  byId('entry').hidden = field === null;
  byId('onward').hidden = next === null;
  if (stageBefore === '0' && stage !== 0) forgetTyping();
  if (stageBefore !== String(stage)) focusField();

  if (input().value !== (field?.text ?? '')) input().value = field?.text ?? '';
  input().readOnly = stage === 1 && isComputerGuessing;
  input().placeholder = text(
    placeholder === 'field.hurry' && !HAS_KEYBOARD ? 'field.hurryByTouch' : placeholder,
  );
  document.body.classList.toggle('masked', field?.isMasked ?? false);
  byId('mask').setAttribute('aria-checked', String(field?.isMasked ?? false));
  byId('mask').hidden = stage !== 0;
  setText('submit', text('button.submit'));
  setText('next', next ? text(next) : '');
  setText('or-enter', HAS_KEYBOARD && next ? text('field.orEnter') : '');
}

/** Only a new element is sure to have no undo history that could bring the secret back. */
function forgetTyping(): void {
  const used = input();
  used.value = '';
  used.blur();
  used.replaceWith(used.cloneNode());
}
