// Set homework: a list's link and QR code.
import { html } from 'lit-html';
import { message } from '../../messages/message.ts';
import { button } from '../../page/dom.ts';
import { row } from '../../page/inputs.ts';
import { primary, type Contents } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import type { Classroom } from '../connect.ts';
import { copyLink, copyNews, linkPanel } from '../linkPage.ts';
import { downloadList, type Assignment } from './share.ts';
import type { WordList } from './wordList.ts';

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
  const copy = (): void => void (url && copyLink(url).then((news) => places.set({ copied: news })));
  const note = message('dialog.share.notEncrypted');
  const panel = linkPanel({ ...link, warnings: [...warnings, ...leftOut] }, intro, note);
  const copied = copyNews(places.state.copied);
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
        buttons: [copied, file, url && primary(text('button.copyLink'), true)],
        onSubmit: copy,
      }
    : {
        ...common,
        body: [lead, panel],
        buttons: [copied, url && copyButton],
        onSubmit: () => places.print(list),
      };
}
