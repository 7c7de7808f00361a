import blocked from 'virtual:blocked';
import type { Message } from '../messages/message.ts';
import { objectionTo } from '../solver/objection.ts';

export function objection(secret: string, language: string): Message | null {
  return objectionTo(secret, language, blocked);
}
