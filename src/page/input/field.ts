// The one text field. Its form's submit is the one way to commit text.
import { isHuge } from '../../game/text.ts';
import { endedMatchOf } from '../../play/modes/inMatch.ts';
import { wayOf } from '../../play/modes/index.ts';
import { viewOf, type State } from '../../play/state.ts';
import { byId, HAS_KEYBOARD } from '../dom.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';

/** Set up by the few lines of script in index.html. */
declare const early: { readonly texts: string[]; readonly stop: AbortController };

const input = (): HTMLInputElement => byId('field');

/** At the reveal, its button stands in for the field. */
export function focusField(): void {
  const target = byId('entry').hidden ? byId('next') : input();
  if (!document.querySelector('dialog[open]')) target.focus({ preventScroll: true });
}

export function submitField(): void {
  byId('entry').dispatchEvent(new Event('submit', { bubbles: true }));
}

export function connectField(store: Store): void {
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
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dispatch({ type: 'enter', text: input().value });
  });
  byId('mask').onclick = () => dispatch({ type: 'configure', change: { mask: !store.state.settings.mask } });

  // A click without a count is Enter on the focused button.
  byId('next').onclick = ({ detail }) =>
    dispatch(detail > 0 ? { type: 'next' } : { type: 'enter', text: '' });

  const typed = input().value;
  store.watch(show);
  early.stop.abort();
  dispatch({ type: 'typedEarly', entered: early.texts.splice(0), typed, hasLink: location.hash.length > 1 });
}

function show(state: State, before: State): void {
  const { session, draft, settings } = state;
  const [{ stage }, stageBefore] = [viewOf(session), viewOf(before.session).stage];
  const isEnded = endedMatchOf(session) !== null;
  if (stage !== stageBefore || isEnded !== (endedMatchOf(before.session) !== null) || state === before) {
    byId('entry').hidden = stage === 2 || isEnded;
    byId('onward').hidden = stage !== 2;
    if (stageBefore === 0 && stage !== 0) forgetTyping();
    focusField();
  }
  const field = input();
  if (field.value !== draft) field.value = draft;
  if (draft !== before.draft && session === before.session) return;

  document.body.classList.toggle('masked', settings.mask && stage === 0);
  field.readOnly = stage === 1 && session.mode.kind === 'computerGuesses';
  const hurry = HAS_KEYBOARD ? 'field.hurry' : 'field.hurryByTouch';
  field.placeholder = text(field.readOnly ? hurry : stage === 0 ? 'field.secret' : 'field.guess');
  byId('next').textContent = text(wayOf(session.mode).nextLabel?.(session.mode) ?? 'button.playAgain');
  byId('or-enter').textContent = HAS_KEYBOARD && stage === 2 ? text('field.orEnter') : '';
  byId('mask').setAttribute('aria-checked', String(settings.mask));
  byId('mask').hidden = stage !== 0;
}

/** Only a new element is sure to have no undo history that could bring the secret back. */
function forgetTyping(): void {
  const used = input();
  used.value = '';
  used.blur();
  used.replaceWith(used.cloneNode());
}
