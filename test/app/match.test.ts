import { describe, expect, test } from 'vitest';
import { startHandIn } from '../../src/app/handIn.ts';
import { playHardWords, saveHardWords } from '../../src/app/hardWords.ts';
import { startSetup } from '../../src/app/setup.ts';
import { saveSharedList } from '../../src/app/sharedLists.ts';
import { parseHomework } from '../../src/links/homework.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { namesOf } from '../../src/play/setup.ts';
import { saveList, savedLists } from '../../src/saves/lists.ts';
import { forgetWord, noteWord, savedPractice } from '../../src/saves/practice.ts';
import { OPTIONS, PETS } from '../play/table.ts';
import { settle, testWorld } from './world.ts';

const SHARED = { options: OPTIONS, cluesShown: true, name: 'Pets', entries: PETS };
const LIST = { id: 'a', name: 'Pets', language: 'en', entries: PETS };
const enter = ({ game }, ...texts) => texts.forEach((text) => game.dispatch({ type: 'enter', text }));
const modeOf = ({ game }) => game.state.session.mode;

describe('setup', () => {
  const inSpanish = ({ args }) => `Equipo ${args.number}`;

  test('only a chosen name is kept, and the others follow the language', async () => {
    const world = testWorld();
    const setup = startSetup(world);
    setup.open(LIST);
    setup.dispatch({ type: 'rename', index: 0, name: ' Owls ' });
    setup.dispatch({ type: 'start' });
    await settle();
    expect(modeOf(world)).toMatchObject({ listId: 'a', match: { players: ['Owls', 'Team 2'], rounds: 2 } });
    expect(world.game.state.settings.teams).toEqual(['Owls', '']);
    setup.open(null);
    expect(namesOf(setup.state, inSpanish)).toEqual(['Owls', 'Equipo 2']);
  });

  test('a usual name that a release saved follows the language too', () => {
    const world = testWorld();
    world.game.dispatch({ type: 'configure', change: { teams: ['Team 1', 'الفريق 2', 'Team 7'] } });
    const setup = startSetup(world);
    setup.open(null);
    expect(namesOf(setup.state, inSpanish)).toEqual(['Equipo 1', 'Equipo 2', 'Team 7']);
  });

  test('a saved list brings its rules, and a refusal shows until the next change', async () => {
    const world = testWorld();
    saveList(world.saves, { ...LIST, rules: 'nine' }, null, '');
    const setup = startSetup(world);
    setup.open(null);
    setup.dispatch({ type: 'chooseSource', index: 2 });
    setup.dispatch({ type: 'change', change: { players: 3 } });
    setup.dispatch({ type: 'start' });
    await settle();
    expect([setup.state.rules, setup.state.problem.id]).toEqual(['nine', 'dialog.match.tooFew']);
    setup.dispatch({ type: 'change', change: { players: 2 } });
    expect(setup.state.problem).toBeNull();
    setup.dispatch({ type: 'close' });
    expect([setup.state, modeOf(world).kind]).toEqual([null, 'twoPlayers']);
  });
});

