// Fetches the day's word, and keeps the record of the days played.
import { message } from '../../messages/message.ts';
import { dataIn, isUnderWay } from '../../play/mode.ts';
import { readHeading } from '../../play/saveFormats.ts';
import { currentView } from '../../play/session.ts';
import type { Store } from '../../play/store.ts';
import { describeStreak } from '../words/days.ts';
import { withDay, withDayFinished } from '../words/record.ts';
import { changeRecord, fetchDay, hasJustEnded, loadRecord } from '../words/saves.ts';
import { chartDays, findResult, type Standing } from './contest.ts';
import { DAILY, dailySession, findComputer } from './mode.ts';

export function connectDaily(store: Store): void {
  const { saves, clock, dispatch } = store;
  store.addMode(DAILY);
  store.on('daily', ({ isFromLink }) => {
    if (isFromLink) dispatch({ type: 'linkRead' });
    return openDaily(store);
  });
  // A tab that wakes on a later day moves on to that day's word, unless the old one is half played.
  store.on('woken', ({ today }) => {
    const { session } = store.state;
    const day = dataIn(session, DAILY)?.day ?? today;
    return day < today && !isUnderWay(session, store.findMode(session.mode)) && openDaily(store);
  });
  store.watch((state, before) => {
    const data = dataIn(state.session, DAILY);
    if (!data || !hasJustEnded(state, before)) return;
    const view = currentView(state.session);
    const finish = { at: saves.now(), ...findResult(view, findComputer(state.session)) };
    const played = { offset: clock.offset(), finish };
    changeRecord(saves, (record) => withDayFinished(record, view, data.day, played));
    store.refresh();
  });
}

export function findStanding({ saves, state: { session, today } }: Store): Standing {
  const days = loadRecord(saves).days?.[session.game.options.language] ?? {};
  return { streak: describeStreak(days, today), bars: chartDays(days, findComputer(session) !== null) };
}

async function openDaily(store: Store): Promise<void> {
  const { saves, clock } = store;
  const { language } = store.state.options;
  const day = clock.today();
  const entry = await fetchDay(language, day);
  if (!entry) return store.notify(message('pick.noWords'));
  const known = loadRecord(saves).days?.[language]?.[day];
  if (!known) changeRecord(saves, (record) => withDay(record, language, day, { offset: clock.offset() }));
  const session = dailySession(language, day, entry);
  if (known?.finish && !readHeading(saves, session.id)) return store.notify(message('daily.played'));
  store.dispatch({ type: 'open', session });
}
