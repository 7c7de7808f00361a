import { describe, expect, test } from 'vitest';
import { saveList } from '../../src/classroom/lists/saves.ts';
import { savedPractice } from '../../src/classroom/review/saves.ts';
import { inEnglish } from '../../src/classroom/messages/english.ts';
import { newSetup, startFromSetup, toMatchConfig } from '../../src/modes/teams/setup.ts';
import { fetchPool } from '../../src/modes/words/saves.ts';
import { OPTIONS } from '../tab.ts';
import { openClassroom } from './tab.ts';

const entries = ['cat', 'dog', 'hen', 'pig', 'fox'].map((word) => ({ word }));
const FARM = { id: '', name: 'Farm', language: 'en', task: 'guess', entries };
const listWords = ({ mode: { match } }) => match.entries.slice(0, match.rounds).map(({ word }) => word);
const playOut = (tab) => listWords(tab).forEach((word) => tab.enter(word, ''));

const firstSetup = ({ state }, source = 'builtIn', options = OPTIONS) =>
  newSetup(source, options, state.settings);

const start = (tab, setup) => startFromSetup(tab.store, setup, inEnglish, () => true);

async function started(
  { list = null, source = 'builtIn', language = 'en', rules = 'classic', ...change } = {},
  opened = null,
) {
  const tab = opened ?? (await openClassroom());
  const options = { ...OPTIONS, language, rules };
  if (list) tab.world.dialogs.playInClass(list);
  await start(tab, {
    ...(list ? tab.places.state.place.setup : firstSetup(tab, source, options)),
    ...change,
  });
  return tab;
}

/** Reloads at the match's end, and asks for a rematch. */
async function rematchLater(tab) {
  const reloaded = await tab.reload();
  return reloaded.press('rematch');
}

describe('setup', () => {
  const inSpanish = ({ args }) => `Equipo ${args.number}`;
  const teamNames = (tab) => toMatchConfig(firstSetup(tab), inSpanish).names;

  test('only a chosen name is kept, and the others follow the language', async () => {
    const tab = await started({ list: { ...FARM, id: 'a' }, names: [' Owls ', null] });
    expect(tab.mode).toMatchObject({ listId: 'a', match: { players: ['Owls', 'Team 2'], rounds: 4 } });
    expect(tab.state.settings.teams).toEqual(['Owls', '']);
    expect(teamNames(tab)).toEqual(['Owls', 'Equipo 2']);
  });

  test('a usual name that a release saved follows the language too', async () => {
    const tab = await openClassroom();
    tab.send('configure', { change: { teams: ['Team 1', 'الفريق 2', 'Team 7'] } });
    expect(teamNames(tab)).toEqual(['Equipo 1', 'Equipo 2', 'Team 7']);
  });

  test('a list brings its rules, and too few words are refused', async () => {
    const tab = await openClassroom();
    tab.world.dialogs.playInClass({ ...FARM, rules: 'nine' });
    const { setup } = tab.places.state.place;
    expect(setup.options.rules).toBe('nine');
    await expect(start(tab, { ...setup, players: 6 })).rejects.toMatchObject({
      reason: { id: 'dialog.match.tooFew' },
    });
    expect(tab.mode.kind).toBe('plain');
  });
});

describe('the built-in words', () => {
  test.each([
    [2, 12],
    [3, 12],
    [4, 12],
    [5, 10],
    [6, 12],
  ])('%i teams share %i', async (players, rounds) => {
    expect((await started({ players })).mode.match).toMatchObject({ rounds, byTurns: true });
  });

  test('a picture shows, and so does an Easy clue, free, but another English clue waits', async () => {
    expect((await started({ language: 'fr', level: 'medium' })).view.clue).not.toBeNull();
    expect((await started({ level: 'easy' })).view).toMatchObject({ clue: expect.any(String), hintCount: 0 });
    expect((await started({ level: 'medium' })).view).toMatchObject({ clue: null, hasClue: true });
  });

  test('a second press of Start, while they are coming, asks nothing', async () => {
    const tab = await openClassroom();
    await Promise.all([start(tab, firstSetup(tab)), start(tab, firstSetup(tab))]);
    expect([tab.mode.kind, tab.state.question]).toEqual(['teams', null]);
  });

  test('a category that runs short is widened, with a notice', async () => {
    const [{ category }] = await fetchPool('fr');
    const tab = await started({ language: 'fr', category, players: 6, each: 12 });
    expect(tab.state.notices.map(({ message }) => message.id)).toEqual(['match.widened']);
  });
});

