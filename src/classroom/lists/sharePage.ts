// A link to show: as text to copy, and as a QR code.
import { html, type TemplateResult } from 'lit-html';
import type { Message } from '../../messages/message.ts';
import type { Link, Shared } from '../../modes/friend/link.ts';
import { button } from '../../page/dom.ts';
import { labelled, remark, row, selectAll } from '../../page/inputs.ts';
import { primary, type Contents } from '../../page/modal.ts';
import { say, text } from '../../platform/say.ts';
import type { Classroom } from '../connect.ts';
import { qrCode } from '../qrCode.ts';
import { downloadList, downloadSecret, type Assignment } from './share.ts';
import type { WordList } from './wordList.ts';

/** A link as text, with its QR code while that fits. `intro` goes above it, and `note` below. */
export function linkPanel(
  { url, isScannable, warnings }: Link,
  intro: unknown,
  news: Message | null,
  note: string | null = null,
): TemplateResult {
  const field = (id: string): TemplateResult =>
    html`<input id=${id} readonly dir="ltr" .value=${url} @focus=${selectAll} />`;
  return html`<div class="beside">
    ${url && isScannable ? qrCode(url) : null}
    <div class="stack">
      ${intro} ${url && [labelled(text('dialog.share.link'), field), note && remark(note)]}
      ${warnings.map((warning) => html`<p class="problem">${say(warning)}</p>`)}
      <p aria-live="polite">${news && say(news)}</p>
    </div>
  </div>`;
}

/** The warnings of a link that leads only to this computer. */
const UNREACHABLE: readonly string[] = ['link.onlyHere', 'link.noSite'];

/** Where the link can't reach pupils, paper and the file come first. */
export function homeworkPanel(
  { world, places }: Classroom,
  list: WordList,
  { shared, link, leftOut }: Assignment,
): Contents {
  const { url } = link;
  const warnings = link.warnings.filter(({ id }) => !UNREACHABLE.includes(id));
  const isReachable = warnings.length === link.warnings.length;
  const about = text('dialog.share.count', { count: shared.entries.length });
  const intro = html`<h3><bdi>${list.name}</bdi></h3>
    <p>${[about, text(`task.${shared.task ?? 'guess'}`)].join(' ')}</p>`;
  const copy = (): void => void (url && places.copy(url));
  const note = text('dialog.share.notEncrypted');
  const panel = linkPanel({ ...link, warnings: [...warnings, ...leftOut] }, intro, places.state.copied, note);
  const file = button(text('dialog.share.download'), () => downloadList(world, list));
  const lead = html`<div class="warning stack">
    <p>${text('dialog.homework.unreachable')}</p>
    ${row(primary(text('dialog.list.print'), true), file)}
  </div>`;
  const copyButton = button(text('button.copyLink'), copy);
  const common = { name: 'share', title: text('dialog.list.homework') };
  return isReachable
    ? {
        ...common,
        body: panel,
        buttons: [file, url && primary(text('button.copyLink'), true)],
        onSubmit: copy,
      }
    : { ...common, body: [lead, panel], buttons: url && copyButton, onSubmit: () => places.print(list) };
}

/** For a browser that would not copy a secret's link by itself. */
export function secretPanel({ world, places }: Classroom, shared: Shared, link: Link): Contents {
  const { url } = link;
  return {
    name: 'share',
    title: text('dialog.share.secret'),
    body: linkPanel(link, null, places.state.copied, text('dialog.share.notEncrypted')),
    buttons: [
      button(text('dialog.share.download'), () => downloadSecret(world, shared)),
      url && primary(text('button.copyLink'), true),
    ],
    onSubmit: () => void (url && places.copy(url)),
  };
}
