import type { Message } from '../../../messages/message.ts';
import type { Store } from '../../store.ts';
export function sendResult(_: Store, _name: string): Message | null {
  return null;
}
