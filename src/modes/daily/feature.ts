// Today's word: the same for everyone with that language, and played once.
import { message, type Message } from '../../messages/message.ts';
import { loadPart } from '../../platform/loadPart.ts';
import { control } from '../../play/mode.ts';
import { showsWaysIn } from '../../play/state.ts';
import type { Feature, Store } from '../../play/store.ts';
import { describeStreak, RECORD_DAYS } from '../words/days.ts';

declare module '../../play/actions.ts' {
  interface Actions {
    daily: { isFromLink?: true };
  }
}

export const daily: Feature = {
  load: loadPart(() => import('./page.ts')),
  modes: ['daily'],
  actions: ['daily'],
  controls: (store) =>
    showsWaysIn(store.state)
      ? [{ ...control('ways', { type: 'daily' }, 'button.daily'), icon: 'daily', note: describeToday(store) }]
      : [],
  readLink: (fragment) => (fragment === 'today' ? { type: 'daily', isFromLink: true } : null),
};

function describeToday({ saves, state: { options, today } }: Store): Message | undefined {
  const days = saves.peek(RECORD_DAYS)[0]?.days?.[options.language] ?? {};
  const streak = describeStreak(days, today) ?? undefined;
  if (!days[today]?.finish) return streak;
  const done = message('daily.done');
  return streak ? message('daily.pair', { first: done, second: streak }) : done;
}
