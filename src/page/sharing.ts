// Making links, opening them, and passing on a result.
import { matchOfList, startWith, type View } from '../game/index.ts';
import { refusalOf } from '../game/stages.ts';
import { tidy } from '../game/text.ts';
import { LINK_PROBLEMS, parseFragment, type Shared } from '../links/link.ts';
import { makeResult } from '../links/result.ts';
import { closeDialogs, openDialog, primary } from './dialogs/dialog.ts';
import { copy, linkTo, openShare, warningsFor } from './dialogs/share.ts';
import { element } from './dom.ts';
import { notify, tell } from './notices.ts';
import { mayReplace } from './options.ts';
import { matchSession, sessionOf } from './session.ts';
import type { Store } from './store.ts';

export async function openLink(store: Store, fragment: string): Promise<void> {
  // Otherwise a reload would start the link again, instead of resuming it.
  history.replaceState(null, '', location.pathname + location.search);
  const shared = parseFragment(fragment);
  if (typeof shared === 'string') return notify(LINK_PROBLEMS[shared]);
  if (!(await mayReplace(store, 'Opening this link'))) return;

  const { options, cluesShown, name, entries } = shared;
  const [first] = entries;
  const session =
    name === null && first
      ? sessionOf(startWith(first, options, cluesShown))
      : matchSession(matchOfList(['You'], entries, cluesShown), options);
  closeDialogs();
  store.play(session, '');
}

export async function copySecretLink(store: Store): Promise<void> {
  const { draft, session } = store.state;
  const { options, clue } = session.game;
  const refusal = refusalOf(draft, options);
  if (refusal !== null) return store.changeGame((game) => ({ ...game, message: refusal }));

  const shared: Shared = {
    options,
    cluesShown: clue?.shown ?? true,
    name: null,
    entries: [{ word: tidy(draft), clue: clue?.text }],
  };
  const link = linkTo(shared);
  if (link !== null && (await copy(link))) {
    tell(['Link copied: paste it to the guesser.', ...warningsFor(link)].join(' '));
  } else openShare(shared);
}

export function shareMatch(store: Store): void {
  const { match, game } = store.state.session;
  if (match?.entries) {
    openShare({
      options: game.options,
      cluesShown: match.cluesShown,
      name: 'Word list',
      entries: match.entries,
    });
  }
}

export async function shareResult(view: View): Promise<void> {
  const text = makeResult(view);
  // Phones have a good sheet for sharing; on a computer, people expect a copy.
  if (matchMedia('(pointer: coarse)').matches && 'share' in navigator) {
    const failure = await navigator.share({ text }).catch((error: unknown) => error);
    if (!(failure instanceof Error) || failure.name === 'AbortError') return;
  }
  if (await copy(text)) return tell('Result copied. It does not give the secret away.');
  const box = element('textarea', { value: text, readOnly: true, rows: 3, ariaLabel: 'Result' });
  openDialog({ title: 'Copy your result', body: [box], buttons: [primary('Done')] });
  box.select();
}
