import * as v from 'valibot';
import { expect, test } from 'vitest';
import { GAME } from '../../src/game/schemas.ts';
import {
  giveUp,
  matchOfList,
  nextGame,
  showClue,
  startWith,
  submit,
  takeAdvice,
  uncoverLetter,
  view,
} from '../../src/index.ts';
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

test.each([
  ['en', 'baby/babies box/boxes run/running runs/running knife/knives tie/tying go/going jump/jumped', true],
  ['en', 'new/news ring/red thing/the hop/hoping bus/bust seed/see king/kin cars/cared', false],
  ['es', 'flor/flores rojo/roja rojos/roja luz/luces canción/canciones comer/comiendo', true],
  ['es', 'pera/pero mes/mesa sol/solo col/cola pan/pana', false],
  ['de', 'Apfel/Äpfel Mutter/Mütter Vogel/Vögeln Buch/Bücher spielen/gespielt', true],
  ['de', 'schon/schön Bar/Bär Hund/Hand', false],
  ['fr', 'vert/verte chien/chienne jeu/jeux manger/mangez', true],
  ['fr', 'mai/mais mer/mère', false],
  ['it', 'rosso/rossa fiore/fiori amica/amiche', true],
  ['pt', 'flor/flores gato/gata animal/animais pão/pães', true],
  ['nl', 'boom/bomen kat/katten huis/huizen', true],
  ['sv', 'flicka/flickor hund/hundarna äpple/äpplen', true],
  ['da', 'kat/katte æble/æbler', true],
  ['nb', 'hund/hunder jente/jenta', true],
  ['fi', 'talo/talossa kukka/kukat', true],
  ['pl', 'kot/koty ryba/rybami', true],
  ['cs', 'kočka/kočky hrad/hradem', true],
  ['tr', 'kedi/kediler kitap/kitabı ev/evde', true],
  ['ru', 'стол/столы красный/красная', true],
  ['uk', 'книга/книги', true],
  ['el', 'σκύλος/σκύλοι παιδί/παιδιά', true],
  ['he', 'ילד/ילדים ילדה/ילדות', true],
  ['ar', 'سيارة/سيارات معلم/معلمون', true],
  ['en', 'ねこ/ネコ', true],
  ['en', 'fast/faster fast/fastest big/bigger nice/nicer blue/bluer happy/happier faster/fastest', true],
  ['en', 'forest/forests corner/corners flower/flowering', true],
  ['en', 'car/careful tea/teacher corn/corner moth/mother but/butter sum/summer bee/beer flow/flower', false],
  [
    'es',
    'español/española león/leona leones/leonas juez/jueza cliente/clienta alto/altísima rico/riquísimo',
    true,
  ],
  ['es', 'cama/cámara mente/menta', false],
  [
    'fr',
    'gris/grise premier/première voisin/voisines gros/grosse blanc/blanche long/longue beau/belle',
    true,
  ],
  ['fr', 'acteur/actrice chanteur/chanteuse doux/douce neuf/neuve tigre/tigresse', true],
  ['fr', 'sol/sole pas/passe peau/pelle pouce/pousse', false],
  ['de', 'Lehrer/Lehrerin Lehrer/Lehrerinnen Arzt/Ärztin Bauer/Bäuerin Kollege/Kollegin', true],
  ['de', 'klein/kleinste klein/kleineren alt/älteste jung/jüngste groß/größte dunkel/dunkler', true],
  ['de', 'Hut/Hütte alle/allein Herbst/herb', false],
  ['pt', 'inglês/inglesa espanhol/espanhola leão/leoa irmão/irmã europeu/europeia alto/altíssimo', true],
  ['pt', 'bota/botão sol/sola', false],
  ['it', 'alto/altissima ricco/ricchissimo leone/leonessa attore/attrice', true],
  ['nl', 'groot/groter klein/kleinste dik/dikker lief/liever duur/duurder mooi/mooier vriend/vriendin', true],
  ['nl', 'wat/water kam/kamer boot/boter', false],
  ['sv', 'fin/finare fin/finaste lärare/lärarinna', true],
  ['da', 'fin/finere smuk/smukkest hurtig/hurtigst stor/stort', true],
  ['nb', 'fin/finere fin/finest venn/venninne', true],
  ['fi', 'iso/isompi iso/isoin vanha/vanhempi vanha/vanhin', true],
  ['pl', 'nowy/nowszy ładny/najładniejsza aktor/aktorka lekarz/lekarka', true],
  ['pl', 'kanapa/kanapka', false],
  ['cs', 'nový/novější mladý/nejmladší učitel/učitelka', true],
  ['ru', 'быстрый/быстрее новый/новейший', true],
  ['uk', 'новий/найновіший', true],
  ['el', 'μικρός/μικρότερη', true],
])('in %s, whether %s are blanked, either way round, is %s', (language, pairs, isBlanked) => {
  for (const pair of pairs.split(' ').map((each) => each.split('/'))) {
    for (const [word, clue] of [pair, pair.toReversed()]) {
      expect(view(startWith({ word, clue }, { language }, true)).clue, word).toBe(isBlanked ? '___' : clue);
    }
  }
});

