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
  await expect(second.banner).toContainText(/Team 1: 7\s+Team 2: 1/);
});

test('a round that is won in one tab spoils no other, and is offered in none', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  const [second, waiting] = [await open('', { beside: first }), await open('', { beside: first })];
  await expect(waiting.button('Continue')).toBeVisible();
  await second.click('Continue');
  await second.enter('apple');
  await second.expectStage(2);
  await expect(first.reading).toContainText('blank, P, P, blank, blank');
  await expect(waiting.button('Continue')).toBeHidden();
});

test('today’s word is one game in two tabs', async ({ open }) => {
  const first = await open('#today');
  await first.expectStage(1);
  const second = await open('#today', { beside: first });
  await second.expectStage(1);
  await second.giveUp();
  await first.expectStage(2);
  await expect(first.message).toContainText('You gave up');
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
  await page.route(/\.js/, (route) => route.abort());
  for (const name of ['How to play', 'Pick a word for me', 'Word lists']) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('#notices')).toHaveText(/^\s*Part of the game could not be loaded[^:(]*$/);
    await page.getByRole('button', { name: 'Dismiss' }).click();
  }
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Pick a word for me' }).click();
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