test('built-in words are not kept for review', async () => {
  const tab = (await started()).send('giveUp').agree().enter('');
  expect([tab.mode.match.results.length, savedPractice(tab.saves).cards]).toEqual([1, []]);
});

describe('a rematch', () => {
  test('deals other built-in words alike, and the next team starts', async () => {
    const pool = await fetchPool('en');
    const [{ category }] = pool;
    let tab = await started({ category, level: 'medium', rules: 'nine', players: 3, each: 1 });
    const first = listWords(tab);
    for (const word of first) tab.enter(...word, '');
    tab = await rematchLater(tab);
    const fitting = pool.filter((word) => word.category === category && word.level === 'medium');
    expect(fitting.filter(({ word }) => listWords(tab).includes(word) && !first.includes(word))).toHaveLength(
      3,
    );
    expect(tab.mode.match.players).toEqual(['Team 1', 'Team 2', 'Team 3']);
    expect([tab.screen.turn, (await tab.reload()).screen.turn]).toEqual([1, 1]);
    expect(tab.state.session.game.options.rules).toBe('nine');
  });

  test('plays the dealt words again if their list is not saved', async () => {
    const tab = await started({ list: FARM, each: 1 });
    playOut(tab);
    const { mode } = await rematchLater(tab);
    expect(mode.match).toMatchObject({ entries: entries.slice(0, 2), results: [] });
  });

  test('takes a saved list’s unplayed words, as many as were planned', async () => {
    let tab = await openClassroom();
    const list = { ...FARM, id: 'a' };
    saveList(tab.saves, list);
    await started({ list }, tab);
    tab.enter('cat');
    tab.store.dispatch({ type: 'endMatch', isAgreed: true });
    tab = await rematchLater(tab);
    expect([listWords(tab), tab.mode.listId]).toEqual([['dog', 'hen', 'pig', 'fox'], 'a']);
  });

  test('asks the players for new secrets', async () => {
    const tab = await started({ source: 'players', each: 1 });
    tab.enter('cat', 'cat', '', 'dog', 'dog', '');
    await tab.press('rematch');
    expect(tab.mode.match).toMatchObject({ entries: null, rounds: 2, results: [], byTurns: true });
    expect(tab.banner).toBe('Round 1 of 2 · Team 2 sets a secret for Team 1');
    await tab.enter('cat', 'cat', '', 'dog', 'dog', '').press('rematch');
    expect(tab.banner).toBe('Round 1 of 2 · Team 1 sets a secret for Team 2');
  });
});

test('a match masks its secrets, and leaves the player’s own setting alone', async () => {
  const tab = await started({ source: 'players', rules: 'nine' });
  tab.enter('apple');
  const { typed, isMasked, message } = tab.screen;
  expect([typed, isMasked, tab.state.settings.mask]).toEqual(['•••••', true, false]);
  expect(Object.values(message.args)).toEqual(['•']);
});

test('a list’s match has balloons, and other rounds keep theirs', async () => {
  const sceneIn = ({ screen }) => screen.scene;
  let tab = await started({ list: FARM });
  playOut(tab);
  tab = await rematchLater(tab);
  expect([sceneIn(tab), tab.state.settings.scene]).toEqual(['balloons', 'gallows']);
});
