import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchOfList, standings } from '../../src/game/match.ts';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { DEVICE_SAVE } from '../../src/saves/sessionFormats.ts';
import { OPTIONS, table } from './table.ts';

const WORDS = [
  { word: 'zebra', clue: 'Striped' },
  { word: 'koala', clue: 'Sleepy' },
  { word: 'hippo', clue: 'Heavy' },
];

function homework(task, entries = WORDS, options = OPTIONS) {
  const shared = { options, cluesShown: true, name: 'Zoo', entries, task };
  return table({ name: 'Ana' }).send('linkOpened', {
    shared,
    link: 'zoo',
    saved: null,
    time: 9,
    playerId: 7,
  });
}

function teams(task, entries = WORDS.slice(0, 2)) {
  const match = { ...matchOfList(['Owls', 'Bees'], entries, true), hintsCost: true };
  return table().send('startMatch', { mode: { match, name: 'Zoo', task }, options: OPTIONS });
}

const inPlay = (tab) => `${tab.view.rules} ${tab.state.session.game.secret}`;
const spellings = (tab) => tab.mode.match.results.map(({ spelling }) => spelling);
const points = (tab) => tab.screen.scoreboard.scores.map((score) => score.points);
const shows = ({ screen }, word) => JSON.stringify(screen).toLowerCase().includes(word);
const stop = (tab) => tab.send('endMatch').agree();
const RIGHT = { isRight: true };

describe('guess, then spell', () => {
  test('Enter covers the word, and its first try is noted once', () => {
    const tab = homework('both').enter('zebra');
    expect([tab.screen.next, shows(tab, 'zebra')]).toEqual(['button.spellIt', true]);
    tab.enter('');
    expect([inPlay(tab), tab.view.clue, shows(tab, 'zebra')]).toEqual(['spell zebra', 'Striped', false]);
    expect([tab.effect('noteWord'), tab.screen.banner.args.round]).toEqual([undefined, 1]);
    tab.enter('sebra', 'zebra', '');
    expect(tab.effect('noteWord').result).toMatchObject({
      won: true,
      spelling: { isRight: false, typed: 'sebra' },
    });
    expect(inPlay(tab)).toBe('classic koala');
  });

  test('misspelt words come back in order, to be spelt only, and change no result', () => {
    const tab = homework('both').enter('zebra', '', 'sebra', 'zebra', '', 'koala', '', 'koala', '');
    expect(tab.enter('hippo', '', 'hipo', 'hyppo').screen.next).toBe('button.nextWord');
    const { match } = tab.enter('').mode;
    expect([inPlay(tab), tab.screen.finale]).toEqual(['spell zebra', null]);
    expect(tab.screen.banner.args.news).toEqual({ id: 'match.again', args: { round: 1, rounds: 2 } });
    expect(inPlay(tab.enter('zebra', ''))).toBe('spell hippo');
    expect(tab.enter('x', 'y').screen.next).toBe('button.seeResult');
    expect(tab.enter('').mode.match).toEqual(match);
    expect(tab.screen.finale).toMatchObject({
      verdict: { id: 'match.andSpelt', args: { verdict: { args: { won: 3 } }, right: 1 } },
      guessed: [false, true, false],
    });
  });

  test('stopping skips no spelling and wins no try', () => {
    const tab = homework('both').enter('zebra', '', 'zebra', '', 'koala');
    expect(spellings(stop(tab))).toEqual([RIGHT]);
    expect(tab.send('continue').screen.next).toBe('button.spellIt');
    stop(tab.enter('', 'coala')).send('continue');
    expect([inPlay(tab), tab.view.remaining]).toEqual(['spell koala', 1]);
  });

  test('a phrase with nothing to spell is only guessed', () => {
    const tab = homework('both', [{ word: '?!' }], { ...OPTIONS, rules: 'phrase' }).enter('?!', '');
    expect(tab.screen.finale.guessed).toEqual([true]);
  });

  test('teams score for the guess alone, and Undo goes back through both rounds', () => {
    const tab = teams('both').enter('zebra', '');
    expect(tab.screen.banner).toMatchObject({ id: 'match.spelling', args: { guesser: 'Owls' } });
    expect(points(tab.enter('a', 'b', ''))).toEqual([2, 0]);
    expect(tab.send('undo').effect('forgetWord').result.word).toBe('zebra');
    expect([inPlay(tab), tab.view.remaining]).toEqual(['spell zebra', 1]);
    expect([inPlay(tab.send('undo').send('undo')), points(tab)]).toEqual(['classic zebra', [0, 0]]);
    tab.enter('zebra', '', 'sebra', 'zebra', '', 'koala', '', 'koala', '');
    expect([inPlay(tab), tab.screen.banner.args.guesser]).toEqual(['spell zebra', 'Owls']);
    expect(tab.enter('zebra', '').screen.banner.args.news.args).toEqual({ right: 1, rounds: 2 });
  });
});

