import { describe, expect, test, vi } from 'vitest';
import * as v from 'valibot';
import { poolFor } from '../../src/app/computerWords.ts';
import { rematch, startSetup } from '../../src/app/setup.ts';
import { IN_MATCH } from '../../src/play/modes/matchMode.ts';
import { screenOf } from '../../src/play/screen.ts';
import { saveList } from '../../src/saves/lists.ts';
import { noteWord } from '../../src/saves/practice.ts';
import { OPTIONS } from '../play/table.ts';
import { settle, testWorld } from './world.ts';

const entries = ['cat', 'dog', 'hen', 'pig', 'fox'].map((word) => ({ word }));
const FARM = { id: '', name: 'Farm', language: 'en', entries };
const enter = ({ game }, ...texts) => texts.forEach((text) => game.dispatch({ type: 'enter', text }));
const modeOf = ({ game }) => game.state.session.mode;
const wordsOf = (world) => {
  const { match } = modeOf(world);
  return match.entries.slice(0, match.rounds).map(({ word }) => word);
};
const playOut = (world) => wordsOf(world).forEach((word) => enter(world, word, ''));

async function started({ list = null, index = 0, language = 'en', ...change } = {}, world = testWorld()) {
  const setup = startSetup(world);
  setup.open(list, { ...OPTIONS, language });
  setup.dispatch({ type: 'chooseSource', index });
  setup.dispatch({ type: 'change', change });
  setup.dispatch({ type: 'start' });
  await vi.waitFor(() => expect(modeOf(world).kind).toBe('inMatch'), 5000);
  await settle();
  return world;
}

/** Closes the match, and opens it again as a reload would find it. */
function reopen({ game }) {
  game.dispatch({ type: 'closeMatch' });
  const { ended } = JSON.parse(JSON.stringify(game.state.session));
  game.dispatch({ type: 'otherTab', movedOn: { ...ended, mode: v.parse(IN_MATCH, ended.mode) } });
}

describe('the built-in words', () => {
  test.each([
    [2, 12],
    [3, 12],
    [4, 12],
    [5, 10],
    [6, 12],
  ])('%i teams share %i', async (players, rounds) => {
    expect(modeOf(await started({ players })).match).toMatchObject({ rounds, byTurns: true });
  });

  test('a picture shows, and an English clue waits', async () => {
    expect(screenOf((await started({ language: 'fr' })).game.state).view.clue).not.toBeNull();
    expect(screenOf((await started()).game.state).view).toMatchObject({ clue: null, hasClue: true });
  });

  test('a second press of Start, while they are coming, asks nothing', async () => {
    const world = testWorld();
    const setup = startSetup(world);
    setup.open(null);
    setup.dispatch({ type: 'start' });
    setup.dispatch({ type: 'start' });
    await poolFor('en');
    await settle();
    expect([modeOf(world).kind, world.game.state.question]).toEqual(['inMatch', null]);
  });

  test('a category that runs short is widened, with a notice', async () => {
    const [{ category }] = await poolFor('fr');
    const world = await started({ language: 'fr', category, players: 6, each: 12 });
    expect(world.game.state.notices.map(({ message }) => message.id)).toEqual(['match.widened']);
  });
});

describe('a rematch', () => {
  test('deals other built-in words alike, and the next team starts', async () => {
    const pool = await poolFor('en');
    const [{ category }] = pool;
    const world = await started({ category, level: 'medium', rules: 'nine', players: 3, each: 1 });
    const first = wordsOf(world);
    for (const word of first) enter(world, ...word, '');
    reopen(world);
    await rematch(world);
    const fitting = pool.filter((word) => word.category === category && word.level === 'medium');
    expect(fitting.filter(({ word }) => wordsOf(world).includes(word) && !first.includes(word))).toHaveLength(
      3,
    );
    expect(modeOf(world).match.players).toEqual(['Team 2', 'Team 3', 'Team 1']);
    expect(world.game.state.session.game.options.rules).toBe('nine');
  });

  test('goes on through a list that is not saved', async () => {
    const world = await started({ list: FARM, each: 1 });
    for (const words of ['hen pig', 'fox cat', 'dog hen']) {
      playOut(world);
      reopen(world);
      await rematch(world);
      expect(wordsOf(world).join(' ')).toBe(words);
    }
  });

  test('takes a saved list’s unplayed words, as many as were planned', async () => {
    const [world, list] = [testWorld(), { ...FARM, id: 'a' }];
    saveList(world.saves, list, null, '');
    await started({ list }, world);
    enter(world, 'cat');
    const note = { result: { word: 'cat', won: true }, language: 'en', isClass: true, listId: 'a' };
    noteWord(world.saves, note, world.today());
    world.game.dispatch({ type: 'endMatch', isAgreed: true });
    reopen(world);
    await rematch(world);
    expect([wordsOf(world), modeOf(world).listId]).toEqual([['dog', 'hen', 'pig', 'fox'], 'a']);
  });

  test('asks the players for new secrets', async () => {
    const world = await started({ index: 1, each: 1 });
    enter(world, 'cat', 'cat', '', 'dog', 'dog', '');
    await rematch(world);
    expect(modeOf(world).match).toMatchObject({ entries: null, rounds: 2, results: [], byTurns: true });
  });
});

test('a match masks its secrets, and leaves the player’s own setting alone', async () => {
  const world = await started({ index: 1, rules: 'nine' });
  enter(world, 'apple');
  const { draft, field, message, settings } = screenOf(world.game.state);
  expect([draft.join(''), field.isMasked, settings.mask]).toEqual(['•••••', true, false]);
  expect(Object.values(message.args)).toEqual(['•']);
});

test('a list’s match has balloons, then the scene last chosen, and other rounds keep theirs', async () => {
  const sceneIn = ({ game }) => screenOf(game.state).scene;
  const world = await started({ list: FARM });
  playOut(world);
  reopen(world);
  await rematch(world);
  expect([sceneIn(world), world.game.state.settings.scene]).toEqual(['balloons', 'gallows']);
  await started({ list: FARM, scene: 'gallows' }, testWorld(world.device));
  const later = testWorld(world.device);
  later.game.dispatch({ type: 'configure', change: { scene: 'balloons' } });
  expect(sceneIn(await started({ list: FARM }, later))).toBe('gallows');
});
