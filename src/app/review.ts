// Keeps the first screen's count of due words true.
import { dueOn, type Card } from '../review/schedule.ts';
import { PRACTICE_PLACE } from '../saves/practiceFormat.ts';
import type { Services } from './world.ts';

/** Gives what to call whenever the date may have changed. */
export function countDue({ game, saves, today }: Pick<Services, 'game' | 'saves' | 'today'>): () => void {
  const load = (): readonly Card[] => saves.load(PRACTICE_PLACE)?.cards ?? [];
  let cards = load();
  const recount = (): void => {
    const count = dueOn(cards, today()).length;
    if (count !== game.state.due) game.dispatch({ type: 'due', count });
  };
  saves.onChange(PRACTICE_PLACE.key, () => {
    cards = load();
    recount();
  });
  recount();
  return recount;
}
