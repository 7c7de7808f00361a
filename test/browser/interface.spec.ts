import { readTexts } from '../../src/build/catalogues.ts';
import { expect, holdBack, test } from './player.ts';
import { serve } from './serve.ts';

const [es, de] = ['es', 'de'].map(readTexts);

test('a first visit in Spanish shows no English, and fetches only Spanish', async ({ open }) => {
  const [release, hold] = holdBack(/messages-/);
  const asked = [];
  const before = (page) => page.on('request', (request) => asked.push(request.url())) && hold(page);
  const player = await open('', { locale: 'es-MX', before, waits: false });
  await expect(player.field).toBeFocused();
  await expect(player.field).toHaveAttribute('placeholder', '');
  expect((await player.page.locator('main').innerText()).trim()).toBe('');
  await player.enter('sol');
  release();
  await player.expectDrawn(es.get('prompt.guessWord'));
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'es');
  expect(asked.flatMap((url) => /messages-(\w+)/.exec(url)?.[1] ?? [])).toEqual(['es']);
});

test('the interface is apart from the words, is remembered, and changes in mid-round', async ({ open }) => {
  const player = await open('?ui=es&lang=en');
  await player.enter('apple', 'z');
  await player.page.keyboard.type('q');
  await expect(player.page.locator('#keys button')).toHaveCount(26);
  await player.click(es.get('header.settings'));
  await player.page.getByLabel(es.get('dialog.settings.ui')).selectOption('Deutsch');
  await player.click(de.get('dialog.done'));
  const missed = de.get('guess.miss').replace('{letter}', 'Z');
  await expect(player.message).toHaveText(missed);
  await player.expectDrawn(de.get('intent.letter').replace('{letter}', 'Q'));
  await expect(player.field).toHaveValue('q');
  await player.reload();
  await expect(player.button(de.get('button.giveUp'))).toBeVisible();
});

test('a link opens in its reader’s language', async ({ open }) => {
  const sender = await open('?ui=es');
  await sender.field.fill('sol');
  await sender.click(es.get('button.copyLink'));
  await expect(sender.notices).toContainText(es.get('link.copied'));
  await (await open(await sender.clipboard(), { locale: 'de' })).expectDrawn(de.get('prompt.guessWord'));
});

test('a player’s own catalogue and words work as soon as the offline copy is announced', async ({ open }) => {
  const site = await serve();
  const player = await open(site.url, { serviceWorkers: 'allow', locale: 'es' });
  await player.click(es.get('header.help'));
  await expect(player.dialog).toContainText(es.get('canvas.offlineReady'));
  site.close();
  await player.page.context().setOffline(true);
  await player.reload();
  await player.click(es.get('button.daily'));
  await player.expectStage(1);
});

test('if the translation can’t be fetched, the game says so and plays in English', async ({ page, site }) => {
  await page.route(/messages-/, (route) => route.abort());
  await page.goto(`${site}?ui=es`);
  await expect(page.locator('#notices')).toContainText('could not be loaded');
  await expect(page.getByRole('button', { name: 'Submit' })).toBeVisible();
});
