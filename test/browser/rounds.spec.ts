import { expect, test } from './player.ts';
import { WON_ROUNDS } from './rounds.ts';

for (const [rules, secret, guesses, message] of WON_ROUNDS) {
  test(`a round of ${rules} is won by typing and Enter alone`, async ({ open }) => {
    const player = await open(`?rules=${rules}`, { reducedMotion: 'no-preference' });
    await player.page.keyboard.type(secret);
    await player.expectDrawn(secret.toUpperCase());
    await player.enter('');
    await player.expectStage(1);
    await player.enter(...guesses);
    await expect(player.message).toHaveText(message);
    await expect(player.button('Play again')).toBeFocused();
    await expect(player.field).toBeHidden();
    await player.enter('too fast');
    await player.expectStage(2);
    await player.enter('');
    await player.expectStage(0);
    await expect(player.field).toHaveValue('');
  });
}

for (const [rules, guesses, message] of [
  ['classic', 'bcdefg', 'Out of lives. The word was PLANT.'],
  ['nine', 'bcdefghij', 'Out of guesses. The word was PLANT.'],
]) {
  test(`a round of ${rules} is lost`, async ({ open }) => {
    const player = await open(`?rules=${rules}`);
    await player.enter('plant', ...guesses);
    await expect(player.message).toHaveText(message);
    await player.expectDrawn('HUNG! plant');
    await player.page.getByRole('switch', { name: 'Balloons' }).click();
    await player.expectDrawn('Out of guesses plant');
    await expect(player.reading).not.toContainText('HUNG');
  });
}

test('a phrase is given up by keyboard, and Enter then starts again', async ({ open }) => {
  const player = await open('?rules=phrase');
  await player.enter('hello');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await player.page.keyboard.press(key);
  await expect(player.button('Keep playing')).toBeFocused();
  for (const key of ['Shift+Tab', 'Enter']) await player.page.keyboard.press(key);
  await expect(player.message).toHaveText('You gave up. The secret phrase was "hello".');
  await player.enter('');
  await player.expectStage(0);
});

test('the canvas shows the whole state of a letter game', async ({ open }) => {
  const player = await open();
  await player.enter('apple', 'p', 'z');
  await player.expectDrawn('The letter Z is not in the secret word.');
  await player.page.keyboard.type('qu');
  for (const text of ['PP Z QU', 'Guess the secret word', '5 lives left', 'Try the word: 2 of 5 letters']) {
    await player.expectDrawn(text);
  }
  await expect(player.reading).toHaveText('blank, P, P, blank, blank. 5 lives left. Wrong: Z.');
});

test('a refused secret stays to be corrected, through a change of rules too', async ({ open }) => {
  const player = await open('?rules=nine');
  await player.enter('apple');
  await player.expectDrawn('A letter can appear only once in the word: P is repeated');
  await player.page.getByLabel('Rules', { exact: true }).selectOption('Classic');
  await expect(player.field).toHaveValue('apple');
  await player.enter('');
  await player.expectStage(1);
});

test('rules and language show only before a round, and an address leaves one under way', async ({
  open,
  site,
}) => {
  const player = await open();
  await player.enter('apple', 'p');
  await expect(player.page.getByLabel('Language')).toHaveCount(0);
  await player.page.goto(`${site}?rules=phrase`);
  await player.expectDrawn('Enter the secret phrase');
  await player.click('Continue');
  await expect(player.reading).toContainText('blank, P, P, blank, blank');
});

test('a bad address says what it ignored, and plays on', async ({ open }) => {
  const player = await open('?rules=ten&lang=de');
  await expect(player.notices).toContainText('Unknown rules "ten"');
  await expect(player.page.getByLabel('Language')).toHaveValue('de');
});
