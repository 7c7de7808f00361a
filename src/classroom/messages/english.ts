// The library's English for the classroom's messages and the game's.
import { createEnglish } from '../../messages/english.ts';
import type { Say } from '../../messages/message.ts';
import texts from './en.json' with { type: 'json' };

export const inEnglish: Say = createEnglish(texts);
