import axe from 'axe-core';
import { readTexts } from '../../src/build/catalogues.ts';
import { expect, PHONE, test } from './player.ts';
import { tour } from './tour.ts';

const arabic = new Map([...readTexts('en'), ...readTexts('ar')]);

test('every stage and dialog is accessible in Arabic', async ({ open }) => {
  const player = await open('?ui=ar', PHONE);
  const { page } = player;
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.evaluate(axe.source);
  await tour(
    player,
    (id) => arabic.get(id),
    async (stop) => {
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${stop}, ${id}: ${html}`)),
      ).toEqual([]);
    },
  );
});

for (const [ui, language, word, miss, isWordFromRight] of [
  ['ar', 'en', 'CAT', 'Z', false],
  ['en', 'he', 'ספר', 'א', true],
]) {
  test(`the page follows ${ui}, and the word and its keys follow ${language}`, async ({ open }) => {
    const player = await open(`?ui=${ui}&lang=${language}`);
    await player.enter(word, word[0], word[1], miss);
    const drawn = await player.drawn();
    const [first, second, wrong] = [word[0], word[1], miss].map(
      (letter) => drawn.find(({ text }) => text === letter).left,
    );
    expect(first > second).toBe(isWordFromRight);
    // The scene takes the side where reading starts, and the wrong letters the other.
    expect(wrong < Math.min(first, second)).toBe(ui === 'ar');
    await expect(player.page.locator('#keys')).toHaveCSS('direction', isWordFromRight ? 'rtl' : 'ltr');
    await expect(player.field).toHaveCSS('direction', ui === 'ar' ? 'rtl' : 'ltr');
    await player.page.keyboard.type(word);
    await expect(player.field).toHaveCSS('direction', isWordFromRight ? 'rtl' : 'ltr');
  });
}

test('in Arabic the notebook counts on the left, under its pane', async ({ open }) => {
  const player = await open('?ui=ar&rules=phrase');
  await player.enter('cat', 'dog');
  await player.page.keyboard.type('x');
  const drawn = await player.drawn();
  const [count, letter] = ['1/3', 'X'].map((part) =>
    drawn.findLast(({ text }) => text.replace('\u202b', '') === part),
  );
  const pane = await player.page.locator('#history').boundingBox();
  expect(count.right).toBeLessThan(letter.left);
  expect(count.left).toBeGreaterThan(pane.x);
  expect(letter.right).toBeLessThan(pane.x + pane.width);
});

test('in Arabic a message still picks its case', async ({ open }) => {
  const player = await open('?ui=ar');
  await player.click(arabic.get('header.settings'));
  const looks = player.page.getByLabel(arabic.get('dialog.settings.scheme')).locator('option');
  await expect(looks).toHaveCount(3);
  expect(new Set(await looks.allTextContents()).size).toBe(3);
});