describe('spell only', () => {
  test('a word is won within two tries, and spelt right only at the first', () => {
    const tab = homework('spell').enter('zebra', '', 'coala', 'koala', '').send('giveUp').agree().enter('');
    expect(tab.mode.match.results.map(({ won }) => won)).toEqual([true, true, false]);
    expect(spellings(tab)).toEqual([RIGHT, { isRight: false, typed: 'coala' }, { isRight: false }]);
    expect(stop(tab).screen.finale.verdict).toEqual({ id: 'match.spelt', args: { right: 1, rounds: 3 } });
    expect(inPlay(tab.send('continue'))).toBe('spell koala');
  });

  test('a word with no clue and no voice is shown first, unless it was just guessed', () => {
    const tab = homework('spell', [{ word: 'zebra' }]);
    expect([shows(tab, 'zebra'), shows(tab.send('type', { text: 'z' }), 'zebra')]).toEqual([true, false]);
    const { session } = homework('both', [{ word: 'zebra' }]).enter('zebra', '').state;
    expect(shows(table({}, session), 'zebra')).toBe(false);
  });

  test('a list that is named after the word does not show its name', () => {
    expect(homework('spell').screen.banner.args.name).toBe('Zoo');
    expect(shows(homework('spell', [{ word: 'zoo', clue: 'Animals live there' }]), 'zoo')).toBe(false);
  });

  test('its link, and the game after it, have the rules for guessing', () => {
    const tab = homework('spell', WORDS, { ...OPTIONS, rules: 'phrase' });
    expect(tab.send('saveList').effect('saveList').shared).toMatchObject({
      options: { rules: 'phrase' },
      task: 'spell',
    });
    expect(tab.send('endMatch').view).toMatchObject({ stage: 0, rules: 'phrase' });
  });
});

test('the next pupil starts afresh, with nothing of the last', () => {
  const tab = homework('spell', WORDS.slice(0, 1));
  expect(tab.send('nextPupil', { playerId: 8, time: 50 }).mode.player.id).toBe(7);
  tab.enter('sebra', 'zebra', '', 'zebra', '').send('replayList').enter('sebra', 'zebra', '', 'zebra', '');
  tab.send('nextPupil', { playerId: 8, time: 50 });
  expect(tab.mode).toMatchObject({ attempt: 50, player: { id: 8, tryNumber: 1 }, isSent: false });
  expect(JSON.stringify(tab.state)).not.toMatch(/Ana|sebra|last\./);
  expect(tab.effect('saveSettings').change).toEqual({ name: '' });
  expect(inPlay(tab.enter('sebra', 'zebra', ''))).toBe('spell zebra');
});

test('homework offers one help, a way past a word and a way to stop, and hides the header until its end', () => {
  const tab = homework('guess').enter('zebra', '');
  expect(tab.screen).toMatchObject({ isHomework: true, controls: ['hint', 'giveUp', 'endMatch'] });
  expect(tab.enter('koala').screen.controls).toEqual(['endMatch']);
  expect(stop(tab).screen.isHomework).toBeUndefined();
  expect(teams('guess').screen.isHomework).toBe(false);
});

describe('whatever is pressed', () => {
  const task = fc.constantFrom('both', 'spell');
  const reloaded = ({ state: { session } }) =>
    parseSave(DEVICE_SAVE, makeSave(DEVICE_SAVE, { session, time: 1 })).data.session;

  function press(tab, what) {
    const { stage, finale } = tab.screen;
    if (what === 'reload') {
      const session = reloaded(tab);
      expect(session).toEqual(tab.state.session);
      tab.state = table({}, session).state;
    } else if (what === 'stop') {
      if (!finale && tab.mode.match.results.length > 0) stop(tab);
    } else if (what === 'undo' || finale) tab.send(what === 'undo' ? 'undo' : 'continue');
    else if (stage === 2) tab.send('next');
    else if (what === 'giveUp') tab.send('giveUp').agree();
    else tab.enter(what === 'right' ? tab.state.session.game.secret : 'wrong');
    if (tab.view.rules === 'spell' && tab.view.stage === 1) {
      expect(shows(tab, tab.state.session.game.secret)).toBe(false);
    }
  }

  const presses = (...more) =>
    fc.array(fc.constantFrom('right', 'right', 'wrong', 'wrong', 'giveUp', 'reload', 'stop', ...more), {
      minLength: 10,
      maxLength: 30,
    });

  test('homework notes each word once, with its first try, and each misspelt word comes back once', () => {
    fc.assert(
      fc.property(task, presses(), (chosen, some) => {
        const tab = homework(chosen);
        const [noted, spelt, firstTries] = [[], [], new Map()];
        for (const what of [...some, ...Array(20).fill('right')]) {
          const { secret } = tab.state.session.game;
          const isTry =
            tab.view.rules === 'spell' && tab.view.stage === 1 && !['reload', 'stop'].includes(what);
          tab.effects = [];
          press(tab, what);
          if (isTry && !firstTries.has(secret)) firstTries.set(secret, what === 'right');
          if (isTry && tab.view.stage === 2) spelt.push(secret);
          noted.push(...tab.effects.filter(({ kind }) => kind === 'noteWord').map(({ result }) => result));
        }
        const words = WORDS.map(({ word }) => word);
        expect(tab.screen.finale.isEarly).toBe(false);
        expect(noted).toEqual(tab.mode.match.results);
        expect(noted.map(({ word, spelling }) => [word, spelling.isRight])).toEqual([...firstTries]);
        expect(spelt).toEqual([...words, ...words.filter((word) => !firstTries.get(word))]);
      }),
      { numRuns: 40 },
    );
  });

  test('in teams, Undo keeps the notes in step with the results, and the match ends in the rules it began in', () => {
    fc.assert(
      fc.property(task, presses('undo', 'undo'), (chosen, some) => {
        const tab = teams(chosen);
        const noted = [];
        for (const what of [...some, ...Array(14).fill('right')]) {
          tab.effects = [];
          press(tab, what);
          if (tab.effect('noteWord')) noted.push(tab.effect('noteWord').result);
          if (tab.effect('forgetWord')) noted.pop();
          expect(noted).toEqual(tab.mode.match.results);
        }
        expect(standings(tab.mode.match).isOver).toBe(true);
        expect(tab.send('closeMatch').view).toMatchObject({ stage: 0, rules: 'classic' });
      }),
      { numRuns: 40 },
    );
  });
});
