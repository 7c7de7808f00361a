import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guesserIn, matchOfList, matchOfTurns, standings } from '../../src/game/match.ts';
import { hardWordsOf, practiceOf } from '../../src/game/practice.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { offerOf } from '../../src/play/resuming.ts';
import { lacksVoice } from '../../src/play/speech.ts';
import { sceneOf } from '../../src/play/state.ts';
import { OPTIONS, PETS, table } from './table.ts';

const TEAMS = matchOfList(['Owls', 'Bees'], PETS, true);
const start = (match = TEAMS, rest = {}, tab = table()) =>
  tab.send('startMatch', {
    mode: { match: { ...match, hintsCost: true }, name: 'Pets', ...rest },
    options: OPTIONS,
  });
const points = (tab) => standings(tab.mode.match).scores.map((score) => score.points);
const homework = (rest = {}, tab = table()) =>
  tab.send('linkOpened', {
    shared: { options: OPTIONS, cluesShown: true, name: 'Pets', entries: PETS, ...rest },
    link: 'a',
    saved: null,
    time: 5,
    playerId: 77,
  });

test('a hint halves a word’s points', () => {
  expect(points(start().enter('cat', '').send('hint').enter('dog', ''))).toEqual([2, 1]);
});

test('words that were missed, hinted or won on the last life are hard', () => {
  const entries = ['cat', 'dog', 'owl', 'hen'].map((word) => ({ word }));
  const tab = start(matchOfList(['A'], entries, true))
    .enter('z', 'cat', '')
    .send('hint')
    .enter('dog', '', ...'bcdfg', 'owl', '');
  expect(hardWordsOf(tab.send('giveUp').agree().enter('').mode.match)).toEqual(entries.slice(1));
  expect(tab.mode.match.results[2].effort).toEqual({ hints: 0, misses: 5, wasClose: true });
});

test('a practice never hands players their own secret', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 6 }),
      fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }),
      (size, wins) => {
        const turns = matchOfTurns([...'ABCDEF'].slice(0, size), 2);
        const results = wins
          .slice(0, turns.rounds)
          .map((won, round) => ({ word: String(round % size), won }));
        const practice = practiceOf({ ...turns, results });
        practice.entries.forEach(({ word: setter }, round) =>
          expect(guesserIn(practice, round)).not.toBe(Number(setter)),
        );
      },
    ),
  );
});

describe('Undo', () => {
  test('takes back a move, and a result with its move', () => {
    const tab = start().enter('c', 'z').send('undo');
    expect(tab.view).toMatchObject({ board: 'C__', remaining: 6 });
    tab.enter('cat', '').send('undo');
    expect([tab.view.board, points(tab)]).toEqual(['C__', [0, 0]]);
  });

  test('takes back an early end, and leaves the round as it stood', () => {
    const tab = start().enter('cat', '', 'o').send('endMatch').agree().send('undo');
    expect([tab.view.board, standings(tab.mode.match).isOver]).toEqual(['_O_', false]);
  });

  test('is not for homework', () => {
    expect(homework().enter('z').send('undo').view.remaining).toBe(5);
  });
});

test('the end outlasts Enter, and can be opened again once closed', () => {
  const tab = start().enter('cat', '', 'dog', '', '', 'x', '');
  expect(inEnglish(tab.screen.headline)).toBe('A draw between Owls and Bees');
  tab.send('closeMatch').enter('a', 'a', '');
  expect(inEnglish(offerOf(tab.state).where)).toContain('A draw');
  expect(points(tab.send('continue'))).toEqual([2, 2]);
});

test('ending before any word is played just ends', () => {
  expect(start().send('endMatch').state).toMatchObject({
    question: null,
    session: { mode: { kind: 'twoPlayers' } },
  });
});

test('a list’s link brings its scene, clears an old complaint, and counts each try', () => {
  const tab = homework({ scene: 'balloons' }, table().send('linkRefused', { problem: 'damaged' }));
  expect([sceneOf(tab.enter('cat', '').state), tab.state.notices]).toEqual(['balloons', []]);
  expect(tab.enter('dog', '').send('replayList').mode).toMatchObject({ attempt: 6, match: { results: [] } });
  expect(sceneOf(tab.send('configure', { change: { scene: 'gallows' } }).state)).toBe('gallows');
});

test('a spelling list shows its written clues until a voice comes, and then speaks each word', () => {
  const tab = homework({ isSpoken: true });
  expect([tab.view.clue, lacksVoice(tab.state), tab.screen.controls.includes('sayIt')]).toEqual([
    'It purrs',
    true,
    false,
  ]);
  expect(tab.send('voices', { languages: ['de', 'en'] }).effect('speak')).toMatchObject({
    text: 'cat',
    language: 'en',
  });
  expect([tab.view.clue, lacksVoice(tab.state)]).toEqual([null, false]);
  expect(tab.enter('c').effect('speak')).toBeUndefined();
  expect(tab.enter('cat', '').effect('speak').text).toBe('dog');
});

