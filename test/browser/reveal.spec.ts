import { expect, holdBack, PHONE, test } from './player.ts';

const textsOf = async (player) => (await player.drawn()).map(({ text }) => text);

test('the reveal has the headline, the word as typed and the message, and no more', async ({ open }) => {
  const player = await open();
  await player.enter('Paris', 'paris');
  await player.expectStage(2);
  expect((await textsOf(player)).join('').replaceAll(' ', '')).toBe(
    'SAVED! Paris You guessed the entire word PARIS correctly! It took you 1 attempt!'.replaceAll(' ', ''),
  );
});

test('five long wrong words are all legible on a phone', async ({ open }) => {
  const player = await open('', PHONE);
  const words = [...'BDFHK'].map((letter) => `${letter}NTERNATIONALLY`);
  await player.field.focus();
  await player.enter('internationally', ...words, 'e');
  const drawn = await player.drawn();
  for (const word of words) {
    const { top, bottom, left, right } = drawn.find(({ text }) => text.includes(word));
    expect(bottom - top).toBeGreaterThan(8);
    expect(Math.min(left, PHONE.viewport.width - right)).toBeGreaterThan(0);
  }
});

test('what Enter will do takes the place of the last answer, and Nine shows the misses to spare', async ({
  open,
}) => {
  const player = await open('?rules=nine');
  await player.enter('plant', 'z');
  await player.expectDrawn('8 guesses left 3 misses to spare');
  await player.page.keyboard.type('e');
  await player.expectDrawn('Guess E');
  expect((await textsOf(player)).join(' ')).not.toContain('The letter Z');
});

test('a Hebrew word does not turn an English sentence round', async ({ open }) => {
  const player = await open();
  await player.enter('ספרים', 'ילדים');
  expect(await textsOf(player)).toContain('\u2067ילדים\u2069 is not the secret word.');
});

for (const [word, year] of [
  ['שנת', '2026'],
  ['عام', '٢٠٢٦'],
]) {
  test(`${year} reads from the left beside ${word}, in the draft and on the board`, async ({ open }) => {
    const player = await open();
    const digits = async () =>
      (await player.drawn())
        .filter(({ text }) => /^\p{N}$/u.test(text))
        .sort((first, second) => first.left - second.left)
        .map(({ text }) => text)
        .join('');
    await player.page.keyboard.type(`${word} ${year}`);
    await expect.poll(digits).toBe(year);
    await player.enter('');
    await player.expectStage(1);
    expect(await digits()).toBe(year);
  });
}

test('two quick Enters stop at the reveal, and a stray letter there is forgotten', async ({ open }) => {
  const player = await open();
  const { keyboard } = player.page;
  await player.enter('cat');
  await keyboard.type('cat\n\n');
  await player.expectStage(2);
  await keyboard.type('x');
  await player.enter('');
  await player.expectStage(0);
  await expect(player.field).toHaveValue('');
});

test('before the canvas has come, the reveal says SAVED! once', async ({ open }) => {
  const [, before] = holdBack('**/p5-*.js');
  const player = await open('', { before, waits: false });
  await player.button('Word lists').waitFor();
  await player.enter('cat', 'cat');
  await expect(player.page.getByText('SAVED!')).toHaveCount(1);
  await expect(player.page.getByText('SAVED!')).toBeVisible();
});
