import { expect, PHONE, test } from './player.ts';

const LONG_PHRASE = 'the quick brown fox jumps over the lazy dog '.repeat(3).slice(0, 120);

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [360, 640],
  [768, 1024],
  [1280, 720],
  [3840, 2160],
]) {
  test(`at ${width}×${height} every stage fits, with no scrolling`, async ({ open }) => {
    const player = await open('', { viewport: { width, height } });
    const expectFit = async () => {
      const drawn = await player.drawn();
      const canvas = await player.page.locator('canvas').boundingBox();
      expect(
        drawn.filter(
          ({ left, top, right, bottom }) =>
            left < 0 || top < 0 || right > canvas.width || bottom > canvas.height,
        ),
      ).toEqual([]);
      const scrolls = await player.page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(scrolls).toEqual([width, height]);
    };
    for (const secret of [LONG_PHRASE, 'w'.repeat(39) + 'o']) {
      await player.field.fill(secret);
      await expectFit();
      await player.enter('', 'w', '7');
      await expectFit();
      await player.giveUp();
      await expectFit();
      await player.enter('');
    }
  });
}

for (const [width, height] of [
  [667, 300],
  [568, 270],
  [740, 280],
  [844, 290],
]) {
  test(`on a phone on its side, at ${width}×${height}, nothing is cut off`, async ({ open }) => {
    const player = await open('', { ...PHONE, viewport: { width, height } });
    const { page } = player;
    const expectWhole = async () => {
      await player.drawn();
      const cut = await page
        .locator(':is(h1, canvas, button, input, select, #rules-line):visible')
        .evaluateAll(
          (all, size) =>
            all
              .filter((each) => {
                const { left, top, right, bottom } = each.getBoundingClientRect();
                return left < -1 || top < -1 || right > size.width + 1 || bottom > size.height + 1;
              })
              .map((each) => each.outerHTML),
          { width, height },
        );
      expect(cut).toEqual([]);
      expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(height * 0.4);
    };
    const playRound = async (secret) => {
      await expectWhole();
      await player.field.focus();
      await player.enter(secret, 'z');
      await expectWhole();
      await player.giveUp();
      await expectWhole();
      await page.locator('#next').click();
    };
    for (const [rules, secret] of Object.entries({ phrase: 'hello world', nine: 'plant', classic: 'ёжик' })) {
      await page.getByLabel('Rules', { exact: true }).selectOption(rules);
      await playRound(secret);
    }
    await player.click('Team match');
    await player.dialog
      .getByRole('combobox')
      .first()
      .selectOption({ label: 'Players take turns to set them' });
    await page.getByLabel('Turns each').selectOption('1');
    await player.click('Start');
    for (const secret of ['cat', 'dog']) await playRound(secret);
    await player.button('Done').waitFor();
    await expectWhole();
  });
}

test('a phone shows scene, board, message and 40 px keys at once, and opens its keyboard only when asked', async ({
  open,
}) => {
  const player = await open('', PHONE);
  const { page, field } = player;
  await expect(field).toHaveAttribute('inputmode', 'none');
  await field.tap();
  await expect(field).toHaveAttribute('inputmode', 'text');
  await player.enter('apple');
  await player.button('P').tap();
  await expect(field).toHaveAttribute('inputmode', 'none');

  const keys = await page
    .locator('#keys button')
    .evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
  expect(keys).toHaveLength(26);
  expect(
    keys.filter(
      ({ width, height, bottom, left, right }) =>
        width < 40 || height < 40 || bottom > 636 || left < 6 || right > 354,
    ),
  ).toEqual([]);
  await expect(page.locator('canvas')).toBeInViewport({ ratio: 0.99 });
  await player.expectDrawn("There are 2 P's in the word.");

  await page.locator('canvas').tap();
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute('inputmode', 'text');
  // A keyboard takes the lower half of the screen.
  await page.setViewportSize({ width: 360, height: 330 });
  await expect(page.locator('#keys')).toBeHidden();
  await expect(page.locator('canvas')).toBeInViewport({ ratio: 0.99 });
  await expect(field).toBeInViewport({ ratio: 0.99 });
});

test('on a projector, the letters of a ten-letter word are 90 px tall', async ({ open }) => {
  const player = await open('', { viewport: { width: 1920, height: 1080 } });
  await player.enter('watermelon', ...'watermlo');
  const letters = (await player.drawn()).filter(({ text }) => text.length === 1);
  expect(letters).toHaveLength(9);
  expect(Math.min(...letters.map(({ top, bottom }) => bottom - top))).toBeGreaterThanOrEqual(90);
});

test('the canvas stays sharp when the pixel density changes, and allows zoom', async ({ open }) => {
  const { page } = await open('', { viewport: { width: 800, height: 600 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 700,
    height: 600,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await expect(page.locator('canvas')).toHaveAttribute('width', '2100');
  await expect(page.locator('canvas')).toHaveCSS('touch-action', 'manipulation');
});

test('frames are drawn only while something moves, and motion can be turned off', async ({ open }) => {
  const framesForMiss = async (reducedMotion) => {
    const player = await open('', { reducedMotion });
    await player.enter('apple', 'p');
    await player.drawn();
    const before = await player.frames();
    await player.click('Z');
    await player.drawn();
    const after = await player.frames();
    await player.page.waitForTimeout(600);
    expect(await player.frames()).toBe(after);
    return after - before;
  };
  expect(await framesForMiss('no-preference')).toBeGreaterThan(3);
  expect(await framesForMiss('reduce')).toBe(1);
});

test('the scheme follows the system until it is switched', async ({ open }) => {
  const player = await open('', { colorScheme: 'dark' });
  const ink = async () => (await player.drawn()).find(({ text }) => text.startsWith('Enter')).colour;
  const chalk = await ink();
  await player.page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(ink).not.toBe(chalk);
  await player.chooseLook('Dark chalkboard');
  await expect.poll(ink).toBe(chalk);
});
