import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { countWords } from '../../../src/classroom/homework/mode.ts';
import { forgetWord, noteWord } from '../../../src/classroom/review/saves.ts';
import { matchOfList, standings } from '../../../src/modes/teams/match.ts';
import { startMatch } from '../../../src/modes/teams/mode.ts';
import { makeFinale, makeScoreboard } from '../../../src/modes/teams/screen.ts';
import { OPTIONS } from '../../tab.ts';
import { giveName, openClassroom, openHomework } from '../tab.ts';

// Test files share their modules, and one that is loaded already would miss the spies.
vi.hoisted(() => vi.resetModules());
vi.mock('../../../src/classroom/review/saves.ts', { spy: true });
beforeEach(() => vi.clearAllMocks());

const WORDS = [
  { word: 'zebra', clue: 'Striped' },
  { word: 'koala', clue: 'Sleepy' },
  { word: 'hippo', clue: 'Heavy' },
];

async function homework(task, entries = WORDS, options = OPTIONS) {
  const tab = await openClassroom(undefined, {}, { settings: { name: 'Ana' } });
  return openHomework({ options, name: 'Zoo', entries, task }, tab);
}

async function teams(task, entries = WORDS.slice(0, 2)) {
  const match = { ...matchOfList(['Owls', 'Bees'], entries, true), hintsCost: true };
  const tab = await openClassroom();
  return tab.send('start', startMatch(tab.state, { match, name: 'Zoo', task }, OPTIONS));
}

/** The results that `noteWord` or `forgetWord` has been given. */
const given = (spy) => spy.mock.calls.map(([, { result }]) => result);
const finale = ({ screen, mode }) => (screen.isEnd ? makeFinale(mode, countWords(mode)) : null);
const inPlay = (tab) => `${tab.view.rules} ${tab.state.session.game.secret}`;
const spellings = (tab) => tab.mode.match.results.map(({ spelling }) => spelling);
const points = (tab) => makeScoreboard(tab.mode, tab.session.game).scores.map((score) => score.points);
const shows = ({ screen }, word) => JSON.stringify(screen).toLowerCase().includes(word);
const stop = (tab) => tab.send('endMatch');
const RIGHT = { isRight: true };

describe('guess, then spell', () => {
  test('Enter covers the word, and its first try is noted once', async () => {
    const tab = (await homework('both')).enter('zebra');
    expect([tab.screen.next, shows(tab, 'zebra')]).toEqual(['button.spellIt', true]);
    tab.enter('');
    expect([inPlay(tab), tab.view.clue, shows(tab, 'zebra')]).toEqual(['spell zebra', 'Striped', false]);
    expect([given(noteWord), tab.screen.banner.args.round]).toEqual([[], 1]);
    tab.enter('sebra', 'zebra', '');
    expect(given(noteWord)).toMatchObject([{ won: true, spelling: { isRight: false, typed: 'sebra' } }]);
    expect(inPlay(tab)).toBe('classic koala');
  });

  test('misspelt words come back in order, to be spelt only, and change no result', async () => {
    const tab = (await homework('both')).enter('zebra', '', 'sebra', 'zebra', '', 'koala', '', 'koala', '');
    expect(tab.enter('hippo', '', 'hipo', 'hyppo').screen.next).toBe('button.nextWord');
    const { match } = tab.enter('').mode;
    expect([inPlay(tab), finale(tab)]).toEqual(['spell zebra', null]);
    expect(tab.screen.banner.args.news).toEqual({ id: 'match.again', args: { round: 1, rounds: 2 } });
    expect(inPlay(tab.enter('zebra', ''))).toBe('spell hippo');
    expect(tab.enter('x', 'y').screen.next).toBe('button.seeResult');
    expect(tab.enter('').mode.match).toEqual(match);
    expect(finale(tab)).toMatchObject({
      verdict: { id: 'match.spelt', args: { rounds: 3, right: 1 } },
      guessed: [false, true, false],
    });
  });

  test('stopping skips no spelling and wins no try', async () => {
    const tab = (await homework('both')).enter('zebra', '', 'zebra', '', 'koala');
    expect(spellings(stop(tab))).toEqual([RIGHT]);
    expect(tab.send('goOn').screen.next).toBe('button.spellIt');
    stop(tab.enter('', 'coala')).send('goOn');
    expect([inPlay(tab), tab.view.remaining]).toEqual(['spell koala', 1]);
  });

  test('a phrase with nothing to spell is only guessed', async () => {
    const tab = (await homework('both', [{ word: '?!' }], { ...OPTIONS, rules: 'phrase' })).enter('?!', '');
    expect(finale(tab).guessed).toEqual([true]);
  });

  test('teams score for the guess alone, and Undo goes back through both rounds', async () => {
    const tab = (await teams('both')).enter('zebra', '');
    expect(tab.screen.banner).toMatchObject({ id: 'match.spelling', args: { guesser: 'Owls' } });
    expect(points(tab.enter('a', 'b', ''))).toEqual([2, 0]);
    tab.send('undo');
    expect(tab.mode.match.results).toEqual([]);
    expect([inPlay(tab), tab.view.remaining]).toEqual(['spell zebra', 1]);
    expect([inPlay(tab.send('undo').send('undo')), points(tab)]).toEqual(['classic zebra', [0, 0]]);
    tab.enter('zebra', '', 'sebra', 'zebra', '', 'koala', '', 'koala', '');
    expect([inPlay(tab), tab.screen.banner.args.guesser]).toEqual(['spell zebra', 'Owls']);
    expect(tab.enter('zebra', '').screen.banner.args.news.args).toEqual({ right: 1, rounds: 2 });
  });
});

