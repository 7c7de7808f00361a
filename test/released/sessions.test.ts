// Each saved game is opened as a player would open it, so these hold however sessions come to be stored.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { savedLists } from '../../src/classroom/lists/saves.ts';
import { playedWords } from '../../src/classroom/results/matches.ts';
import { savedPractice } from '../../src/classroom/review/saves.ts';
import { loadRecord } from '../../src/modes/words/saves.ts';
import { makeSave, parseSave } from '../../src/platform/format.ts';
import { loadSettings } from '../../src/play/settings.ts';
import { inEnglish } from '../../src/classroom/messages/english.ts';
import { giveName, openClassroom } from '../classroom/tab.ts';
import { memoryDevice } from '../device.ts';
import { jsonOf } from './fixtures.ts';
import { FIRST, SECOND } from './sessions/earlier.ts';
import { LISTS } from './sessions/homework.ts';
import { ROUNDS } from './sessions/rounds.ts';
import { MATCHES } from './sessions/teams.ts';

const THIRD = { ...ROUNDS, ...MATCHES, ...LISTS };
const EXPECTED = { '30f3371': FIRST, '3ba813d': SECOND, '96d1982': THIRD };
const LINKS = jsonOf('96d1982/links.json');

const oldKeys = ({ items }) =>
  [...items.keys()].filter((key) => /^hushword:(play|round|match-words)/.test(key));

const atNoon = (items) => Object.assign(memoryDevice(items), { time: Date.UTC(2026, 11, 25, 12) });

function openOn(device, tab = {}, choices = {}) {
  const usual = { tab: memoryDevice(tab), query: '?lang=es', isPreloaded: false, say: inEnglish };
  return openClassroom(device, {}, { ...usual, ...choices });
}

/** Without `tab`, it is a new tab on that device. Nothing may be set aside or complained of. */
async function open({ device = {}, tab = {} }, choices = {}) {
  const opened = await openOn(atNoon(device), tab, choices);
  expect([opened.notices, opened.state.question, opened.saves.setAside()]).toEqual([[], null, []]);
  return opened;
}

/** A released session as it is now held: with an id, a match's dealt words only, and a run's best score. */
function upToDate({ shown: _shown, ended: _ended, link, ...session }) {
  const { kind, match, deal, best } = session.mode;
  // Matches are no longer shuffled or given a scene. The dealt order is in the match, and the scene in the session.
  const { unsaved: _, isShuffled: _order, scene: _scene, ...dealt } = deal ?? {};
  const mode = {
    ...session.mode,
    ...(deal && { deal: dealt }),
    ...(kind === 'teams' && {
      match: { ...match, entries: match.entries && match.entries.slice(0, match.rounds) },
    }),
    ...(kind === 'run' && {
      id: expect.any(String),
      best: best ?? expect.any(Number),
      isOver: best !== undefined,
    }),
  };
  return { ...session, id: link ?? expect.any(String), mode };
}

const expectedSession = (release, name) => upToDate(EXPECTED[release][name]);

/** Homework waits at its door for a name. The computer begins to think at once, which is no part of what was saved. */
function played({ session }) {
  if (session.mode.kind === 'door') {
    const { game, ...left } = session.mode.left;
    return { ...session, game, mode: { ...session.mode.list, ...left } };
  }
  const { thought: _thought, isReady: _isReady, ...mode } = session.mode;
  return { ...session, mode };
}

describe.each(Object.keys(EXPECTED))('a tab of %s', (release) => {
  const stored = jsonOf(`${release}/sessions.json`);

  test.each(Object.keys(stored))('reloads whole: %s', async (name) => {
    expect(played(await open(stored[name]))).toEqual(expectedSession(release, name));
  });
});

describe.each([
  ['3ba813d', ['homeworkDone']],
  [
    '96d1982',
    [
      'runReveal',
      'runEnd',
      'dailyDone',
      'rallySendBack',
      'rallyStoppedFirstScreen',
      'teamsClosed',
      'homeworkSent',
    ],
  ],
])('a new tab on a device of %s', (release, finished) => {
  const stored = jsonOf(`${release}/sessions.json`);

  const names = Object.keys(stored).filter((name) => ![...finished, 'homeworkEndedEarly'].includes(name));

  test.each(names)('continues: %s', async (name) => {
    const session = expectedSession(release, name);
    const settings = { lives: session.nextLives ?? session.game.options.lives };
    const tab = await open({ device: stored[name].device }, { settings });
    const { id } = tab.state.games.find((each) => played({ session: each }).mode.kind === session.mode.kind);
    expect(played(await tab.send('continue', { id }).settle())).toEqual(session);
    expect([...tab.device.items.keys()].join()).not.toMatch(/hushword:play|fresh:/);
  });

  test.each(finished)('is offered nothing: %s', async (name) => {
    expect((await open({ device: stored[name].device })).offer).toBeNull();
  });
});

