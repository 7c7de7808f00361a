import type { Facts } from '../game/view.ts';
import type { Thought } from '../solver/knowledge.ts';
import { callWorker } from './worker.ts';

export const think = callWorker<Facts, Thought>(
  () => new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' }),
);
