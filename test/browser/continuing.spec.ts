import { expect, test } from './player.ts';

async function startMatch(player) {
  await player.click('Word lists');
  await player.page.getByLabel('Paste or type').fill('otter\nheron\nvole\nreed');
  await player.page.getByLabel('Name', { exact: true }).fill('River bank');
  await player.click('Play');
  await player.click('Start');
  await player.expectStage(1);
}

/** Closes a player's tab, and opens another in the same profile. */
async function reopen(open, player, address = '') {
  await player.page.close();
  return open(address, { beside: player });
}

test('a match goes on after its tab has closed', async ({ open }) => {
  const first = await open();
  await startMatch(first);
  await first.enter('otter', '', 'e', 'z');
  const second = await reopen(open, first);
  await expect(second.banner).toContainText('River bank, word 2 of 4');
  await expect(second.field).toBeFocused();
  await second.click('Continue');
  await expect(second.reading).toHaveText('blank, E, blank, blank, blank. 5 lives left. Wrong: Z.');
  await expect(second.banner).toContainText('Team 1: 2');
});

test('a tab that continues another’s round spoils nothing for it', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  const second = await open('', { beside: first });
  await second.click('Continue');
  await second.enter('apple');
  await second.expectStage(2);
  await expect(first.reading).toContainText('blank, P, P, blank, blank');
  const third = await reopen(open, first);
  await third.click('Continue');
  await expect(third.reading).toContainText('blank, P, P, blank, blank');
});

test('a link goes back to where it stood, half-played or finished', async ({ open }) => {
  const sender = await open();
  await sender.field.fill('kiwi');
  await sender.click('Copy link');
  await expect(sender.notices).toContainText('Link copied');
  const link = await sender.clipboard();
  const first = await open(link);
  await first.expectStage(1);
  await first.enter('z', 'i');
  const second = await reopen(open, first, link);
  await expect(second.reading).toHaveText('blank, I, blank, I. 5 lives left. Wrong: Z.');
  await second.enter('kiwi', '');
  const third = await reopen(open, second, link);
  await expect(third.message).toContainText('It took you 3 attempts');
});

test('after a save has failed, the next load says what is out of date', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await first.enter('z');
  const second = await reopen(open, first);
  await expect(second.notices).toContainText('Your saved round is out of date');
});

test.use({ serviceWorkers: 'block' });

test('a part that failed to load is fetched again at its next use', async ({ page, site }) => {
  await page.goto(site);
  await page.locator('canvas').waitFor();
  for (const [name, result] of [
    ['How to play', page.getByRole('button', { name: 'Close' })],
    ['Pick a word for me', page.getByRole('button', { name: 'Hint' })],
  ]) {
    await page.route(/\.js/, (route) => route.abort());
    await page.getByRole('button', { name }).click();
    await expect(page.locator('#notices')).toHaveText(/^\s*Part of the game could not be loaded[^:(]*$/);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.unrouteAll();
    await page.getByRole('button', { name }).click();
    await expect(result).toBeVisible();
    await page.keyboard.press('Escape');
  }
});

test('the end of a match that can’t be loaded is asked for again only once the notice is dismissed', async ({
  open,
  page,
}) => {
  const teacher = await open();
  await teacher.click('Word lists');
  await teacher.page.getByLabel('Paste or type').fill('otter');
  await teacher.click('Link and QR code');
  const link = await teacher.page.getByLabel('Link', { exact: true }).inputValue();
  let tries = 0;
  await page.route(/extras-/, (route) => {
    tries++;
    return route.abort();
  });
  await page.goto(link);
  await expect(page.locator('main')).toHaveAttribute('data-stage', '1');
  await page.keyboard.type('otter\n');
  await page.locator('#next').click();
  await expect(page.locator('#notices')).toContainText('could not be loaded');
  await page.waitForTimeout(500);
  expect(tries).toBe(1);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('button', { name: 'Send result' })).toBeVisible();
});
