// A match as the back of the room sees it.
import { expect, PHONE, test } from './player.ts';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const NAMES = ['The Magnificent Owls', 'Bees', 'Wolverhampton Wolves', 'Foxes', 'الأسود', 'Otters'];

/** The first team sets the secret, so the Bees start. */
async function startMatch(player, teams, secret) {
  await player.click('Team match');
  await player.dialog.getByRole('combobox').first().selectOption({ label: 'Players take turns to set them' });
  await player.page.getByLabel('Players or teams').selectOption(String(teams));
  for (const [team, name] of NAMES.slice(0, teams).entries()) {
    await player.page.getByLabel(`Name ${team + 1}`).fill(name);
  }
  await player.click('Start');
  await player.enter(secret);
  await player.expectStage(1);
}

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const tagsIn = (texts) =>
  texts.flatMap((each) => /\+\d+/.exec(each.text)?.map((text) => ({ ...each, text })) ?? []);
const middleOf = ({ left, right }) => (left + right) / 2;

for (const [teams, language, secret] of [
  [2, 'en', 'watermelon'],
  [6, 'uk', 'математика'],
]) {
  test(`on a projector, ${teams} teams get a large name, large scores and 90 px keys and letters`, async ({
    open,
  }) => {
    const player = await open(`?lang=${language}`, PROJECTOR);
    await startMatch(player, teams, secret);
    const [name] = await boxesOf(player.banner.locator('strong', { hasText: 'Bees' }));
    expect(name.height).toBeGreaterThanOrEqual(90);
    await player.enter(secret[1]);
    const sizes = async (selector) =>
      (await boxesOf(player.page.locator(selector))).flatMap(({ width, height }) => [width, height]);
    expect(await player.page.locator('#keys button').count()).toBeGreaterThanOrEqual(26);
    expect(Math.min(...(await sizes('#keys button')))).toBeGreaterThanOrEqual(90);
    expect(Math.min(...(await sizes('#banner li b')))).toBeGreaterThanOrEqual(60);
    const letter = (await player.drawn()).find(({ text }) => text === secret[1].toUpperCase());
    expect(letter.bottom - letter.top).toBeGreaterThanOrEqual(90);
  });
}

for (const device of [{ viewport: { width: 1366, height: 768 } }, PHONE]) {
  const { width, height } = device.viewport;
  test(`six teams fit at ${width}×${height}, and the board stays still as the turn passes`, async ({
    open,
  }) => {
    const player = await open('', device);
    await startMatch(player, 6, 'watermelon');
    const sheet = await boxesOf(player.page.locator('#sheet'));
    expect(sheet[0].height).toBeGreaterThan(height * 0.4);
    for (const letter of 'EZWAT') {
      await player.click(letter);
      const boxes = await boxesOf(
        player.page.locator('#banner :is(.turn, .turn > *, li, button), #keys button'),
      );
      expect(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height)).toEqual([]);
      expect(await boxesOf(player.page.locator('#sheet'))).toEqual(sheet);
    }
  });
}

test('points fly from the letters to the team, and then the canvas rests', async ({ open }) => {
  const player = await open('', { ...PROJECTOR, reducedMotion: 'no-preference' });
  await startMatch(player, 4, 'watermelon');
  await player.drawn();
  await player.page.evaluate(() => {
    window.seen = [];
    const look = () => {
      window.seen.push(...window.watched.texts);
      requestAnimationFrame(look);
    };
    look();
  });
  await player.click('E');
  const drawn = await player.drawn();
  const [landed] = tagsIn(drawn);
  const [score] = await boxesOf(player.banner.locator('li', { hasText: 'Bees' }));
  expect(landed.text).toBe('+2');
  expect(middleOf(landed)).toBeGreaterThan(score.left);
  expect(middleOf(landed)).toBeLessThan(score.right);

  const flying = tagsIn(await player.page.evaluate(() => window.seen)).filter(
    ({ top }) => top > landed.bottom,
  );
  expect(new Set(flying.map(({ text }) => text))).toEqual(new Set(['+1']));
  const lastE = drawn.findLast(({ text }) => text === 'E');
  expect(Math.max(...flying.map(middleOf))).toBeGreaterThan(lastE.left - 200);

  const frames = await player.frames();
  await player.page.waitForTimeout(400);
  expect(await player.frames()).toBe(frames);
});

test('with reduced motion the points stand still, and Undo and a reload show none', async ({ open }) => {
  const player = await open('', PROJECTOR);
  const tags = async () => tagsIn(await player.drawn()).map(({ text }) => text);
  await startMatch(player, 2, 'apple');
  await player.drawn();
  const frames = await player.frames();
  await player.click('P');
  expect(await tags()).toEqual(['+2']);
  expect(await player.frames()).toBe(frames + 1);
  await player.click('Z');
  expect(await tags()).toEqual(['+1']);
  await player.click('Undo');
  expect(await tags()).toEqual([]);
  await player.reload();
  expect(await tags()).toEqual([]);
  await player.enter('apple');
  expect(await tags()).toEqual(['+5']);
  await player.click('Undo');
  expect(await tags()).toEqual([]);
});

test('the computer guesses with no keys on view, and its thought goes when it is done', async ({ open }) => {
  const player = await open();
  const advice = player.page.locator('#advice');
  await player.field.fill('mountain');
  await player.click('Computer guesses');
  await expect(advice).toContainText('I know');
  await expect(player.page.locator('#keys')).toHaveCount(0);
  while ((await player.page.locator('main').getAttribute('data-stage')) === '1') {
    await player.page.keyboard.press('Enter');
  }
  await expect(advice).toHaveText('');
  expect((await player.drawn()).filter(({ text }) => text.includes('I know'))).toEqual([]);
});
