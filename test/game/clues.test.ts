import { expect, test } from 'vitest';
import {
  giveUp,
  showClue,
  startWith,
  submit,
  takeAdvice,
  uncoverLetter,
  view,
} from '../../src/game/index.ts';
import { play } from '../play.ts';

test.each([
  ['cat', 'Cats chase mice, like any wildCAT', '___ chase mice, like any wildCAT'],
  ['cat', 'Music at night', 'Music at night'],
  ['ice cream', 'Ice-cream or icecream', '___ or ___'],
  ['été', "L'ETE est chaud", "L'___ est chaud"],
  ['coeur', 'Un cœur', 'Un ___'],
  ['at', 'A cat at home', 'A cat ___ home'],
  ['猫', '熊猫不是猫', '熊___不是___'],
  ['cat', '我的cat很好', '我的___很好'],
  ['แมว', 'ฉันรักแมวมาก', 'ฉันรัก___มาก'],
  ['כלב', 'והכלב נובח', 'וה___ נובח'],
  ['كتاب', 'قرأت الكتاب', 'قرأت ال___'],
  ['고양이', '고양이는 귀엽다', '___는 귀엽다'],
  ['a.*', 'Plain words', 'Plain words'],
])('the answer %s is blanked in "%s"', (word, clue, blanked) => {
  const game = startWith({ word, clue }, {}, true);
  expect(view(game).clue).toBe(blanked);
  expect(view(giveUp(game)).clue).toBe(clue);
});

test.each([
  ['en', 'ear', 'ears', 'hear early earth earring'],
  ['en', 'car', "cars car's", 'care cares cared caring carpet scar'],
  ['en', 'pan', 'pans panned', 'Spanish panes'],
  ['en', 'horse', 'horses horse’s', 'horseshoe'],
  ['en', 'box', 'boxes boxed', 'inbox'],
  ['en', 'baby', 'babies', 'babe'],
  ['en', 'wolf', 'wolves', 'wool'],
  ['en', 'run', 'runs running', 'rune rung'],
  ['en', 'bake', 'baked baking', 'bak'],
  ['en', 'see', 'sees seeing', 'seed'],
  ['en', 'hi', 'HI', 'his'],
  ['en', 'to climb', 'climb climbed climbing', 'to'],
  ['de', 'die Katze', 'Katze Katzen', 'die Kater'],
  ['de', 'Straße', 'STRASSE Straßen', 'Strauß'],
  ['de', 'STRASSE', 'Straße', 'Stress'],
  ['de', 'Haus', 'Hauses Häuser', 'Haut'],
  ['es', 'el perro', 'perro perros', 'el pero'],
  ['fr', "l'arbre", 'arbre arbres', 'le marbre'],
  ['fr', 'cheval', 'chevaux', 'cheveux'],
  ['it', 'gatto', 'gatti', 'gattopardo'],
  ['ru', 'кошка', 'кошки кошку', 'окошко'],
  ['el', 'γάτα', 'γάτες', 'γάλα'],
  ['he', 'לב', 'לב', 'כלב'],
  ['en', 'किताब', 'किताबें', 'किताबघर'],
  ['en', '산', '산', '산책 우산'],
])('in %s, %s blanks "%s" and leaves "%s"', (language, word, blanked, left) => {
  const { clue } = view(startWith({ word, clue: `${blanked} ${left}` }, { language }, true));
  expect(clue).toBe(`${blanked.replace(/\S+/g, '___')} ${left}`);
});

test('a hint passes over a letter that would finish the word', () => {
  expect(view(uncoverLetter(play({}, 'ककि'))).board).toBe('_कि');
});

test('phrase hints move on, and stop before the last position', () => {
  const hinted = [1, 2, 3, 4].reduce((game) => uncoverLetter(game), play({ rules: 'phrase' }, 'aaaa'));
  expect(view(hinted)).toMatchObject({ board: 'AAA_', hintCount: 3, stage: 1 });
});

test('a clue on request stays out of the view until it is asked for', () => {
  const game = startWith({ word: 'cat', clue: 'It purrs' }, {}, false);
  expect(view(game)).toMatchObject({ clue: null, hasClue: true });
  expect(view(showClue(game)).clue).toBe('It purrs');
  expect(view(submit(giveUp(game), '')).hasClue).toBe(false);
});

test('a clue past the limit is refused', () => {
  expect(view(startWith({ word: 'cat', clue: 'x'.repeat(301) }, {}, true))).toMatchObject({
    stage: 0,
    message: expect.stringContaining('300'),
  });
});

test('a hint uncovers a letter at no cost, but never the last one', () => {
  const hinted = uncoverLetter(play({ rules: 'nine', language: 'es' }, 'ña'));
  expect(view(hinted)).toMatchObject({ board: 'Ñ-', remaining: 9, guessCount: 0, hintCount: 1 });
  expect(view(submit(hinted, 'ñ')).message).toContain('already');
  expect(view(uncoverLetter(hinted))).toMatchObject({ board: 'Ñ-', hintCount: 1, stage: 1 });
});

test('in the phrase game a hint uncovers one position', () => {
  expect(view(uncoverLetter(play({ rules: 'phrase' }, 'a la')))).toMatchObject({
    board: 'A___',
    message: 'Hint: position 1 is A.',
  });
});

test('advice is counted once for each move', () => {
  const advised = takeAdvice(takeAdvice(play({}, 'cat'), 'Try E'), 'Try E');
  expect(view(advised)).toMatchObject({ hintCount: 1, message: 'Try E' });
  expect(view(takeAdvice(submit(advised, 'e'), 'Try A')).hintCount).toBe(2);
});
