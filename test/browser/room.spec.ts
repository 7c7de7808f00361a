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

for (const [teams, language, secret] of [
  [2, 'en', 'watermelon'],
  [6, 'uk', 'математика'],
]) {
  test(`on a projector, ${teams} teams share the sheet's centre, with large scores and 90 px keys and letters`, async ({
    open,
  }) => {
    const player = await open(`?lang=${language}`, PROJECTOR);
    await startMatch(player, teams, secret);
    const [inTurn] = await boxesOf(player.banner.locator('[aria-current=true]', { hasText: 'Bees' }));
    expect(inTurn.height).toBeGreaterThanOrEqual(70);
    const [place] = await boxesOf(player.banner.locator('p[aria-hidden]'));
    const chips = await boxesOf(player.banner.locator('li'));
    expect((place.left + place.right) / 2).toBeCloseTo(960, 0);
    expect((chips[0].left + chips.at(-1).right) / 2).toBeCloseTo(960, 0);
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
    const names = await boxesOf(player.banner.locator('li bdi[translate=no]'));
    expect(names.filter((name) => name.width >= 50)).toHaveLength(6);
    for (const letter of 'EZWAT') {
      await player.click(letter);
      const boxes = await boxesOf(player.page.locator('#banner :is(li, button), #keys button'));
      expect(boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height)).toEqual([]);
      expect(await boxesOf(player.page.locator('#sheet'))).toEqual(sheet);
    }
  });
}

/** What each team's score shows as just won, and whether that lies clear of all else. */
const readGains = (player) =>
  player.banner.locator('li').evaluateAll((all) =>
    all.map((item) => {
      const { content, top, height } = getComputedStyle(item, '::after');
      if (content === 'none') return null;
      const start = item.getBoundingClientRect().top + item.clientTop + parseFloat(top);
      const isClear =
        start >= item.getBoundingClientRect().bottom - 1 &&
        start + parseFloat(height) <= item.parentElement.getBoundingClientRect().bottom + 1;
      return isClear ? item.dataset.gain : 'covers something';
    }),
  );

for (const device of [PROJECTOR, PHONE]) {
  test(`the scoreboard shows the points just won at ${device.viewport.width} px, and nothing moves`, async ({
    open,
  }) => {
    const player = await open('', device);
    await startMatch(player, 2, 'apple');
    await player.drawn();
    const layout = () => boxesOf(player.page.locator('#banner li, #sheet'));
    const before = await layout();
    expect(await readGains(player)).toEqual([null, null]);
    await player.click('P');
    expect(await readGains(player)).toEqual([null, '+2']);
    expect(await layout()).toEqual(before);
    await player.click('Z');
    expect(await readGains(player)).toEqual(['+1', null]);
    await player.click('Undo');
    expect(await readGains(player)).toEqual([null, '+2']);
    await player.field.focus();
    await player.enter('apple');
    expect(await readGains(player)).toEqual([null, '+5']);
  });
}

test('the computer guesses with no keys on view, and its thought goes when it is done', async ({ open }) => {
  const player = await open();
  await player.field.fill('mountain');
  await player.click('Computer guesses');
  await expect(player.reading).toContainText('I know');
  await expect(player.page.locator('#keys')).toHaveCount(0);
  while ((await player.page.locator('main').getAttribute('data-stage')) === '1') {
    await player.page.keyboard.press('Enter');
  }
  await expect(player.reading).not.toContainText('I know');
  expect((await player.drawn()).filter(({ text }) => text.includes('I know'))).toEqual([]);
});
