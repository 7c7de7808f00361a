// The pupil's end of homework: a link that carries the result back.
import { html } from 'lit-html';
import { MAX_NAME_CHARACTERS } from '../../../game/match.ts';
import { tidy } from '../../../game/text.ts';
import { homeworkOf, isNameTooLong, makeHomework } from '../../../links/homework.ts';
import { message, type Message } from '../../../messages/message.ts';
import { endedMatchOf } from '../../../play/modes/matchMode.ts';
import { copy, offerToShare } from '../../../platform/clipboard.ts';
import { linkWith } from '../../../links/address.ts';
import { say, text } from '../../../platform/say.ts';
import { legacy, type Store } from '../legacyStore.ts';
import { openDialog, primary, renderDialogs } from '../dialog.ts';
import { remark } from '../inputs.ts';
import { linkField } from '../share.ts';

/** Gives the reason if nothing can be sent. */
export function sendResult(store: Store, typed: string): Message | null {
  const ended = endedMatchOf(store.state.session);
  const name = tidy(typed);
  if (ended?.attempt === undefined) return message('dialog.send.notHomework');
  if (name === '') return message('dialog.send.noName');
  if (isNameTooLong(name)) return message('dialog.send.longName', { limit: MAX_NAME_CHARACTERS });
  store.dispatch({ type: 'configure', change: { name } });
  showLink(store, makeHomework(homeworkOf(ended.match, ended.name ?? '', name, ended.attempt)));
  return null;
}

function showLink(store: Store, fragment: string): void {
  let outcome: Message | null = null;
  const { url, warnings } = linkWith(fragment, legacy.site);

  // Safari copies and shares only straight after a press, so nothing is awaited first.
  const handOver = async (isShared: Promise<boolean> | false): Promise<void> => {
    const isCopied = await copy(url);
    if (isCopied) outcome = message('dialog.share.copied');
    else if (!(await isShared)) {
      outcome = message('dialog.share.copyYourself');
      document.querySelector<HTMLElement>('dialog.send input')?.focus();
    }
    renderDialogs();
  };
  store.inBackground(handOver(offerToShare(url)));
  openDialog({
    name: 'send',
    contents: () => ({
      title: text('dialog.send.title'),
      body: html`<p>${text('dialog.send.how')}</p>
        ${linkField(url)} ${remark(text('dialog.send.holds'))}
        ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
        <p aria-live="polite">${outcome && say(outcome)}</p>`,
      buttons: primary(text('button.copyLink'), true),
    }),
    onSubmit() {
      store.inBackground(handOver(false));
      return false;
    },
  });
}
