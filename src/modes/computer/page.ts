// The solver runs in a worker, so that the page stays responsive while it thinks.
import type { Facts } from '../../game/view.ts';
import { addDrawing } from '../../page/panels.ts';
import { pause } from '../../platform/clock.ts';
import { callWorker } from '../../platform/worker.ts';
import { dataIn } from '../../play/mode.ts';
import type { Store } from '../../play/store.ts';
import { connectComputer } from './connect.ts';
import { drawComputer } from './drawing.ts';
import { COMPUTER } from './mode.ts';
import type { Thought } from './solver/knowledge.ts';

export function start(store: Store): void {
  const think = callWorker<Facts, Thought>(
    () => new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' }),
  );
  connectComputer(store, think, pause);
  addDrawing(() => {
    const data = dataIn(store.state.session, COMPUTER);
    return data && { scene: (pen, frame, box) => drawComputer(pen, frame, box, data.thought) };
  });
}
