// The one text field. Its form's submit is the one way to commit text.
import { isHuge } from '../../game/text.ts';
import { viewOf, type State } from '../../play/state.ts';
import { byId } from '../dom.ts';
import { text } from '../say.ts';
import type { Store } from '../store.ts';

/** Set up by the few lines of script in index.html. */
declare const early: { readonly texts: string[]; readonly stop: AbortController };

const PLACEHOLDERS = ['field.secret', 'field.guess', 'field.reveal'] as const;

const input = (): HTMLInputElement => byId('field');

export function focusField(): void {
  if (!document.querySelector('dialog[open]')) input().focus({ preventScroll: true });
}

export function submitField(): void {
  byId<HTMLFormElement>('entry').requestSubmit();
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

  const typedEarly = input().value;
  store.watch(show);
  early.stop.abort();
  // After a refusal the secret is still in the field, so later typing follows it.
  for (const entered of early.texts.splice(0)) dispatch({ type: 'enter', text: store.state.draft + entered });
  dispatch({ type: 'type', text: store.state.draft + typedEarly });
}

function show({ session, draft, settings }: State, before: State): void {
  const [{ stage }, stageBefore] = [viewOf(session), viewOf(before.session).stage];
  if (stage !== stageBefore) {
    if (stageBefore === 0) forgetTyping();
    focusField();
  }
  const field = input();
  if (field.value !== draft) field.value = draft;
  if (draft !== before.draft && session === before.session) return;

  field.classList.toggle('masked', settings.mask && stage === 0);
  field.readOnly = stage === 1 && session.mode.kind === 'computerGuesses';
  field.placeholder = text(field.readOnly ? 'field.hurry' : PLACEHOLDERS[stage]);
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
