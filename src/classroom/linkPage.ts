// A link to hand out: as text to copy, and as a QR code.
import { html, type TemplateResult } from 'lit-html';
import { message, type Message } from '../messages/message.ts';
import type { Link } from '../modes/friend/link.ts';
import { button } from '../page/dom.ts';
import { labelled, remark, selectAll } from '../page/inputs.ts';
import { openDialog, primary } from '../page/modal.ts';
import { say, text } from '../platform/say.ts';
import { copy, offerToShare } from '../platform/sharing.ts';
import type { Store } from '../play/store.ts';
import { qrCode } from './qrCode.ts';
import type { Handout } from './world.ts';

/** `intro` goes above the link, and `note` below. */
export function linkPanel(
  { url, isScannable, warnings }: Link,
  intro: unknown,
  note?: Message,
): TemplateResult {
  const field = (id: string): TemplateResult =>
    html`<input id=${id} readonly dir="ltr" .value=${url} @focus=${selectAll} />`;
  return html`<div class="beside">
    ${url && isScannable ? qrCode(url) : null}
    <div class="stack">
      ${intro} ${url && [labelled(text('dialog.share.link'), field), note && remark(say(note))]}
      ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
    </div>
  </div>`;
}

/** It goes among the dialog's buttons, which stay in view where a phone has to scroll past the code. */
export function copyNews(news: Message | null): TemplateResult {
  return html`<p class="copied" aria-live="polite">${news && say(news)}</p>`;
}

/** Gives what came of it. If the browser won't copy, the link's field is selected. */
export async function copyLink(url: string): Promise<Message> {
  if (await copy(url)) return message('dialog.share.copied');
  document.querySelector<HTMLElement>('dialog.share [readonly]')?.focus();
  return message('dialog.share.copyYourself');
}

export function openHandout(store: Store, { title, link, intro, note, download, isUrgent }: Handout): void {
  const { url } = link;
  let news: Message | null = null;
  const copyAndTell = async (isOffered?: Promise<boolean>): Promise<void> => {
    const said = url ? await copyLink(url) : null;
    if (said?.id === 'dialog.share.copied' || !(await isOffered)) news = said;
    store.refresh();
  };
  openDialog(store, () => ({
    name: 'share',
    title: text(title),
    body: linkPanel(link, intro && html`<p>${say(intro)}</p>`, note),
    buttons: [
      copyNews(news),
      download && button(text('dialog.share.download'), download),
      url && primary(text('button.copyLink'), true),
    ],
    onSubmit: () => void copyAndTell(),
  }));
  // Safari copies and shares only straight after a press, so nothing is awaited first.
  if (url && isUrgent) void copyAndTell(offerToShare(url));
}