test('a result can still be sent after its hard words have been practised', () => {
  const tab = homework().send('hint').enter('cat', '', 'dog', '');
  tab.send('startMatch', { mode: { match: practiceOf(tab.mode.match), name: 'Pets' }, options: OPTIONS });
  expect(tab.enter('cat', '').send('closeMatch').send('continue').mode).toMatchObject({
    attempt: 5,
    match: { rounds: 2 },
  });
});

test('Undo across a word does not tell it', () => {
  const tab = start().enter('cat', '').send('undo');
  expect(tab.effect('forgetWord').result.word).toBe('cat');
  expect(JSON.stringify(tab.screen)).not.toMatch(/"cat"/i);
});

test('Undo after setting a secret takes back only the secret', () => {
  const tab = start(matchOfTurns(['A', 'B'], 2))
    .enter('owl')
    .send('undo');
  expect(tab.view.stage).toBe(0);
  tab.enter('cat', 'cat', '', 'dog').send('undo');
  expect([tab.view.stage, tab.state.draft, points(tab)]).toEqual([0, '', [0, 2]]);
  expect([tab.send('undo').view.board, points(tab)]).toEqual(['___', [0, 0]]);
});

test('a typed secret stays whole as a hard word', () => {
  const tab = start(matchOfTurns(['A', 'B'], 1))
    .enter('AC/DC')
    .send('giveUp')
    .agree()
    .enter('');
  expect(tab.effect('noteWord').result).toMatchObject({ word: 'AC/DC', literal: true });
  expect(standings(tab.mode.match).missed).toEqual([{ word: 'AC/DC' }]);
  expect(start(practiceOf(tab.mode.match)).state.session.game.secret).toBe('AC/DC');
});

describe('homework that is ended early', () => {
  const stopped = () => homework().enter('cat', '', 'z').send('endMatch').agree();

  test('says how far it got', () => {
    const { headline, finale } = stopped().screen;
    expect(inEnglish(headline)).toBe('1 of 2 words played, 1 guessed');
    expect(finale).toMatchObject({ guessed: [true, false], isEarly: true });
  });

  test.each([
    ['from its end', (tab) => tab.send('continue')],
    ['after Done', (tab) => tab.send('closeMatch').send('continue').send('continue')],
    ['by its link', (tab) => homework({}, tab)],
    [
      'by its link in a new tab',
      ({ state: { session } }) => table().send('linkOpened', { link: 'a', saved: { id: 'x', session } }),
    ],
  ])('goes on %s, as the same try and with the lives that were left', (_, goOn) => {
    const tab = goOn(stopped().send('resultSent', { attempt: 5 }));
    expect(tab.view).toMatchObject({ stage: 1, remaining: 5 });
    expect(tab.mode).toMatchObject({ attempt: 6, isSent: false, player: { id: 77, tryNumber: 1 } });
    expect(inEnglish(tab.enter('dog', '').screen.headline)).toBe('2 of 2 words guessed');
  });

  test('at a reveal goes on with the next word', () => {
    const tab = homework().enter('cat').send('endMatch').agree().send('continue');
    expect(tab.state.session.game).toMatchObject({ secret: 'dog', moves: [] });
  });
});

test('a match replaces a list’s link without asking only until its first move', () => {
  const isAsked = (tab) => start(TEAMS, {}, tab).state.question !== null;
  expect(start(TEAMS, {}, homework()).mode.match.players).toEqual(['Owls', 'Bees']);
  expect(isAsked(homework().enter('z'))).toBe(true);
  expect(isAsked(homework().enter('cat', ''))).toBe(true);
  expect(isAsked(homework({ task: 'both' }).enter('cat', ''))).toBe(true);
});

test('an unsent result outlasts Done and other matches, and other links ask first', () => {
  const tab = homework().enter('cat', '', 'dog', '');
  const other = { shared: { options: OPTIONS, name: null, entries: PETS }, link: 'b', saved: null };
  expect(tab.send('linkOpened', other).state.question).not.toBeNull();
  tab.send('answer', { isYes: false }).send('closeMatch');
  start(TEAMS, {}, tab).enter('cat', '', 'dog', '').send('closeMatch');
  expect(inEnglish(offerOf(tab.state).where)).toBe('Not sent yet: 2 of 2 words guessed');
  tab.send('continue').send('resultSent', { attempt: 5 });
  expect(tab.send('linkOpened', other).state.session.link).toBe('b');
});
