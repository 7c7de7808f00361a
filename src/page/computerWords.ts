// The part with the computer's words and the player's record, and their messages.
import messages from 'virtual:messages/words';
import { addEnglish } from './say.ts';

export * from '../platform/computerWords.ts';

addEnglish(messages);
