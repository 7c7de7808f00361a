import type { World } from '../../app/world.ts';
import { causeOf } from '../../messages/message.ts';

export const legacy = {} as World;

export type Store = World['game'] & { inBackground(work: Promise<unknown>): void };

export function storeOf({ game }: World): Store {
  return Object.assign(Object.create(game) as World['game'], {
    inBackground: (work: Promise<unknown>) =>
      void work.catch((error: unknown) => game.dispatch({ type: 'notify', message: causeOf(error) })),
  });
}
