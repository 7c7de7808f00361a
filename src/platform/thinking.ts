import blocked from 'virtual:blocked';
import type { Facts } from '../game/view.ts';
import type { Message } from '../messages/message.ts';
import type { Thought } from '../solver/knowledge.ts';
import { objectionTo } from '../solver/objection.ts';
import { callWorker } from './worker.ts';

export const think = callWorker<Facts, Thought>(
  () => new Worker(new URL('./thinking.worker.ts', import.meta.url), { type: 'module' }),
);

export function objection(secret: string, language: string): Message | null {
  return objectionTo(secret, language, blocked);
}
