// The dialog that sends a class's results on as one link or file. A pupil may open it, so it shows no name or score.
import { html } from 'lit-html';
import { message, type Message, type PlainId } from '../../messages/message.ts';
import { button } from '../../page/dom.ts';
import { openDialog, primary } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import { copyLink } from '../dialog.ts';
import { linkPanel } from '../lists/sharePage.ts';
import type { World } from '../world.ts';
import { makeClassFile, makeClassLink } from './linksInText.ts';

export function openSendAll(world: World, title: PlainId, name: string, fragments: readonly string[]): void {
  const link = makeClassLink(fragments, world.site);
  let news: Message | null = null;

  async function copy(): Promise<void> {
    news = await copyLink(world, link.url, 'send-all');
    world.store.refresh();
  }

  function downloadFile(): void {
    const fileName = text('dialog.results.fileName', { name: name || message('dialog.share.list') });
    world.download(`${fileName}.txt`, makeClassFile(fragments, world.site), 'text/plain');
  }

  openDialog(world.store, () => ({
    name: 'send-all',
    title: text(title),
    body: linkPanel(link, html`<p>${text('handIn.all.how', { count: fragments.length })}</p>`, news),
    buttons: [button(text('dialog.share.download'), downloadFile), primary(text('button.copyLink'), true)],
    onSubmit: () => void copy(),
  }));
}
