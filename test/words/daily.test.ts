import { afterEach, describe, expect, test, vi } from 'vitest';
import { dailyFor, recordRound } from '../../src/app/computerWords.ts';
import { loadRecord } from '../../src/saves/record.ts';
import { dateAt, FIRST_DAY, MAX_DAYS, mergeDays } from '../../src/words/days.ts';
import { savesOn } from '../saves/storage.ts';

const date = (number) => dateAt(Date.parse(FIRST_DAY) + number * 86_400_000, 0);

test('only the newest days are kept', () => {
  const days = Object.fromEntries(
    Array.from({ length: MAX_DAYS }, (_, index) => [date(index), { offset: 0 }]),
  );
  const kept = Object.keys(mergeDays(days, { [date(MAX_DAYS)]: { offset: 0 } }));
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([MAX_DAYS, date(1), date(MAX_DAYS)]);
});

describe('a player', () => {
  const [LONDON, LOS_ANGELES, SYDNEY] = ['Europe/London', 'America/Los_Angeles', 'Australia/Sydney'];
  let saves;
  function device() {
    saves = savesOn();
    vi.useFakeTimers({ toFake: ['Date'] });
  }
  function open(zone, localTime) {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(new Date(localTime));
    return dailyFor(saves, 'en');
  }
  const finish = ({ day, entry }, outcome = 'won', isNew = true) =>
    recordRound(
      saves,
      { rules: 'classic', language: 'en', secret: entry.word, outcome, guessCount: 5 },
      { day, par: null },
      isNew,
    ).args;
  const win = async (zone, localTime) => finish(await open(zone, localTime)).streak;

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });

  test('keeps a streak over a clock change and midnight in mid-round, and loses it by missing a day', async () => {
    device();
    expect(await win(LONDON, '2027-03-27T23:30')).toBe(1);
    const begun = await open(LONDON, '2027-03-28T23:59');
    const next = await open(LONDON, '2027-03-29T00:05');
    expect([begun.day, next.day]).toEqual(['2027-03-28', '2027-03-29']);
    expect([finish(begun).streak, finish(next).streak]).toEqual([2, 3]);
    expect(await win(LONDON, '2027-03-31T00:05')).toBe(1);
  });

  test('keeps it when a flight swallows a date, but not two', async () => {
    device();
    await win(LOS_ANGELES, '2027-01-09T09:00');
    const onBoard = await open(LOS_ANGELES, '2027-01-10T22:00');
    const landed = await open(SYDNEY, '2027-01-12T08:00');
    expect([finish(onBoard).streak, finish(landed).streak]).toEqual([2, 3]);
    await win(LOS_ANGELES, '2027-02-10T22:00');
    expect(await win(SYDNEY, '2027-02-13T08:00')).toBe(1);
  });

  test('plays a date that comes twice once, and the first finish stands', async () => {
    device();
    const first = await open(SYDNEY, '2027-01-12T09:00');
    expect(finish(first, 'won', false)).toEqual({ played: 0, won: 0, streak: 0 });
    finish(first, 'lost');
    expect(await open(LOS_ANGELES, '2027-01-12T07:00')).toEqual({ ...first, isPlayed: true });
    expect(finish(first)).toEqual({ played: 1, won: 0, streak: 0 });
    expect(loadRecord(saves).used.en).toEqual([first.entry.word]);
    expect([(await dailyFor(saves, 'fr')).isPlayed, await dailyFor(saves, 'xx')]).toEqual([false, null]);
  });
});