test('each word of a phrase may differ in form, and a neighbour stays', () => {
  const clueOf = (word, clue) => view(startWith({ word, clue }, { language: 'es' }, true)).clue;
  expect(clueOf('flor roja', 'Dos flores rojas')).toBe('Dos ___');
  expect(clueOf('flores', 'La flor es bonita')).toBe('La ___ es bonita');
});

test('a phrase hint passes over what the counts prove', () => {
  const hint = (...guesses) => view(uncoverLetter(play({ rules: 'phrase' }, 'abcd', 'wxyz', ...guesses)));
  expect(hint('abyz')).toMatchObject({ board: '__C_', hintCount: 1 });
  expect(hint('abcz')).toMatchObject({ message: expect.stringContaining('Only one'), hintCount: 0 });
  expect(hint('abcz', 'wxyd')).toMatchObject({
    message: expect.stringContaining('known already'),
    hintCount: 0,
  });
});

test('a hinted letter is free, and is not called a guess', () => {
  const game = submit(uncoverLetter(play({}, 'cat')), 'z');
  expect(view(submit(game, 'c'))).toMatchObject({
    message: 'A hint already gave you the letter C. Try another.',
    guessCount: 1,
  });
  expect(submit(game, 'z').message).toMatch(/guesses: Z$/);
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

const fromList = (entry, options) => nextGame(matchOfList(['A'], [entry], true), options);

test.each([
  ['es', 'el sofá', 'sofa', 'sofa'],
  ['de', 'der Tiger (-)', 'The tiger', 'The tiger'],
  ['de', 'parken', 'to park', 'to park'],
  ['en', 'hotel', "l'hôtel", "l'hôtel"],
  ['en', 'tiger', 'Tiger, der', 'Tiger, der'],
  ['en', 'pianist', 'der/die Pianist', 'der/die Pianist'],
  ['en', 'taxi', 'um táxi', 'um táxi'],
  ['he', 'כלב', 'הכלב', 'הכלב'],
  ['de', 'der Tiger', 'the tiger in the zoo', 'the ___ in the zoo'],
  ['en', 'park', 'to the park', 'to the ___'],
  ['en', 'listen', 'listen to', '___ to'],
  ['en', 'run', 'I run', 'I ___'],
  ['en', 'tiger', '🐯 tiger', '🐯 ___'],
])('in a list in %s, %s with the clue "%s" shows "%s"', (language, word, clue, shown) => {
  for (const rules of ['classic', 'spell']) {
    expect(view(fromList({ word, clue }, { language, rules })).clue).toBe(shown);
  }
});

test('a clue that shows whole survives a save, and one that is typed or was saved earlier is blanked', () => {
  const entry = { word: 'el sofá', clue: 'sofa' };
  const game = { ...fromList(entry, { language: 'es' }), message: null };
  const earlier = { ...game, clue: { text: 'sofa', shown: true } };
  const games = [v.parse(GAME, game), v.parse(GAME, earlier), startWith(entry, { language: 'es' }, true)];
  expect(games.map((each) => view(each).clue)).toEqual(['sofa', '___', '___']);
});
