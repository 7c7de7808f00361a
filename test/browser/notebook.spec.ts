import { expect, PHONE, test } from './player.ts';

const rowsOf = ({ page }) => page.getByRole('region', { name: 'Earlier guesses' }).getByRole('button');
const pixelsOf = async (player) => {
  await player.drawn();
  return player.page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
};

for (const [least, options] of [
  [10, { viewport: { width: 1280, height: 720 } }],
  [8, PHONE],
] as const) {
  test(`${least} guesses or more are in view at ${options.viewport.width} px, and only whole ones`, async ({
    open,
  }) => {
    const player = await open('?rules=phrase', options);
    await player.enter('good morning');
    for (const letter of 'abcdefghijklmnop') {
      await player.field.fill(letter.repeat(12));
      await player.enter('');
    }
    const pane = player.page.locator('#history');
    const newest = await pixelsOf(player);
    const { height } = await rowsOf(player).first().boundingBox();
    const inView = (await pane.boundingBox()).height / height;
    expect(inView).toBeCloseTo(Math.round(inView), 1);
    expect(Math.round(inView)).toBeGreaterThanOrEqual(least);

    await pane.evaluate((node) => node.scrollTo(0, 0));
    await expect.poll(() => pixelsOf(player)).not.toBe(newest);
    const oldest = await pixelsOf(player);
    await pane.evaluate((node, top) => node.scrollTo(0, top), height / 3);
    expect(await pixelsOf(player)).toBe(oldest);
  });
}

test('marks are told in words, in old guesses and in the draft', async ({ open }) => {
  const player = await open('?rules=phrase');
  await player.enter('abcd', 'abyz');
  await expect(rowsOf(player).first()).toHaveAccessibleName('ABYZ: 2 of 4 correct.');
  await player.enter('wxyz');
  await expect(rowsOf(player).first()).toHaveAccessibleName(
    /Right: A in position 1.+B in position 2\. Ruled out: Y in position 3.+Z in position 4\./,
  );
  await player.expectDrawn('AB 0/4');
  await player.page.keyboard.type('aby');
  await expect(player.page.locator('#marks p')).toHaveText([
    'A in position 1 is right.',
    'B in position 2 is right.',
    'Y in position 3 is already ruled out.',
  ]);
  await player.enter('q', 'abcd', '', 'dog', 'cat');
  await expect(rowsOf(player)).toHaveCount(1);
  await expect(player.page.locator('#marks p')).toHaveCount(0);
});

test('an example shows until the first guess, and a guess of another length gets a dash', async ({
  open,
}) => {
  const player = await open('?rules=phrase');
  await player.enter('abcd');
  await player.expectDrawn('COW 1 ✓ COT 2 ✓ Example');
  await player.enter('ab', 'abc');
  await player.expectDrawn('AB – ABC –');
  expect((await player.drawn()).filter(({ text }) => text.includes('Example'))).toEqual([]);
});

test('an earlier guess comes back by a tap, from the list by keyboard, and with Up', async ({ open }) => {
  const player = await open('?rules=phrase');
  const { page, field } = player;
  await player.enter('abcd', 'wxyz', 'abzz');
  await page.keyboard.type('qr');
  for (const [keys, value] of [
    [['ArrowUp'], 'ABZZ'],
    [['ArrowUp'], 'WXYZ'],
    [['ArrowDown', 'ArrowDown'], 'qr'],
    [['Shift+Tab', 'ArrowUp', 'Enter'], 'WXYZ'],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(field).toHaveValue(value);
  }
  await expect(field).toBeFocused();
  await rowsOf(player).last().click();
  await expect(field).toHaveValue('ABZZ');
  await expect(rowsOf(player)).toHaveCount(2);
});

test('on a projector, a few guesses are written large, and shrink as more come', async ({ open }) => {
  const player = await open('?rules=phrase', { viewport: { width: 1920, height: 1080 } });
  const rowHeight = async () => (await rowsOf(player).last().boundingBox()).height;
  await player.enter('hello world', 'hello there', 'jelly belly');
  expect(await rowHeight()).toBeGreaterThan(120);
  await player.enter(...[...'abcdefgh'].map((letter) => letter.repeat(11)));
  expect(await rowHeight()).toBeLessThan(70);
  await expect(rowsOf(player).first()).toBeInViewport({ ratio: 0.99 });
});

test('a phone has keys under the notebook, and its own keyboard for the rest', async ({ open }) => {
  const player = await open('?rules=phrase', PHONE);
  await player.enter('r2 d2', 'r2 d3');
  await rowsOf(player).last().tap();
  await player.button('Backspace').tap();
  await player.field.tap();
  await expect(player.field).toHaveAttribute('inputmode', 'text');
  await player.page.keyboard.insertText('2');
  await player.button('Submit').tap();
  await player.expectStage(2);
});
