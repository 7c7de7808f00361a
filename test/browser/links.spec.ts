import { createHash } from 'node:crypto';
import { expect, holdBack, test } from './player.ts';

async function linkFor(player, secret) {
  await player.field.fill(secret);
  await player.click('Copy link');
  await expect(player.notices).toContainText('Link copied');
  return player.clipboard();
}

test('a friend sends a phrase with a clue, and gets a spoiler-free result back', async ({ open }) => {
  const sender = await open('?rules=phrase&lang=es');
  await sender.field.fill('hasta mañana');
  await sender.page.getByLabel('Add a clue').fill('Say hasta mañana at night');
  const link = await linkFor(sender, 'hasta mañana');
  expect(link).toMatch(/\/games\/hush\/#[0-9A-Za-z]+$/);
  await expect(sender.notices).toContainText('only on this computer');

  const friend = await open(link);
  await friend.expectDrawn('Guess the secret phrase (12 letters)');
  expect(friend.page.url()).not.toContain('#');
  await friend.expectDrawn('Clue: Say ___ at night');
  await friend.enter('hasta manana', 'hasta mañana');
  await friend.click('Share result');
  await expect.poll(friend.clipboard).toBe('Hushword · Phrase\nSolved in 2 guesses\n🟨🟩');
});

test('a link opens in a tab that is already open, and leaves its round under way', async ({ open }) => {
  const player = await open();
  const link = await linkFor(player, 'kiwi');
  await player.field.fill('');
  await player.enter('apple', 'p');
  await player.page.goto(link);
  await expect(player.reading).toContainText('blank, blank, blank, blank.');
  await player.enter('kiwi');
  await player.expectStage(2);
  await player.click('Hushword');
  await player.click('Continue');
  await expect(player.reading).toContainText('P, P');
});

test('a link opens with punctuation after it, and as a mail filter rewrites it', async ({ open, site }) => {
  const link = await linkFor(await open(), 'kiwi');
  for (const address of [`${link}。%20>`, link.replace('#', '?%2523'), `${site}?lang=es*today)`]) {
    const player = await open(address);
    await player.expectStage(1);
    await expect(player.notices).toHaveText('');
    expect(player.page.url()).not.toMatch(/v2x|today/);
  }
});

test('a bad link gets a clear message and a working game', async ({ open }) => {
  const link = await linkFor(await open(), 'kiwi');
  for (const [address, message] of [
    [link.slice(0, -3), 'cut short'],
    [link.replace('#v2', '#v4'), 'newer version'],
    [link + 'a'.repeat(40_000), 'too large'],
  ]) {
    const player = await open(address);
    await expect(player.notices).toContainText(message);
    await player.expectStage(0);
    await player.enter('a', 'a');
    await player.expectStage(2);
  }
});

test('no link is made for a secret that can’t be played', async ({ open }) => {
  const player = await open();
  await expect(player.button('Copy link')).toHaveCount(0);
  await player.field.fill('12');
  await player.click('Copy link');
  await expect(player.message).toContainText('letter');
});

for (const when of ['before', 'after']) {
  test(`without a clipboard, a link asked for ${when} its code has come is shown to copy`, async ({
    open,
  }) => {
    const [release, hold] = holdBack(/friend-.*\.js/);
    const player = await open('', {
      before: (page) =>
        Promise.all([hold(page), page.addInitScript(() => delete Navigator.prototype.clipboard)]),
    });
    await player.field.fill('kiwi');
    if (when === 'after') {
      release();
      await player.page.waitForLoadState('networkidle');
    }
    await player.click('Copy link');
    release();
    await expect(player.page.getByLabel('Link', { exact: true })).toHaveValue(/#v2x/);
  });
}

test('a long link warns, and offers the file', async ({ open }) => {
  const player = await open();
  const words = Array.from({ length: 100 }, (_, index) =>
    createHash('md5').update(String(index)).digest('hex'),
  );
  await player.makeList(words.join('\n'));
  await player.click('Set homework');
  await expect(player.dialog).toContainText('over 2,000 characters');
  await expect(player.button('Download the file')).toBeVisible();
});
