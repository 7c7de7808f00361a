import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkEntry, startWith } from '../../../src/game/clues/clue.ts';
import { giveUp, newGame, submit } from '../../../src/game/game.ts';
import { uncoverLetter } from '../../../src/game/hints.ts';
import { LANGUAGES } from '../../../src/game/letters/languages.ts';
import { parseOptions } from '../../../src/game/options.ts';
import { RULES } from '../../../src/game/rules/index.ts';
import { view } from '../../../src/game/view.ts';
import { makeFragment } from '../../../src/modes/friend/link.ts';
import { dodge } from '../../../src/modes/run/tricky.ts';
import { pickWord } from '../../../src/modes/words/pick.ts';
import { categoryName, LEVELS, parseWords } from '../../../src/modes/words/pool.ts';
import { addToTally, NO_ROUNDS } from '../../../src/modes/words/record.ts';
import { seeded, seen } from '../../play.ts';
import { runs } from '../../seed.ts';
import { pools } from './lists.ts';

const guessAmong = (game, words, text) => dodge(game, words, (each) => submit(each, text));
const hintAmong = (game, words) => dodge(game, words, uncoverLetter);

const english = pools.en;
const play = (options, secret) => submit(newGame(parseOptions(options)), secret);
const wish = (options, level, category = '') => ({ options: parseOptions(options), level, category });

test('every language has words', () => {
  expect(Object.keys(pools).toSorted()).toEqual(Object.keys(LANGUAGES).toSorted());
});

describe.each(Object.entries(pools))('the words in %s', (language, pool) => {
  test('are enough, playable, and there only once', () => {
    expect(pool.length).toBeGreaterThanOrEqual(language === 'en' ? 1000 : 250);
    expect(pool.filter((entry) => checkEntry(entry, { rules: 'classic', language }))).toEqual([]);
    const words = pool.map(({ word }) => word.toLowerCase());
    expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
  });

  test('give a playable secret for every rule set and level', () => {
    // The picture lists share their categories, so French stands for them all.
    const categories = ['en', 'fr'].includes(language) ? new Set(pool.map((word) => word.category)) : [''];
    for (const category of categories) {
      for (const [rules, level] of RULES.flatMap((name) => LEVELS.map((each) => [name, each]))) {
        const { entry } = pickWord(pool, wish({ rules, language }, level, category), [], seeded(1));
        expect(seen({ rules, language }, entry.word).stage).toBe(1);
      }
    }
  });
});

test('no written clue holds its answer', () => {
  const options = parseOptions({ language: 'en' });
  expect(
    english.filter((entry) => !entry.clue || view(startWith(entry, options, true)).clue !== entry.clue),
  ).toEqual([]);
});

test('a line that can’t be read is named', () => {
  expect(() => parseWords('[Pets, easy]\ncat purrs')).toThrow('cat purrs');
  expect(() => parseWords('[Pets, soft]\ncat: It purrs')).toThrow('[Pets, soft]');
});

test('twenty words with clues fit a link of 2,000 characters', () => {
  const entries = english.toSorted((first, second) => second.clue.length - first.clue.length).slice(0, 20);
  expect(
    makeFragment({ options: parseOptions({}), cluesShown: true, name: 'The longest clues', entries }).length,
  ).toBeLessThan(1900);
});

function run(pool, wished, length) {
  const random = seeded(7);
  let used = [];
  return Array.from({ length }, () => {
    const { entry, widened, ...pick } = pickWord(pool, wished, used, random);
    // Tricky's word is noted when its round ends.
    used = pick.candidates ? [...pick.used, entry.word] : pick.used;
    return { ...pool.find(({ word }) => word === entry.word), widened };
  });
}

test.each(LEVELS)('on %s, no word repeats until all have come, nor straight after', (level) => {
  const pool = pools.fr.filter(({ category }) => ['Sea', 'School'].includes(category));
  const words = run(pool, wish({ language: 'fr' }, level, 'Sea'), pool.length * 3).map(({ word }) => word);
  for (const lap of [0, 1, 2]) {
    expect(new Set(words.slice(lap * pool.length, (lap + 1) * pool.length)).size).toBe(pool.length);
  }
  expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
});

