// What the classroom's dialogs have in common.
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
