import { counterflow, directionOf, type Direction } from '../game/direction.ts';
import { LANGUAGES } from '../game/languages.ts';
import type { View } from '../game/view.ts';
import type { Writing } from './layout/tiles.ts';

/** In these scripts letters join or stack, so a row of tiles does not read as the word. */
export const JOINED_SCRIPT =
  /[^\P{L}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/u;

/** How typed tiles run: as their letters do, or as expected when they have none (blanks, digits, a masked secret). */
export function writingOf(slots: readonly (string | null)[], view: View, isMirrored: boolean): Writing {
  const shown = slots.map((slot) => slot ?? '');
  const text = shown.join('');
  const direction = /\p{L}/u.test(text) ? directionOf(text) : expectedDirection(view, isMirrored);
  return { slots, direction, counterflow: counterflow(shown, direction) };
}

/** The secret's direction. Before there is one, from the right if the interface or the game's language is. */
function expectedDirection({ stage, direction, language }: View, isMirrored: boolean): Direction {
  if (stage !== 0) return direction;
  return isMirrored ? 'rtl' : directionOf(LANGUAGES[language]?.alphabet ?? '');
}