test('a choice that is used up widens to the nearest, and says what came', () => {
  const picks = run(pools.fr, wish({ language: 'fr' }, 'hard', 'Sea'), 30);
  const kinds = picks.map(({ category, level }) => `${category === 'Sea' ? 'Sea' : 'other'} ${level}`);
  expect([...new Set(kinds)]).toEqual(['Sea hard', 'Sea medium', 'Sea easy', 'other hard']);
  picks.forEach(({ category, level, widened }, index) => {
    const args = { category: categoryName(category), level: { id: `level.${level}` } };
    expect(widened).toEqual(kinds[index] === 'Sea hard' ? null : { id: 'pick.widened', args });
  });
});

test('a choice that the rules or the language can’t play is widened too', () => {
  const said = (pool, ...wished) => pickWord(pool, wish(...wished), [], seeded(1)).widened?.id;
  expect(said(english, { rules: 'nine' }, 'easy', 'Everyday phrases')).toBe('pick.widened');
  expect(said(pools.fr, { language: 'fr' }, 'tricky', 'Everyday phrases')).toBe('pick.widenedTricky');
  expect(said(english, {}, 'tricky', 'Sea')).toBeUndefined();
});

test('an empty list gives no pick', () => {
  expect(pickWord([], wish({ language: 'pl' }, 'easy'), [], seeded(1))).toBeNull();
});

test('the record counts rounds, wins and guesses', () => {
  const rounds = [
    seen({}, 'a', 'a'),
    seen({}, 'b', 'b'),
    seen({}, 'a', 'b', 'a'),
    view(giveUp(play({}, 'a'))),
  ];
  expect(rounds.reduce(addToTally, NO_ROUNDS)).toEqual({ played: 4, won: 3, spread: { 1: 2, 2: 1 } });
});

describe('Tricky', () => {
  test('dodges a letter, and even the right word, while it can', () => {
    expect(view(guessAmong(play({}, 'cat'), ['cat', 'dog', 'fog'], 'a').game).wrong).toEqual(['A']);
    expect(guessAmong(play({}, 'dog'), ['dog', 'fog'], 'dog').game.secret).toBe('fog');
    expect(view(guessAmong(play({}, 'dog'), ['dog'], 'dog').game).outcome).toBe('won');
  });

  test('keeps to “only one letter is left”', () => {
    const hinted = hintAmong(submit(play({}, 'noon'), 'n'), ['noon', 'neon']);
    expect(hinted.game.message.id).toBe('hint.noMore');
    expect(hinted.candidates).toEqual(['noon']);
  });

  test('never contradicts itself, and ends on a word from the list', () => {
    const options = fc.record({
      rules: fc.constantFrom('classic', 'nine'),
      language: fc.constantFrom('en', 'fr', 'de'),
      lives: fc.constant(12),
    });
    const moves = fc.shuffledSubarray(
      [...'abcdefghijklmnopqrstuvwxyzä', 'frog', 'horse', ...Array(8).fill('HINT')],
      {
        minLength: 20,
      },
    );
    fc.assert(
      fc.property(options, fc.nat(), moves, (chosen, seed, guesses) => {
        const pick = pickWord(pools[chosen.language], wish(chosen, 'tricky'), [], seeded(seed));
        let state = { game: startWith(pick.entry, chosen, false), candidates: pick.candidates };
        const told = [];
        for (const guess of guesses) {
          if (view(state.game).stage !== 1) break;
          state =
            guess === 'HINT'
              ? hintAmong(state.game, state.candidates)
              : guessAmong(state.game, state.candidates, guess);
          told.push(view(state.game));
        }
        // An honest setter with the final word would have said just the same.
        expect(pools[chosen.language].map(({ word }) => word)).toContain(state.game.secret);
        let honest = play(chosen, state.game.secret);
        told.forEach((said, move) => {
          honest = guesses[move] === 'HINT' ? uncoverLetter(honest) : submit(honest, guesses[move]);
          expect(view(honest)).toEqual(said);
        });
      }),
      runs(60),
    );
  });
});