describe('a game of 96d1982', () => {
  const stored = jsonOf('96d1982/sessions.json');

  const HER_END = [2, 'Ana · Week 3', '', null, '3 of 4 words spelt right first time'];
  const NOW = {
    homeworkEndedEarly: [1, 'Week 3, word 2 of 4', 'The letter X is not in the secret word.', null],
    homeworkUnsent: HER_END,
    homeworkSent: HER_END,
  };

  test.each(Object.keys(stored))('looks as it did, after any name that it needs: %s', async (name) => {
    const tab = await open(stored[name]);
    if (tab.mode.kind === 'door') await giveName(tab.send('configure', { change: { name: 'Ana' } }));
    const { stage, banner, message, next, isEnd, headline } = tab.screen;
    const verdict = isEnd ? [inEnglish(headline)] : [];
    expect([stage, inEnglish(banner), inEnglish(message), next, ...verdict]).toEqual(
      NOW[name] ?? THIRD[name].shown,
    );
  });

  test.each(['homework', 'homeworkUnsent', 'homeworkSecondTry'])(
    'goes to the first name only, with its id and try: %s',
    async (name) => {
      const tab = await giveName(await open(stored[name]), 'Ben');
      const { game, mode } = LISTS[name];
      const { isSent: _, ...rest } = mode;
      expect([tab.session.game, tab.mode]).toEqual([
        game,
        { ...rest, pupil: { id: mode.player.id, name: 'Ben' } },
      ]);
      // A tab that slept through it still has the old save.
      const stale = await giveName(await openOn(tab.device, stored[name].tab), 'Cleo');
      expect(stale.mode).toMatchObject({ match: { results: [] }, player: { tryNumber: 1 } });
      expect(stale.mode.player.id).not.toBe(mode.player.id);
    },
  );

  test('gives a result that was finished and sent to no other name', async () => {
    expect((await giveName(await open(stored.homeworkSent), 'Cleo')).mode.match.results).toEqual([]);
  });

  test.each([
    ['dailyDone', 'today'],
    ['rallyFirst', LINKS.from],
    ['rally', LINKS.rally],
    ['homework', LINKS.both],
    ['homeworkSpellOnly', LINKS.spell],
    ['homeworkSent', LINKS.both],
  ])('is found again by its link: %s', async (name, link) => {
    const tab = await open({ device: stored[name].device }, { query: '' });
    expect(played(await tab.follow(link))).toEqual(expectedSession('96d1982', name));
  });

  test('goes on by Continue with the word at which homework was ended early', async () => {
    const tab = await giveName(await (await open({ device: stored.homeworkEndedEarly.device })).resume());
    const { before, match } = LISTS.homeworkEndedEarly.mode;
    expect([tab.session.game, tab.mode.match]).toEqual([before.game, { ...match, rounds: 4 }]);
  });

  test('has its last word’s note taken back by Undo', async () => {
    const tab = await (await open(stored.teamsSaved)).press('undo');
    const { saves } = await tab.press('undo');
    const played = playedWords(saves, 'week3').map(({ word }) => word);
    expect([played, savedPractice(saves)]).toEqual([['niño'], { cards: [] }]);
  });
});

test('homework that was ended early in 3ba813d goes on by its link', async () => {
  const { device } = jsonOf('3ba813d/sessions.json').homeworkDone;
  const tab = await giveName(await (await open({ device })).follow(jsonOf('3ba813d/links.json').spoken));
  expect([tab.banner, tab.session.game.secret]).toEqual(['Week 3, word 4 of 4', 'sol']);
  expect(tab.mode.match.results).toEqual(SECOND.homeworkDone.mode.match.results);
});

test.each([
  ['twoPlayers', { kind: 'plain' }],
  ['picked', { kind: 'run', played: 0, candidates: null }],
  ['tricky', { kind: 'run', candidates: expect.any(Array) }],
  ['guessing', { kind: 'computer' }],
])('a round that the site of 30f3371 wrote opens with its mode and message: %s', async (name, mode) => {
  const { save, message } = jsonOf('30f3371/rounds-v1.json')[name];
  const tab = await open({ tab: { 'hushword:round': save } }, { query: '' });
  expect(tab.mode).toMatchObject(mode);
  expect([tab.view.stage, inEnglish(tab.screen.message)]).toEqual([1, message]);
});

test('all that the site of 30f3371 stored in a match opens whole', async () => {
  const { local, session } = jsonOf('30f3371/saves-v1.json');
  const { mode, saves } = await open({ device: local, tab: session }, { query: '' });
  const entries = [
    { word: 'cat', clue: 'It purrs' },
    { word: 'dog', clue: 'It barks' },
  ];
  expect(mode).toMatchObject({ kind: 'teams', match: { rounds: 2, entries } });
  expect(loadSettings(saves)).toEqual({ scene: 'balloons' });
  expect(savedLists(saves)).toMatchObject([{ name: 'Pets', entries }]);
  expect(loadRecord(saves).tallies.classic).toMatchObject({ played: 1, won: 0 });
});

