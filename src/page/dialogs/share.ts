// A link to show: as text to copy, and as a QR code.
import { generate } from 'lean-qr';
import { html, type TemplateResult } from 'lit-html';
import type { Shared } from '../../links/invitation.ts';
import { makeCsv } from '../../lists/csv.ts';
import { message, type Message } from '../../messages/message.ts';
import type { WordList } from '../../lists/wordList.ts';
import { copy } from '../../platform/clipboard.ts';
import { download } from '../../platform/download.ts';
import { keepSentList } from '../../saves/results.ts';
import { button } from '../dom.ts';
import { makeLink } from '../../links/address.ts';
import { say, text } from '../../platform/say.ts';
import { legacy, type Store } from './legacyStore.ts';
import { openDialog, primary, renderDialogs } from './dialog.ts';
import { labelled, remark, selectAll } from './inputs.ts';

export function linkField(url: string): TemplateResult {
  return labelled(
    text('dialog.share.link'),
    (id) => html`<input id=${id} readonly dir="ltr" .value=${url} @focus=${selectAll} />`,
  );
}

export function downloadList({ name, language, entries }: Omit<WordList, 'id'>): void {
  download(`${name}.csv`, makeCsv(entries, { name, language }), 'text/csv');
}

export function openShare(store: Store, shared: Shared, about: readonly Message[] = []): void {
  const { url, isScannable, warnings } = makeLink(shared, legacy.site);
  const { name, options, entries } = shared;
  // Results come back without the words, and the list may have been edited by then.
  if (url !== null && name !== null) keepSentList(legacy.saves, { name, options, entries });
  const code = url !== null && isScannable ? qrCode(url) : null;
  const title = (): string =>
    shared.name === null ? text('dialog.share.secret') : shared.name || text('dialog.share.list');
  let outcome: Message | null = null;

  const copyLink = async (): Promise<void> => {
    const isCopied = await copy(url ?? '');
    outcome = message(isCopied ? 'dialog.share.copied' : 'dialog.share.copyYourself');
    renderDialogs();
    if (!isCopied) document.querySelector<HTMLElement>('dialog.share input')?.focus();
  };
  openDialog({
    name: 'share',
    contents: () => ({
      title: title(),
      isOwnTitle: Boolean(name),
      body: html`<div class="beside">
        ${code}
        <div class="stack">
          <p>${about.map(say).join(' ') || null}</p>
          ${url && [linkField(url), remark(text('dialog.share.notEncrypted'))]}
          ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
          <p aria-live="polite">${outcome && say(outcome)}</p>
        </div>
      </div>`,
      buttons: [
        button(text('dialog.share.download'), () =>
          downloadList({ name: title(), language: shared.options.language, entries: shared.entries }),
        ),
        url && primary(text('button.copyLink'), true),
      ],
    }),
    onSubmit() {
      store.inBackground(copyLink());
      return false;
    },
  });
}

/** Black on white in both schemes, because some scanners read nothing else. */
function qrCode(url: string): HTMLElement {
  const canvas = document.createElement('canvas');
  canvas.className = 'qr';
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', text('dialog.share.qr'));
  generate(url).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}
