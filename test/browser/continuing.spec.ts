import { expect, test } from './player.ts';

async function startMatch(player) {
  await player.makeList('otter\nheron\nvole\nreed', 'River bank');
  await player.setList('Task', 'guess');
  await player.click('Play in class');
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

test('a round that is won in another tab is offered in none', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  const [second, waiting] = [await open('', { beside: first }), await open('', { beside: first })];
  await expect(waiting.button('Continue')).toBeVisible();
  await second.click('Continue');
  await second.enter('apple');
  await second.expectStage(2);
  await first.expectStage(0);
  await expect(waiting.button('Continue')).toBeHidden();
});

test('today’s word is one game in two tabs', async ({ open }) => {
  const first = await open('#today');
  await first.expectStage(1);
  const second = await open('#today', { beside: first });
  await second.expectStage(1);
  await second.giveUp();
  await first.click('Take it back');
  await expect(first.message).toContainText('You gave up');
});

test('a tab takes a round over, and the other takes it back as it then stands', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  const second = await open('', { beside: first });
  await second.click('Continue');
  await expect(first.banner).toContainText('Your game is now in another tab.');
  await second.enter('z');
  await first.click('Take it back');
  await expect(first.reading).toHaveText('blank, P, P, blank, blank. 5 lives left. Wrong: Z.');
  await expect(second.button('Take it back')).toBeVisible();
  await second.expectStage(0);
});

test('the name in the header leaves games under way, and Continue shows them all', async ({ open }) => {
  const player = await open();
  await expect(player.button('Hushword')).toHaveCount(0);
  await player.enter('apple', 'p');
  await player.click('Hushword');
  await expect(player.banner).toContainText('An unfinished round');
  await startMatch(player);
  await player.enter('e');
  await player.click('Hushword');
  await expect(player.banner).toContainText('2 unfinished games');
  await player.click('Continue');
  await expect(player.dialog.locator('.games button')).toHaveText([/River bank/, /An unfinished round/]);
  await player.dialog.getByRole('button', { name: 'An unfinished round' }).click();
  await expect(player.dialog).toBeHidden();
  await expect(player.reading).toContainText('blank, P, P, blank, blank');
});

test('a link to today’s French word gives that word in mid-round', async ({ open, site }) => {
  const [player, french] = [await open(), await open('?lang=fr#today')];
  await player.enter('apple', 'p');
  await player.page.goto(`${site}?lang=fr#today`);
  for (const each of [french, player]) {
    await expect(each.banner).toContainText("Today's word");
    await each.giveUp();
    await each.expectStage(2);
  }
  await expect(player.message).toHaveText(await french.message.innerText());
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
  await second.enter('kiwi');
  const third = await reopen(open, second, link);
  await expect(third.message).toContainText('It took you 3 attempts');
  await third.click('Send one back');
  const fourth = await reopen(open, third);
  await expect(fourth.banner).toContainText('Your game with a friend');
});

test('a save that fails is reported when it fails', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await first.enter('z');
  await expect(first.notices).toContainText("can't save");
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
