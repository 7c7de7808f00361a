import { pools } from '../modes/words/lists.ts';
import { expect, test } from './player.ts';

const english = pools.en;
const clueOf = async (player) => (await player.reading.textContent()).split('Clue: ')[1];

for (const rules of ['classic', 'nine', 'phrase']) {
  test(`the computer picks a word for ${rules}, and keeps a record`, async ({ open }) => {
    const player = await open(`?rules=${rules}`);
    await player.enter('');
    await expect(player.message).toContainText('empty');
    await player.click('Pick a word for me');
    await expect(player.reading).toContainText('Clue: ');
    const clue = await clueOf(player);
    const { word } = english.find((entry) => entry.clue === clue);
    await player.enter(...(rules === 'nine' ? word : [word]));
    await expect(player.message).toContainText('It took you');
    await player.enter('');
    await expect(player.banner).toContainText('Word 2 of 5 · 20 points');
    await player.giveUp();
    await expect(player.page.locator('#aside')).toContainText('Played 2, won 1.');
  });

  test(`the computer guesses a word in ${rules}, thinking aloud`, async ({ open }) => {
    const player = await open(`?rules=${rules}`);
    await player.field.fill('mountains'.slice(0, rules === 'nine' ? 5 : 9));
    await player.click('Computer guesses');
    await expect(player.reading).toContainText(/I know \d+ words that fit\./);
    await player.reload();
    await expect(player.banner).toHaveText(/The computer found it|You beat the computer/, {
      timeout: 60_000,
    });
    await player.expectStage(2);
  });
}

test('the computer says its guess in a bubble, and calls the word once it is sure', async ({ open }) => {
  const player = await open();
  await player.field.fill('hippopotamus');
  await player.click('Computer guesses');
  await expect(player.page.locator('#prompt')).toHaveText('Can the computer guess it?');
  await player.page.waitForFunction(() => window.watched.texts.some(({ text }) => text === 'HIPPOPOTAMUS?'));
  await expect(player.banner).toHaveText('The computer found it.');
});

test('the computer finds a phrase, hurried by Enter, and stops at the result', async ({ open }) => {
  const player = await open('?rules=phrase');
  await player.field.fill('good night');
  await player.click('Computer guesses');
  await expect(player.field).toHaveAttribute('readonly');
  await expect(player.reading).toContainText('I know');
  await expect(player.field).toHaveValue('');
  while ((await player.page.locator('main').getAttribute('data-stage')) === '1') {
    await player.page.keyboard.press('Enter');
  }
  await player.page.keyboard.type('\n\n');
  await expect(player.message).toContainText('It took the computer');
});

test('a run ends after five words, in words too, and its best is there to beat', async ({ open }) => {
  const player = await open('?lang=de');
  await player.click('Pick a word for me');
  const words = [];
  for (let number = 1; number <= 5; number++) {
    await expect(player.banner).toContainText(`Word ${number} of 5`);
    const clue = await clueOf(player);
    words.push(pools.de.find((entry) => entry.clue === clue).word);
    await player.enter(words.at(-1), '');
  }
  await player.expectDrawn('100 points');
  await player.reload();
  await expect(player.message).toHaveText('Your first score. Can you beat it?');
  await expect(player.reading).toHaveText(words.map((word) => `${word}: no misses, 20 points.`).join(' '));
  await player.click('One more go');
  await expect(player.banner).toContainText('Word 1 of 5 · 0 points');
});

test('a German word has a picture, and its hint uncovers a letter', async ({ open }) => {
  const player = await open('?lang=de');
  await player.click('Pick a word for me');
  await expect(player.reading).toContainText('Clue: ');
  const clue = await clueOf(player);
  await player.expectDrawn(clue);
  const { word } = pools.de.find((entry) => entry.clue === clue);
  await player.click('Hint');
  await expect(player.reading).toHaveText(new RegExp(`^${word[0]}, `));
  await player.enter(word);
  await expect(player.message).toContainText('1 attempt');
});

test('an English hint uncovers a letter too', async ({ open }) => {
  const player = await open();
  await player.enter('planet');
  await player.click('Hint');
  await expect(player.message).toHaveText(/^Hint: there is the letter [PLANET]\.$/);
});

test('Tricky says what it is, survives a reload, and ends on a listed word', async ({ open }) => {
  const player = await open();
  await player.click('Pick a word for me');
  await player.page.getByLabel('Level').selectOption('Tricky');
  await expect(player.message).toContainText('keeps changing its word');
  await player.enter('e');
  await player.reload();
  await player.enter(...'zqx');
  await expect(player.reading).toContainText('Z, Q, X');
  await player.giveUp();
  const [, word] = /The secret was (\w+)/.exec(await player.reading.textContent());
  expect(english.map((entry) => entry.word)).toContain(word);
});

test('a language in another script has words too', async ({ open }) => {
  const player = await open('?lang=ar');
  await player.click('Pick a word for me');
  await expect(player.reading).toContainText('Clue: ');
  const clue = await clueOf(player);
  await player.enter(pools.ar.find((entry) => entry.clue === clue).word);
  await expect(player.message).toContainText('1 attempt');
});