describe('moving the saves of 96d1982', () => {
  const stored = jsonOf('96d1982/sessions.json');
  const format = { version: 1, isScrambled: true, schema: v.any(), migrations: {} };
  const read = (name, prefix) =>
    parseSave(format, Object.entries(stored[name].device).find(([key]) => key.startsWith(prefix))[1]).data;
  const copyOf = (name) => read(name, 'hushword:play:');
  const written = (id, copy, words) => ({
    [`hushword:play:${id}`]: makeSave(format, copy),
    ...(words && { [`hushword:play-words:${id}`]: makeSave(format, words) }),
  });
  const kinds = (tab) => tab.state.games.map(({ mode }) => mode.kind);

  test('keeps every round, and every match on one list', async () => {
    const words = read('teamsSaved', 'hushword:play-words:');
    const device = {
      ...written('a', copyOf('twoPlayers')),
      ...written('b', copyOf('twoPlayersPhrase')),
      ...written('c', copyOf('teamsSaved'), words),
      ...written('d', copyOf('teamsSpelling'), words),
    };
    const { games } = (await open({ device })).state;
    expect(games.map(({ game }) => game.secret).sort()).toEqual(['gato', 'hello world', 'mariposa', 'niño']);
  });

  test('makes one game of a tab’s save and its copy', async () => {
    const tab = await open(stored.teamsSaved);
    expect(kinds(await openOn(tab.device))).toEqual(['teams']);
  });

  test('keeps an unsent result that only the tab’s closed end screen holds', async () => {
    const tab = await open({ tab: stored.practice.tab });
    const { games } = (await openOn(tab.device)).state;
    expect(games.map((session) => played({ session }))).toEqual([
      upToDate(LISTS.practice),
      upToDate(LISTS.practice.ended),
    ]);
  });

  test('keeps a rally that was stopped before one was sent back', async () => {
    const { game, mode } = ROUNDS.rallySendBack;
    const copy = copyOf('twoPlayers');
    const session = { ...copy.session, ended: { game, mode: { ...mode, kind: 'inRally' }, link: null } };
    const tab = await open({ device: written('a', { ...copy, session }) });
    expect(tab.state.games.map((each) => each.mode)).toEqual([{ kind: 'plain' }, mode]);
  });

  test('leaves the end of a match on show in its tab, and offers it in no other', async () => {
    const { session } = copyOf('teamsPractice');
    const [copy, words] = [{ session: session.ended, time: 1 }, session.ended.mode.deal.unsaved];
    const tab = await open({
      device: written('a', copy, words),
      tab: {
        'hushword:round': makeSave({ ...format, version: 2 }, { ...copy, id: 'a', query: '?lang=es' }),
        'hushword:match-words': makeSave(format, words),
      },
    });
    expect(inEnglish(tab.screen.headline)).toBe('Owls wins!');
    expect((await openOn(tab.device)).offer).toBeNull();
  });

  test.each(['twoPlayers', 'teamsSaved', 'homework'])('waits for room, and plays on: %s', async (name) => {
    const device = Object.assign(atNoon(stored[name].device), { room: 0 });
    const first = await openOn(device, stored[name].tab);
    expect(played(first)).toEqual(expectedSession('96d1982', name));
    expect(oldKeys(device)).toEqual(oldKeys(memoryDevice(stored[name].device)));
    const { kind } = first.mode;
    if (kind === 'door') await giveName(first);
    const { game } = first.enter('q').session;
    first.close();
    const again = await openOn(device, Object.fromEntries(first.storage.items));
    expect(again.session.game).toEqual(game);
    device.room = Infinity;
    expect(kinds(await openOn(device))).toEqual([kind]);
    expect(oldKeys(device)).toEqual([]);
  });

  test('keeps only the dealt words of 22 matches on a long list', async () => {
    const filler = Array.from({ length: 3000 }, (_, index) => ({ word: 'otter', clue: `Clue ${index}` }));
    const words = [...read('teamsSaved', 'hushword:play-words:'), ...filler];
    const copies = Array.from({ length: 22 }, (_, id) => written(id, copyOf('teamsSaved'), words));
    const device = atNoon(Object.assign({}, ...copies));
    device.room = device.used() + 5000;
    expect(device.room).toBeGreaterThan(2_000_000);
    expect((await openOn(device)).state.games).toHaveLength(22);
    expect(device.used()).toBeLessThan(50_000);
  });

  test.each([
    ['twoPlayers', 'mariposa'],
    ['rally', 'luna'],
  ])('lets no stale tab bring back a game that was finished since: %s', async (name, secret) => {
    const other = await (await open({ device: stored[name].device })).resume();
    await other.enter(secret).send('home').enter('sol', 'sol').settle();
    const stale = await openOn(other.device, stored[name].tab);
    expect([stale.view.stage, stale.session.game.secret]).toEqual([2, secret]);
    expect((await openOn(other.device)).offer).toBeNull();
  });

  test('sets aside a save whose mode is damaged', async () => {
    const copy = copyOf('run');
    const session = { ...copy.session, mode: { ...copy.session.mode, played: 'two' } };
    const tab = await openOn(atNoon(written('a', { ...copy, session })));
    expect(tab.notices).toEqual(['storage.damaged']);
    expect(tab.saves.setAside().map(({ key }) => key)).toEqual(['hushword:play:a']);
  });
});
