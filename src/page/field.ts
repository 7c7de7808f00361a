// The one text field. It owns the text, and the sketch's keyPressed or the form's submit commits it.
import { TOO_LONG } from '../game/game.ts';
import { isHuge } from '../game/letters/text.ts';
import { message } from '../messages/message.ts';
import { text } from '../platform/say.ts';
import { isFirstScreen } from '../play/session.ts';
import type { Store } from '../play/store.ts';
import { byId, HAS_KEYBOARD, setText } from './dom.ts';

/** Set up by the few lines of script in index.html. */
declare const early: { readonly texts: string[]; readonly stop: AbortController };

const input = (): HTMLInputElement => byId('field');

/** At the reveal, its button stands in for the field. */
export function focusField(): void {
  const target = byId('entry').hidden ? byId('next') : input();
  if (!document.querySelector('dialog[open]')) target.focus({ preventScroll: true });
}

export function fieldText(): string {
  return input().value;
}

export function connectField(store: Store): void {
  const { dispatch } = store;
  const enter = (): void => dispatch({ type: 'enter', text: fieldText() });
  const form = byId('entry');
  const refuseHuge = (event: Event, typed: string | null | undefined): boolean => {
    if (!isHuge(typed ?? '')) return false;
    event.preventDefault();
    dispatch({ type: 'refuse', message: TOO_LONG });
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
    enter();
  });
  form.addEventListener('keydown', (event) => {
    const isPhrase = store.screen.view.guesses === 'phrases' && !input().readOnly;
    if (!isPhrase || event.isComposing || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    dispatch({ type: 'recall', steps: event.key === 'ArrowUp' ? 1 : -1 });
  });
  byId('mask').onclick = () => dispatch({ type: 'toggleMask' });
  // A click without a count is a key on the focused button.
  byId('next').onclick = ({ detail }) => (detail > 0 ? dispatch({ type: 'next' }) : enter());

  early.stop.abort();
  replayTyping(store, early.texts.splice(0), fieldText());
}

/** The loading page asked for a new secret, so its text is played only if the game wants one too. */
function replayTyping(store: Store, entered: readonly string[], typed: string): void {
  const { state, screen, dispatch } = store;
  const hasLink = location.hash.length > 1;
  if (entered.length === 0 && typed === '') return;
  if (hasLink || screen.stage !== 0) {
    return dispatch({
      type: 'notify',
      message: message('notice.typedEarly'),
      until: hasLink ? 'dismissed' : 'stage',
    });
  }
  if (!isFirstScreen(state.session)) return dispatch({ type: 'type', text: typed || (entered.at(-1) ?? '') });
  // After a refusal the secret is still in the field, so later typing follows it.
  for (const line of entered) dispatch({ type: 'enter', text: store.state.draft + line });
  dispatch({ type: 'type', text: store.state.draft + typed });
}

export function showField({ state: { draft }, screen }: Store): void {
  const { stage, placeholder, next, isLocked, isMasked } = screen;
  const stageBefore = byId('game').dataset.stage;
  byId('game').dataset.stage = String(stage);
  byId('entry').hidden = stage === 2;
  byId('onward').hidden = next === null;
  if (stageBefore === '0' && stage !== 0) forgetTyping();
  if (stageBefore !== String(stage)) focusField();

  if (input().value !== draft) input().value = draft;
  input().lang = screen.view.language;
  input().readOnly = stage === 1 && isLocked;
  input().placeholder = text(placeholder);
  document.body.classList.toggle('masked', isMasked);
  byId('mask').setAttribute('aria-checked', String(isMasked));
  byId('mask').hidden = !screen.takesSecret;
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
