// What the classroom's dialogs have in common.
import { message, type Message } from '../messages/message.ts';
import type { World } from './world.ts';

/** A state that is drawn again whenever it is set. */
export class Dialog<State> {
  state: State;
  protected readonly world: World;

  constructor(world: World, state: State) {
    this.world = world;
    this.state = state;
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.world.store.refresh();
  }
}

/** Gives what came of it. If the browser won't copy, the link's field in that dialog is selected. */
export async function copyLink(world: World, url: string, dialog: string): Promise<Message> {
  if (await world.copy(url)) return message('dialog.share.copied');
  world.focus(`dialog.${dialog} [readonly]`);
  return message('dialog.share.copyYourself');
}
