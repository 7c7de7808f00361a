// Hands a secret's link to the player, by the share sheet, the clipboard or a dialog, and then asks for a name.
import { html, type TemplateResult } from 'lit-html';
import { MAX_NAME_CHARACTERS, tidy } from '../../game/letters/text.ts';
import { message, type Message } from '../../messages/message.ts';
import { byId } from '../../page/dom.ts';
import { addDrawing, addPanel } from '../../page/panels.ts';
import { siteAddress } from '../../platform/home.ts';
import { text } from '../../platform/say.ts';
import { copy, offerToShare } from '../../platform/sharing.ts';
import { hasTypedSecret } from '../../play/state.ts';
import type { Store } from '../../play/store.ts';
import { drawRows } from '../words/rows.ts';
import { connectFriend } from './connect.ts';
import { makeLink, type Shared } from './link.ts';
import { compareRounds, senderName } from './mode.ts';
import './styles.css';

export function start(store: Store): void {
  connectFriend(store, (shared) => handOut(store, shared));
  addPanel('remark', () => nameForm(store));
  addDrawing(() => {
    const rows = compareRounds(store.state.session);
    return rows.length > 0
      ? { underWord: (pen, frame, box, unit) => drawRows(pen, frame, rows, box, unit) }
      : null;
  });
}

async function handOut(store: Store, shared: Shared): Promise<void> {
  const { url, warnings } = makeLink(shared, siteAddress());
  const [warning] = warnings;
  const name = shared.rally?.[0] ?? shared.from;
  const tell = (news: Message): void => store.notify(name ? message('link.signed', { news, name }) : news);
  if (url && (await offerToShare(url))) return tell(warning ?? message('link.ready'));
  if (url && (await copy(url))) {
    return tell(warning ? message('link.copiedWithWarning', { warning }) : message('link.copied'));
  }
  if (url) tell(message('link.ready'));
  store.dispatch({ type: 'showLink', shared });
}

/** It comes with the news of a link, so that the press that copies has nothing in its way. */
function nameForm({ state, dispatch }: Store): TemplateResult | null {
  const hasNews = state.notices.some((each) => each.until === 'stage' && each.message.id.startsWith('link'));
  if (!hasNews || !hasTypedSecret(state)) return null;
  const sign = (event: Event): void => {
    event.preventDefault();
    dispatch({ type: 'signLink', name: tidy(byId<HTMLInputElement>('name').value) });
  };
  return html`<form id="signature" @submit=${sign}>
    <input
      id="name"
      type="text"
      dir="auto"
      autocomplete="nickname"
      maxlength=${MAX_NAME_CHARACTERS}
      aria-label=${text('field.name')}
      placeholder=${text('field.name')}
      .value=${senderName(state)}
    />
    <button>${text('button.sign')}</button>
  </form>`;
}
