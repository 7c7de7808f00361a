import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { fairMatch } from '../../../src/modes/teams/dealing.ts';
import {
  findHardWords,
  guesserIn,
  makePractice,
  matchOfList,
  matchOfTurns,
  standings,
} from '../../../src/modes/teams/match.ts';
import { makeFinale, makeScoreboard } from '../../../src/modes/teams/screen.ts';
import '../../seed.ts';
import { newTab, PETS, playMatch } from '../../tab.ts';

const NAMES = ['Owls', 'Bees'];
const start = async (match = matchOfList(NAMES, PETS, true), more = {}) =>
  playMatch(await newTab(), { ...match, hintsCost: true }, more);
const totals = (tab) => standings(tab.mode.match).scores.map((score) => score.points);
const scoreboard = (tab) => makeScoreboard(tab.mode, tab.session.game);

test('each word is scored at Enter', async () => {
  const { match } = (await start()).enter('cat', '', ...'bcefhi', '').mode;
  expect(standings(match)).toMatchObject({ isOver: true, leaders: ['Owls'], missed: [{ word: 'dog' }] });
});

test('players set the secrets in turn', async () => {
  const tab = (await start(matchOfTurns(['A', 'B'], 1))).enter('cat', 'cat', '');
  expect([tab.view.stage, standings(tab.mode.match).setter]).toEqual([0, 1]);
});

test('a hint halves a word’s points', async () => {
  expect(totals((await start()).enter('cat', '').send('hint').enter('dog', ''))).toEqual([2, 1]);
});

describe('hard words', () => {
  test('are those that were missed, hinted or won on the last life', async () => {
    const entries = ['cat', 'dog', 'owl', 'hen'].map((word) => ({ word }));
    const tab = await start(matchOfList(['A'], entries, true));
    tab
      .enter('z', 'cat', '')
      .send('hint')
      .enter('dog', '', ...'bcdfg', 'owl', '');
    expect(findHardWords(tab.send('giveUp').agree().enter('').mode.match)).toEqual(entries.slice(1));
    expect(tab.mode.match.results[2].effort).toEqual({ hints: 0, misses: 5, wasClose: true });
  });

  test('never go to the player who set them', () => {
    const wins = fc.array(fc.boolean(), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 6 }), wins, (size, outcomes) => {
        const turns = matchOfTurns([...'ABCDEF'].slice(0, size), 2);
        const results = outcomes
          .slice(0, turns.rounds)
          .map((won, round) => ({ word: String(round % size), won }));
        const practice = makePractice({ ...turns, results });
        practice.entries.forEach(({ word: setter }, round) =>
          expect(guesserIn(practice, round)).not.toBe(Number(setter)),
        );
      }),
    );
  });

  test('keep a typed secret whole', async () => {
    const tab = (await start(matchOfTurns(['A', 'B'], 1))).enter('AC/DC').send('giveUp').agree().enter('');
    expect(standings(tab.mode.match).missed).toEqual([{ word: 'AC/DC' }]);
    expect((await tab.enter('cat', 'cat', '').press('playHard')).session.game.secret).toBe('AC/DC');
  });
});

describe('Undo', () => {
  test('takes back a move, and a result with its move', async () => {
    const tab = await (await start()).enter('c', 'z').press('undo');
    expect(tab.view).toMatchObject({ board: 'C__', remaining: 6 });
    await tab.enter('cat', '').press('undo');
    expect([tab.view.board, totals(tab)]).toEqual(['C__', [0, 0]]);
  });

  test('takes back an early end, and leaves the round as it stood', async () => {
    const tab = await (await start()).enter('cat', '', 'o').send('endMatch').agree().press('undo');
    expect([tab.view.board, standings(tab.mode.match).isOver]).toEqual(['_O_', false]);
  });

  test('across a word does not tell it', async () => {
    const tab = await (await start()).enter('cat', '').press('undo');
    expect(JSON.stringify(tab.screen)).not.toMatch(/"cat"/i);
  });

  test('after setting a secret takes back only the secret', async () => {
    const tab = await (await start(matchOfTurns(['A', 'B'], 2))).enter('owl').press('undo');
    expect(tab.view.stage).toBe(0);
    await tab.enter('cat', 'cat', '', 'dog').press('undo');
    expect([tab.view.stage, tab.state.draft, totals(tab)]).toEqual([0, '', [0, 2]]);
    expect([(await tab.press('undo')).view.board, totals(tab)]).toEqual(['___', [0, 0]]);
  });
});

