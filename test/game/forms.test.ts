import * as v from 'valibot';
import { expect, test } from 'vitest';
import { formsOf } from '../../src/game/forms.ts';
import {
  giveUp,
  matchOfList,
  nextGame,
  standings,
  startWith,
  submit,
  view,
  withResult,
} from '../../src/game/index.ts';
import { GAME } from '../../src/game/schemas.ts';

const start = (entry, rules = 'classic') =>
  nextGame(matchOfList(['Ann'], [entry], true), { rules, language: 'en', lives: 6 });

test.each([
  ['die Lampe (-n)', 'die Lampe', 'die Lampen'],
  ['der Hund, -e', 'der Hund'],
  ['das Haus, ¨-er', 'das Haus'],
  ['die Maus, Mäuse', 'die Maus'],
  ['bright [adj.]', 'bright', 'bright adj'],
  ['(sich) freuen', 'freuen', 'sich freuen'],
  ['(to) run (away)', 'run', 'to run', 'run away', 'to run away'],
  ['colo(u)r', 'color', 'colour'],
  ["l'ami(e)", "l'ami", "l'amie"],
  ['sofa/couch', 'sofa', 'couch'],
  ['car / motor vehicle', 'car', 'motor vehicle'],
  ['el/la pianista', 'el pianista', 'la pianista'],
  ['el/la amigo/a', 'el amigo', 'la amiga'],
  ['el actor/la actriz', 'el actor', 'la actriz'],
  ['heureux/-euse', 'heureux', 'heureuse'],
  ['he/she/it goes', 'he goes', 'it goes'],
  ['to be/get tired', 'to be tired', 'to get tired'],
  ['to miss sb./sth.', 'to miss sb.', 'to miss sth.'],
  ['wow (!)', 'wow'],
])('%s plays as %s', (word, board, ...others) => {
  for (const rules of ['classic', 'phrase']) {
    for (const guess of [word, board, ...others]) {
      expect(view(submit(start({ word }, rules), guess))).toMatchObject({
        outcome: 'won',
        secret: word,
        board: board.toUpperCase(),
      });
    }
    expect(view(submit(start({ word }, rules), 'el amiga')).outcome).toBeNull();
  }
});

test.each([
  'cat',
  'km/h',
  '24/7',
  '1 / 2 cup',
  'and/or',
  'Sí, claro',
  'Hello, world',
  'beau, belle',
  '(adj.)',
  '1 (one)',
  'open (end',
  'http://a.example/b',
])('%s stays whole', (word) => {
  expect(formsOf({ word })).toEqual({ word, accepted: [word] });
  expect(start({ word })).toEqual(startWith({ word }, {}, true));
});

test('an entry whose bare word has no key plays whole', () => {
  expect(start({ word: 'ʃ (esh)' }).secret).toBe('ʃ (esh)');
});

test('nine takes only letters, for the bare word', () => {
  const game = start({ word: 'sofa/couch' }, 'nine');
  expect(view(submit(game, 'couch'))).toMatchObject({ board: '----', outcome: null });
});

test('the clue blanks every form, and a save keeps them', () => {
  const game = start({ word: 'sofa/couch', clue: 'A couch or sofa' });
  expect(view(game).clue).toBe('A ___ or ___');
  expect(v.parse(GAME, { ...game, message: null })).toEqual({ ...game, message: null });
});

test.each([{ word: 'AC/DC', literal: true }, { word: 'cat (n.)' }])('$word is missed as written', (entry) => {
  const match = withResult(matchOfList(['Ann'], [entry], true), giveUp(start(entry)));
  expect(standings(match).missed).toEqual([entry]);
});
