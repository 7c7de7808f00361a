// The part that makes and opens links, with its messages.
import messages from 'virtual:messages/links';
import { addEnglish } from './say.ts';

export * from '../platform/address.ts';

addEnglish(messages);