describe('handing in', () => {
  function finished(changes = {}) {
    const world = testWorld(undefined, changes);
    const handIn = startHandIn(world);
    world.game.dispatch({
      type: 'linkOpened',
      shared: SHARED,
      link: 'a',
      saved: null,
      time: 5,
      playerId: 77,
    });
    enter(world, 'cat', '', 'dog', '');
    const send = async (name) => {
      if (name !== undefined) handIn.dispatch({ type: 'type', name });
      handIn.dispatch({ type: 'send' });
      await settle();
      return handIn.state.link && parseHomework(handIn.state.link.url.split('#')[1]);
    };
    return { world, handIn, send };
  }

  test('each try carries the pupil’s id and its number, under the name last sent', async () => {
    const { world, handIn, send } = finished();
    expect(await send('Ana')).toMatchObject({ pupil: 'Ana', player: { id: 77, tryNumber: 1 } });
    expect(modeOf(world).isSent).toBe(true);
    handIn.dispatch({ type: 'playAgain', isSafe: true });
    enter(world, 'cat', '', 'dog', '');
    expect([modeOf(world).isSent, handIn.state.link]).toEqual([false, null]);
    expect(await send()).toMatchObject({ pupil: 'Ana', player: { id: 77, tryNumber: 2 } });
  });

  test('a session with no player, as releases saved it, still sends', async () => {
    const { world, send } = finished();
    const { session } = world.game.state;
    const { player: _, ...mode } = session.mode;
    world.game.dispatch({ type: 'otherTab', movedOn: { ...session, mode } });
    const sent = await send('Ana');
    expect([sent.attempt, sent.player]).toEqual([5, undefined]);
  });

  test('a bad name, or a refused copy with no QR code, sends nothing, and says why', async () => {
    const { world, handIn, send } = finished({ copy: async () => false, site: null });
    const names = { ' ': 'send.noName', ['x'.repeat(25)]: 'send.longName', Ana: 'share.copyYourself' };
    for (const [name, id] of Object.entries(names)) {
      await send(name);
      expect([handIn.state.news.id, modeOf(world).isSent]).toEqual([`dialog.${id}`, undefined]);
    }
  });

  test('Play again asks before it replaces a result', () => {
    const { world, handIn } = finished();
    handIn.dispatch({ type: 'playAgain', isSafe: false });
    expect([handIn.state.isAsking, modeOf(world).match.results.length]).toEqual([true, 2]);
  });
});

describe('hard words', () => {
  const noteOf = (result, listId = null) => ({ result, language: 'en', isClass: false, listId });
  const hard = { name: null, options: OPTIONS, entries: [{ word: 'cat', isSpoken: true }, { word: 'dog' }] };

  test('only those that were spoken are played so', () => {
    const world = testWorld();
    noteWord(world.saves, noteOf({ ...hard.entries[0], won: false }), '2026-12-25');
    noteWord(world.saves, noteOf({ word: 'dog', won: false }), '2026-12-25');
    playHardWords(world, { ...hard, entries: savedPractice(world.saves).cards });
    expect(modeOf(world).isSpoken).toBe(true);
    enter(world, 'cat', '');
    expect(modeOf(world).isSpoken).toBe(false);
  });

  test('a mixture is saved as two lists, once', () => {
    const world = testWorld();
    saveHardWords(world, hard);
    expect(inEnglish(saveHardWords(world, hard))).toMatch(/already.*already/);
    expect(savedLists(world.saves).map(({ name, isSpoken, entries }) => [name, isSpoken, entries])).toEqual([
      ['Hard words (spoken)', true, [{ word: 'cat' }]],
      ['Hard words', undefined, [{ word: 'dog' }]],
    ]);
  });

  test('with storage full, saving them or a shared list says that it failed', () => {
    const world = testWorld();
    world.device.room = 0;
    expect(saveHardWords(world, hard).id).toBe('dialog.lists.notSaved');
    saveSharedList(world, SHARED);
    expect(world.game.state.notices.map(({ message }) => message.id)).toEqual(['dialog.lists.notSaved']);
  });

  test.each([
    ['cat', true],
    ['cat', false],
    ['dog', true],
    ['dog', false],
  ])('Undo puts the notes back as they were: %s, won %s', (word, won) => {
    const { saves } = testWorld();
    saveList(saves, LIST, null, '');
    noteWord(saves, noteOf({ word: 'cat', isSpoken: true, won: false }, 'a'), '2026-12-25');
    const before = savedPractice(saves);
    noteWord(saves, noteOf({ word, won }, 'a'), '2026-12-26');
    expect(savedPractice(saves)).not.toEqual(before);
    forgetWord(saves, noteOf({ word, won }, 'a'));
    expect(savedPractice(saves)).toEqual(before);
  });
});
