import { tidy } from '../../game/letters/text.ts';
import type { State } from '../../play/state.ts';

/** Whether the computer can play the typed secret: it knows only English, without accents. Phones curl apostrophes. */
export function canGuess({ session, draft }: State): boolean {
  return session.game.options.language === 'en' && /^[ -~’]+$/.test(tidy(draft));
}
