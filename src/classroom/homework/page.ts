// Homework on the page: the dialogs that send her result and correct her name.
import { html } from 'lit-html';
import type { Message } from '../../messages/message.ts';
import { linkWith } from '../../modes/friend/link.ts';
import { problemLine, textInput } from '../../page/inputs.ts';
import { openDialog, primary } from '../../page/modal.ts';
import { text } from '../../platform/say.ts';
import { dataIn } from '../../play/mode.ts';
import type { Store } from '../../play/store.ts';
import { copyLink } from '../dialog.ts';
import { linkPanel } from '../lists/sharePage.ts';
import { makeHomework } from '../results/link.ts';
import type { World } from '../world.ts';
import { checkName } from './door.ts';
import { HOMEWORK, makeResult, type InHomework } from './mode.ts';

export function showHomework(world: World): void {
  const { store } = world;
  const findWork = (): InHomework | null => dataIn(store.state.session, HOMEWORK);
  store.on('sendResult', () => openResult(world, findWork()));
  store.on('editName', () => openName(store, findWork()?.pupil.name ?? ''));
}

function openResult(world: World, data: InHomework | null): void {
  if (!data) return;
  const { store, site } = world;
  const link = linkWith(makeHomework(makeResult(store.state.session, data)), site);
  const isScannable = link.isScannable && site !== null;
  const how = html`<p>${text(isScannable ? 'dialog.send.show' : 'dialog.send.how')}</p>`;
  let news: Message | null = null;
  const copy = async (isOffered?: Promise<boolean>): Promise<void> => {
    const said = await copyLink(world, link.url, 'send');
    if (said.id === 'dialog.share.copied' || !(await isOffered)) news = said;
    store.refresh();
  };
  openDialog(store, () => ({
    name: 'send',
    title: text('dialog.send.title'),
    body: linkPanel({ ...link, isScannable }, how, news, text('dialog.send.holds')),
    buttons: primary(text('button.copyLink'), true),
    onSubmit: () => void copy(),
  }));
  // Safari copies and shares only straight after a press, so nothing is awaited first.
  void copy(world.offerToShare(link.url));
}

function openName(store: Store, current: string): void {
  let name = current;
  let problem: Message | null = null;
  const close = openDialog(store, () => ({
    name: 'name',
    title: text('door.rename'),
    body: [textInput(text('field.name'), name, (typed) => (name = typed)), problemLine(problem)],
    buttons: primary(text('dialog.save')),
    onSubmit() {
      problem = checkName(name);
      store.dispatch({ type: 'rename', name });
      if (!problem) close();
    },
  }));
}