describe('the end', () => {
  test('is stage 2, with its verdict, no options and no way out by Enter', async () => {
    const tab = (await start()).enter('cat', '').send('giveUp').agree().enter('', '', 'owl', '');
    expect(tab.screen).toMatchObject({ stage: 2, isEnd: true, next: null, hasOptions: false });
    expect([inEnglish(tab.screen.headline), scoreboard(tab)]).toEqual(['Owls wins!', null]);
  });

  test('is not offered again once closed', async () => {
    const tab = (await start()).enter('cat', '', 'dog', '');
    expect(inEnglish(tab.screen.headline)).toBe('A tie between Owls and Bees');
    expect((await tab.send('home').settle()).offer).toBeNull();
  });

  test('comes early only when that is agreed, and counts the round at the reveal', async () => {
    const tab = await (await start()).enter('cat').press('endMatch');
    expect(standings(tab.mode.match).isOver).toBe(false);
    expect(standings(tab.agree().mode.match)).toMatchObject({ isOver: true, leaders: ['Owls'] });
    expect(tab.send('home').mode.kind).toBe('plain');
  });

  test.each([
    [NAMES, 'rematch'],
    [['Ana'], 'playHard'],
  ])('for %j has one main button, %s', async (names, type) => {
    const tab = (await start(matchOfList(names, PETS, true))).enter('cat', '', ...'bcefhi', '');
    const main = tab.screen.controls.filter(({ isPrimary }) => isPrimary);
    expect(main.map(({ action }) => action.type)).toEqual([type]);
  });

  test('is skipped before any word is played', async () => {
    const tab = await (await start()).press('endMatch');
    expect([tab.state.question, tab.mode.kind]).toEqual([null, 'plain']);
  });
});

describe('by turns', () => {
  const WORDS = [{ word: 'apple' }, { word: 'dog' }];
  const byTurns = (more = {}) => start(fairMatch(NAMES, WORDS, null, true), { name: null, ...more });
  const points = (tab) => scoreboard(tab).scores.map((score) => score.points);

  test('the banner tells the points and the turn, and Undo takes both back, across words too', async () => {
    const first = (await byTurns()).enter('p');
    expect(first.banner).toBe('Word 1 of 2 · Owls: 2 points. Bees to guess');
    first.enter('z', 'e', 'apple');
    expect([first.banner, points(first)]).toEqual(['Word 1 of 2 · Bees: 4 points', [3, 4]]);
    const tab = await first.enter('').reload();
    expect([tab.banner, points(tab), tab.mode]).toEqual(['Word 2 of 2 · Bees to guess', [3, 4], first.mode]);
    await tab.press('undo');
    expect([scoreboard(tab).guesser, points(tab)]).toEqual([1, [3, 0]]);
  });

  test('a miss is announced as the setter’s point', async () => {
    const tab = (await start({ ...matchOfTurns(NAMES, 1), byTurns: true })).enter('cat', 'z');
    expect(tab.banner).toBe('Round 1 of 2 · Owls: 1 point. Bees to guess');
  });

  test('the team that finished a word spells it, for no points, and has its second go', async () => {
    const tab = (await byTurns({ task: 'both' })).enter('p', 'apple', '', 'aple');
    expect([tab.banner, points(tab)]).toEqual(['Word 1 of 2 · Bees to spell', [2, 5]]);
    tab.enter('apple', '', 'dog', '', 'dog', '');
    expect([tab.banner, points(tab)]).toEqual(['Once more: 1 of 1 · Bees to spell', [2, 10]]);
  });

  test('a word that is only spelt passes to the next team for its second try', async () => {
    const tab = (await byTurns({ task: 'spell' })).enter('aple');
    expect(tab.banner).toBe('Word 1 of 2 · Owls: 0 points. Bees to spell');
    expect(points(tab.enter('apple'))).toEqual([0, 3]);
  });

  test('ending in mid-word keeps the points on show, and can be undone', async () => {
    const tab = (await byTurns()).enter('apple', '', 'd').send('endMatch').agree();
    expect(makeFinale(tab.mode, 2).placings.map((placing) => placing.points)).toEqual([7, 1]);
    expect(points(await tab.press('undo'))).toEqual([7, 1]);
  });

  test('only an ended match offers a rematch', async () => {
    const tab = await byTurns();
    expect(tab.controls).not.toContain('rematch');
    expect(tab.enter('apple', '', 'dog', '').controls).toContain('rematch');
  });

  test('is not for one player', () => {
    expect(fairMatch(['Ana'], WORDS, null, true).byTurns).toBeUndefined();
  });

  test('no word offers Share result', async () => {
    const tab = (await byTurns()).enter('apple');
    expect([tab.view.stage, tab.controls.includes('shareResult')]).toEqual([2, false]);
  });
});
