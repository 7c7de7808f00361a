import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entryRefusalOf, startWith } from '../../src/game/clue.ts';
import { uncoverLetter } from '../../src/game/hints.ts';
import { parseOptions } from '../../src/game/options.ts';
import { RULES } from '../../src/game/rules/index.ts';
import { giveUp, newGame, submit } from '../../src/game/stages.ts';
import { view } from '../../src/game/view.ts';
import { makeFragment } from '../../src/links/link.ts';
import { LEVELS } from '../../src/words/levels.ts';
import { pickWord } from '../../src/words/pick.ts';
import { parsePictures, parseWords, PICTURE_LANGUAGES } from '../../src/words/pool.ts';
import { NO_ROUNDS, withRound } from '../../src/words/record.ts';
import { dodge } from '../../src/words/tricky.ts';
import { seeded, seen } from '../play.ts';
import { runs } from '../seed.ts';

const fileText = (name) => readFileSync(new URL(`../../src/words/${name}`, import.meta.url), 'utf8');
const english = parseWords(fileText('english.txt'));
const pools = {
  en: english,
  ...Object.fromEntries(
    PICTURE_LANGUAGES.map((code) => [code, parsePictures(fileText('pictures.txt'), code)]),
  ),
};
const play = (options, secret) => submit(newGame(parseOptions(options)), secret);
const wish = (options, level, category = '') => ({ options: parseOptions(options), level, category });

describe.each(Object.entries(pools))('the words in %s', (language, pool) => {
  test('are enough, playable, and there only once', () => {
    expect(pool.length).toBeGreaterThanOrEqual(language === 'en' ? 1000 : 300);
    expect(pool.filter((entry) => entryRefusalOf(entry, { rules: 'classic', language }))).toEqual([]);
    const words = pool.map(({ word }) => word.toLowerCase());
    expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
  });

  test('have clues that do not hold the answer', () => {
    expect(
      pool.filter(
        (entry) =>
          !entry.clue || view(startWith(entry, parseOptions({ language }), true)).clue !== entry.clue,
      ),
    ).toEqual([]);
  });

  test('give a playable secret for every rule set, level and category', () => {
    for (const category of new Set(pool.map((word) => word.category))) {
      for (const [rules, level] of RULES.flatMap((name) => LEVELS.map((each) => [name, each]))) {
        const { entry } = pickWord(pool, wish({ rules, language }, level, category), [], seeded(1));
        expect(seen({ rules, language }, entry.word).stage).toBe(1);
      }
    }
  });
});

test.each(PICTURE_LANGUAGES)(
  'each %s word is its picture’s label, and none is a weapon, drink or smoke',
  (language) => {
    const bare = (emoji) => emoji.replaceAll('\ufe0f', '');
    const labels = new Map(
      createRequire(import.meta.url)(`emojibase-data/${language}/data.json`).map(({ emoji, label }) => [
        bare(emoji),
        label,
      ]),
    );
    expect(pools[language].filter(({ word, clue }) => labels.get(bare(clue)) !== word)).toEqual([]);
    expect(
      pools[language].filter(({ clue }) => '🔫🗡⚔💣🔪🪓🏹🧨🍺🍻🍷🍸🍹🍾🥂🥃🍶🚬'.includes(bare(clue))),
    ).toEqual([]);
  },
);

test('a line that can’t be read is named', () => {
  expect(() => parseWords('[Pets, easy]\ncat purrs')).toThrow('cat purrs');
  expect(() => parseWords('[Pets]\ncat: It purrs')).toThrow('[Pets]');
});

test('twenty words with clues fit a link of 2,000 characters', () => {
  const entries = english.toSorted((first, second) => second.clue.length - first.clue.length).slice(0, 20);
  expect(
    makeFragment({ options: parseOptions({}), cluesShown: true, name: 'The longest clues', entries }).length,
  ).toBeLessThan(1900);
});

test('no word repeats until its pool is used up, nor straight after', () => {
  const size = english.filter(({ category, level }) => category === 'Sea' && level === 'hard').length;
  const random = seeded(7);
  let used = [];
  const words = Array.from({ length: size * 3 }, () => {
    const pick = pickWord(english, wish({}, 'hard', 'Sea'), used, random);
    used = pick.used;
    return pick.entry.word;
  });
  expect([0, 1, 2].map((lap) => new Set(words.slice(lap * size, (lap + 1) * size)).size)).toEqual([
    size,
    size,
    size,
  ]);
  expect(words.filter((word, index) => word === words[index - 1])).toEqual([]);
});

test('a language without words gives no pick', () => {
  expect(
    pickWord(parsePictures(fileText('pictures.txt'), 'pl'), wish({ language: 'pl' }, 'easy'), [], seeded(1)),
  ).toBeNull();
});

test('the record counts rounds, wins and guesses', () => {
  const rounds = [
    seen({}, 'a', 'a'),
    seen({}, 'b', 'b'),
    seen({}, 'a', 'b', 'a'),
    view(giveUp(play({}, 'a'))),
  ];
  expect(rounds.reduce(withRound, NO_ROUNDS)).toEqual({ played: 4, won: 3, spread: { 1: 2, 2: 1 } });
});

describe('Tricky', () => {
  test('dodges a letter, and even the right word, while it can', () => {
    expect(view(dodge(play({}, 'cat'), ['cat', 'dog', 'fog'], 'a').game).wrong).toEqual(['A']);
    expect(dodge(play({}, 'dog'), ['dog', 'fog'], 'dog').game.secret).toBe('fog');
    expect(view(dodge(play({}, 'dog'), ['dog'], 'dog').game).outcome).toBe('won');
  });

  test('never contradicts itself, and ends on a word from the list', () => {
    const options = fc.record({
      rules: fc.constantFrom('classic', 'nine'),
      language: fc.constantFrom('en', 'fr', 'de'),
      lives: fc.constant(12),
    });
    const moves = fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyzä', 'frog', 'horse', 'HINT', 'HINT'], {
      minLength: 20,
    });
    fc.assert(
      fc.property(options, fc.nat(), moves, (chosen, seed, guesses) => {
        const pick = pickWord(pools[chosen.language], wish(chosen, 'tricky'), [], seeded(seed));
        let state = { game: startWith(pick.entry, chosen, false), candidates: pick.candidates };
        const told = [];
        for (const guess of guesses) {
          if (view(state.game).stage !== 1) break;
          state =
            guess === 'HINT'
              ? { ...state, game: uncoverLetter(state.game) }
              : dodge(state.game, state.candidates, guess);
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
