// The strategies that the solver is measured against. They see the same view, and know the same words.
import { seeded } from '../play.ts';

const random = seeded(1);

function byLength(words) {
  const groups = [];
  for (const word of words) (groups[word.length] ??= []).push(word);
  return (length) => groups[length] ?? [];
}

function commonestLetter(words, view) {
  const tried = view.history.map(({ letters }) => letters[0].toLowerCase()).join('');
  const pattern = new RegExp(view.slots.map((slot) => slot?.toLowerCase() ?? `[^${tried}]`).join(''));
  const fitting = words.filter(
    (word) => pattern.test(word) && (view.rules !== 'nine' || new Set(word).size === word.length),
  );
  const pool = fitting.length > 0 ? fitting : words;
  const untried = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !tried.includes(letter));
  const counts = untried.map((letter) => pool.reduce((sum, word) => sum + word.includes(letter), 0));
  return { guess: untried[counts.indexOf(Math.max(...counts))], fitting: fitting.length };
}

function anyThatFits(words, view) {
  const fitting = view.history.reduce((left, { letters, correct }) => {
    const guess = letters.join('').toLowerCase();
    return left.filter(
      (word) => letters.reduce((sum, _, at) => sum + (word[at] === guess[at]), 0) === correct,
    );
  }, words);
  return { guess: fitting[Math.floor(random() * fitting.length)], fitting: fitting.length };
}

export function createSimpleGuesser(words) {
  const ofLength = byLength(words);
  const answers = new Map();
  return (view) => {
    const position =
      view.board + view.history.map(({ letters, correct }) => letters.join('') + correct).join();
    if (answers.has(position)) return answers.get(position);
    const { guess, fitting } = (view.rules === 'phrase' ? anyThatFits : commonestLetter)(
      ofLength(view.slots.length),
      view,
    );
    if (fitting > 1) answers.set(position, guess);
    return guess;
  };
}