describe('spell only', () => {
  test('a word is won within two tries, and spelt right only at the first', async () => {
    const tab = (await homework('spell'))
      .enter('zebra', '', 'coala', 'koala', '')
      .send('giveUp')
      .agree()
      .enter('');
    expect(tab.mode.match.results.map(({ won }) => won)).toEqual([true, true, false]);
    expect(spellings(tab)).toEqual([RIGHT, { isRight: false, typed: 'coala' }, { isRight: false }]);
    expect(finale(stop(tab)).verdict).toEqual({ id: 'match.spelt', args: { right: 1, rounds: 3 } });
    expect(inPlay(tab.send('goOn'))).toBe('spell koala');
  });

  test('a word with no clue and no voice is shown first, unless it was just guessed', async () => {
    const tab = await homework('spell', [{ word: 'zebra' }]);
    expect([shows(tab, 'zebra'), shows(tab.send('type', { text: 'z' }), 'zebra')]).toEqual([true, false]);
    const guessed = (await homework('both', [{ word: 'zebra' }])).enter('zebra', '');
    expect(shows(await guessed.reload(), 'zebra')).toBe(false);
  });

  test('a list that is named after the word does not show its name', async () => {
    expect((await homework('spell')).screen.banner.args.name).toBe('Zoo');
    expect(shows(await homework('spell', [{ word: 'zoo', clue: 'Animals live there' }]), 'zoo')).toBe(false);
  });

  test('its match has the rules for guessing, and the first screen keeps its own', async () => {
    const tab = await homework('spell', WORDS, { ...OPTIONS, rules: 'phrase' });
    expect((await tab.press('Stop')).view.rules).toBe('phrase');
    expect(tab.send('home').view).toMatchObject({ stage: 0, rules: 'classic' });
  });
});

test('the next pupil starts afresh, with nothing of the last', async () => {
  const tab = await homework('spell', WORDS.slice(0, 1));
  await giveName(await tab.enter('sebra', 'zebra', '', 'zebra', '').press('Done'), 'Ben');
  expect(JSON.stringify([tab.session, tab.screen])).not.toMatch(/Ana|sebra/);
  expect(inPlay(tab.enter('sebra', 'zebra', ''))).toBe('spell zebra');
});

test('homework offers one help, a way past a word and a way to stop, and hides the header until its end', async () => {
  const tab = (await homework('guess')).enter('zebra', '');
  expect([tab.screen.hasSwitches, tab.controls]).toEqual([false, ['hint', 'giveUp', 'endMatch']]);
  expect(tab.enter('koala').controls).toEqual(['endMatch']);
  expect(stop(tab).screen.hasSwitches).toBe(true);
  expect((await teams('guess')).screen.hasSwitches).toBe(true);
});

describe('whatever is pressed', () => {
  const task = fc.constantFrom('both', 'spell');

  /** Gives the tab to go on with. */
  async function press(tab, what) {
    const { stage, isEnd } = tab.screen;
    if (what === 'reload') {
      const reloaded = await tab.reload();
      expect(reloaded.session).toEqual(tab.session);
      return reloaded;
    } else if (what === 'stop') {
      if (!isEnd && tab.mode.match.results.length > 0) stop(tab);
    } else if (what === 'undo') {
      if (tab.controls.includes('undo')) tab.send('undo');
    } else if (isEnd) tab.send('goOn');
    else if (stage === 2) tab.send('next');
    else if (what === 'giveUp') tab.send('giveUp').agree();
    else tab.enter(what === 'right' ? tab.state.session.game.secret : 'wrong');
    if (tab.view.rules === 'spell' && tab.view.stage === 1) {
      expect(shows(tab, tab.state.session.game.secret)).toBe(false);
    }
    return tab;
  }

  const presses = (...more) =>
    fc.array(fc.constantFrom('right', 'right', 'wrong', 'wrong', 'giveUp', 'reload', 'stop', ...more), {
      minLength: 10,
      maxLength: 30,
    });

  test('homework notes each word once, with its first try, and each misspelt word comes back once', async () => {
    await fc.assert(
      fc.asyncProperty(task, presses(), async (chosen, some) => {
        vi.clearAllMocks();
        let tab = await homework(chosen);
        const spelt = [];
        const firstTries = new Map();
        for (const what of [...some, ...Array(20).fill('right')]) {
          const { secret } = tab.state.session.game;
          const isTry =
            tab.view.rules === 'spell' && tab.view.stage === 1 && !['reload', 'stop'].includes(what);
          tab = await press(tab, what);
          if (isTry && !firstTries.has(secret)) firstTries.set(secret, what === 'right');
          if (isTry && tab.view.stage === 2) spelt.push(secret);
        }
        const noted = given(noteWord);
        const words = WORDS.map(({ word }) => word);
        expect(finale(tab).isEarly).toBe(false);
        expect(noted).toEqual(tab.mode.match.results);
        expect(noted.map(({ word, spelling }) => [word, spelling.isRight])).toEqual([...firstTries]);
        expect(spelt).toEqual([...words, ...words.filter((word) => !firstTries.get(word))]);
      }),
      { numRuns: 40 },
    );
  });

  test('in teams, no word goes to a pupil’s review, and the match ends in the rules it began in', async () => {
    await fc.assert(
      fc.asyncProperty(task, presses('undo', 'undo'), async (chosen, some) => {
        let tab = await teams(chosen);
        for (const what of [...some, ...Array(14).fill('right')]) {
          vi.clearAllMocks();
          tab = await press(tab, what);
          expect([...given(noteWord), ...given(forgetWord)]).toEqual([]);
        }
        expect(standings(tab.mode.match).isOver).toBe(true);
        expect(tab.send('home').view).toMatchObject({ stage: 0, rules: 'classic' });
      }),
      { numRuns: 40 },
    );
  });
});
