import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findStanding } from '../../../src/modes/daily/connect.ts';
import { addDays, FIRST_DAY } from '../../../src/modes/words/days.ts';
import { MAX_DAYS, mergeDays } from '../../../src/modes/words/record.ts';
import { loadRecord } from '../../../src/modes/words/saves.ts';
import { browserClock } from '../../../src/platform/clock.ts';
import { memoryDevice } from '../../device.ts';
import { openTab } from '../../tab.ts';

const date = (number) => addDays(FIRST_DAY, number);

test('only the newest days are kept', () => {
  const days = Object.fromEntries(
    Array.from({ length: MAX_DAYS }, (_, index) => [date(index), { offset: 0 }]),
  );
  const kept = Object.keys(mergeDays(days, { [date(MAX_DAYS)]: { offset: 0 } }));
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([MAX_DAYS, date(1), date(MAX_DAYS)]);
});

describe('a player', () => {
  const [LONDON, LOS_ANGELES, SYDNEY] = ['Europe/London', 'America/Los_Angeles', 'Australia/Sydney'];
  let device;
  beforeEach(() => {
    device = memoryDevice();
    vi.useFakeTimers({ toFake: ['Date'] });
  });
  async function open(zone, localTime, language = 'en') {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(new Date(localTime));
    device.time = Date.now();
    const tab = await openTab(device, { settings: { language } });
    Object.assign(tab.store.clock, { today: browserClock.today, offset: browserClock.offset });
    return tab.press('daily');
  }
  function standing({ saves, state, mode }) {
    const { played, won } = loadRecord(saves).tallies.classic;
    const { streak } = findStanding({ saves, state: { ...state, today: mode.day } });
    return { played, won, streak: streak?.args.streak ?? 0 };
  }
  const finish = (tab) => standing(tab.enter(tab.session.game.secret));
  const win = async (zone, localTime) => finish(await open(zone, localTime)).streak;

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });

  test('keeps a streak over a clock change and midnight in mid-round, and loses it by missing a day', async () => {
    expect(await win(LONDON, '2027-03-27T23:30')).toBe(1);
    const begun = await open(LONDON, '2027-03-28T23:59');
    const next = await open(LONDON, '2027-03-29T00:05');
    expect([begun.mode.day, next.mode.day]).toEqual(['2027-03-28', '2027-03-29']);
    expect([finish(begun).streak, finish(next).streak]).toEqual([2, 3]);
    expect(await win(LONDON, '2027-03-31T00:05')).toBe(1);
  });

  test('keeps it when a flight swallows a date, but not two', async () => {
    await win(LOS_ANGELES, '2027-01-09T09:00');
    const onBoard = await open(LOS_ANGELES, '2027-01-10T22:00');
    const landed = await open(SYDNEY, '2027-01-12T08:00');
    expect([finish(onBoard).streak, finish(landed).streak]).toEqual([2, 3]);
    await win(LOS_ANGELES, '2027-02-10T22:00');
    expect(await win(SYDNEY, '2027-02-13T08:00')).toBe(1);
  });

  test('plays a date that comes twice once, and the first finish stands', async () => {
    const first = await open(SYDNEY, '2027-01-12T09:00');
    const begun = first.session;
    const record = standing(first.send('giveUp').agree());
    expect(record).toEqual({ played: 1, won: 0, streak: 0 });
    const again = await open(LOS_ANGELES, '2027-01-12T07:00');
    expect([again.view.outcome, standing(again)]).toEqual(['lost', record]);
    // Even a copy of the round from before its end can't change that.
    again.send('start', { session: begun });
    expect(finish(again)).toEqual(record);
    expect(loadRecord(again.saves).used.en).toEqual([begun.game.secret]);
    expect((await open(LOS_ANGELES, '2027-01-12T07:00', 'fr')).view.stage).toBe(1);
  });

  test('is told that the day is played, where only the record has come to this device', async () => {
    await win(LONDON, '2027-01-12T09:00');
    device = memoryDevice({ 'hushword:record': device.items.get('hushword:record') });
    const tab = await open(LONDON, '2027-01-12T10:00');
    expect([tab.view.stage, tab.notices]).toEqual([0, ['daily.played']]);
  });

  test('is told when the language has no words', async () => {
    expect((await open(LONDON, '2027-01-12T10:00', 'hu')).notices).toEqual(['pick.noWords']);
  });
});
