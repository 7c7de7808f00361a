import { spell } from '../game/letters.ts';
import { characters } from '../game/text.ts';
import type { View } from '../game/view.ts';

/** The reveal's view and the one before it, with one slot for each character as it was typed: œ is not O and E. */
export function asTyped(view: View, before: View): { view: View; before: View } {
  const typed = characters(view.secret ?? '');
  let end = 0;
  const spans = typed.map((character) => [end, (end += spell(character, view.language).length)] as const);
  const inAll = (flags: readonly boolean[]): boolean[] =>
    spans.map((span) => flags.slice(...span).every(Boolean));
  const wasFound = inAll(before.found);
  return {
    view: { ...view, slots: typed, found: inAll(view.found), counterflow: inAll(view.counterflow) },
    before: {
      ...before,
      slots: typed.map((shown, index) => (wasFound[index] ? shown : null)),
      found: wasFound,
    },
  };
}
