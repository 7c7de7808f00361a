import { readFileSync } from 'node:fs';
import { makeSave, parseSave } from '../../src/saves/envelope.ts';
import { RECORD } from '../../src/saves/record.ts';
import { expect, PHONE, test } from './player.ts';

const list = (id, name, word = 'cat') => ({ id, name, language: 'en', entries: [{ word }] });
const fileOf = (lists, version = 1) =>
  JSON.stringify({
    format: 'hushword-backup',
    version,
    saves: { lists: lists.map((data) => ({ version: 1, data })) },
  });

async function openWith(open, lists, { played = 0, ...options } = {}) {
  const player = await open('', options);
  const saves = lists.map((data) => [`hushword:list:${data.id}`, JSON.stringify({ version: 1, data })]);
  const record = { used: {}, tallies: { classic: { played, won: 0, spread: {} } } };
  if (played) saves.push(['hushword:record', makeSave(RECORD, record)]);
  await player.page.evaluate((all) => all.forEach((save) => localStorage.setItem(...save)), saves);
  if (lists.length > 0) await player.click('Word lists');
  return player;
}

async function restore(player, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.click('Restore')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: '', buffer: Buffer.from(text) });
}

const stored = ({ page }) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test('a backup merges into another device, and only once', async ({ open }) => {
  const home = await openWith(open, [list('a', 'Pets'), list('b', 'Birds'), list('c', 'Fish')], {
    played: 5,
  });
  const [download] = await Promise.all([home.page.waitForEvent('download'), home.click('Back up')]);
  const file = readFileSync(await download.path(), 'utf8');
  await restore(home, file);
  await expect(home.dialog).toContainText('nothing new');

  const school = await openWith(open, [list('a', 'Pets', 'dog'), list('b', 'Birds')], { played: 2 });
  await restore(school, file);
  await expect(school.dialog).toContainText(
    /2 lists were restored. 1 list differs.*1 list was already here. Your record/,
  );
  await expect(school.dialog.locator('li b')).toHaveText(['Fish', 'Birds', 'Pets (restored)', 'Pets']);
  const once = await stored(school);
  expect(parseSave(RECORD, once['hushword:record']).data.tallies.classic.played).toBe(7);
  await restore(school, file);
  await expect(school.dialog).toContainText('nothing new');
  expect(await stored(school)).toEqual(once);
});

test('a backup dropped on a wiped device brings the lists back, with their rules, and asks to keep them', async ({
  open,
}) => {
  const player = await open();
  const dataTransfer = await player.page.evaluateHandle(
    (text) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'backup.json'));
      return transfer;
    },
    fileOf([{ ...list('a', 'Pets'), rules: 'nine' }, list('b', 'Birds')]),
  );
  await player.page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  await player.click('Play Pets');
  await expect(player.dialog.getByLabel('Rules')).toHaveValue('nine');
  expect(await player.page.evaluate(() => window.asked)).toBe(1);
});

test('a file that cannot be restored says why', async ({ open }) => {
  const player = await openWith(open, [list('a', 'Pets')]);
  const before = await stored(player);
  await restore(player, 'cat, dog');
  await expect(player.dialog).toContainText('not a Hushword backup');
  for (const [file, cause] of [
    [fileOf([]).slice(0, -3), 'damaged'],
    [fileOf([], 2), 'newer version'],
    [fileOf([]).padEnd(21 * 2 ** 20), '20 MB'],
  ]) {
    await restore(player, file);
    await expect(player.dialog).toContainText(cause);
    await player.click('Done');
  }
  expect(await stored(player)).toEqual(before);
  await restore(player, fileOf([list('b', 'Huge', 'a'.repeat(6e6)), list('c', 'Fish')]));
  await expect(player.dialog).toContainText(
    '1 list was restored. 1 list could not be restored: storage is blocked or full',
  );
});

test('a save that was set aside is found, exported and deleted', async ({ open }) => {
  const [player, text] = [await open('', PHONE), '{"version":1,"data":{"name":"Week 12: animals","ent'];
  await player.page.evaluate((cut) => localStorage.setItem('hushword:list:a', cut), text);
  await player.click('Word lists');
  await player.click('Set-aside saves');
  await expect(player.dialog.getByRole('listitem')).toHaveText([
    /Word list\s+Week 12: animals\s+Set aside on/,
  ]);
  await player.click('Try again');
  await expect(player.dialog).toContainText('still damaged');
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.click('Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(text);
  await player.click('Delete');
  await expect(player.button('Undo')).toBeFocused();
  expect(Object.values(await stored(player))).not.toContain(text);
});

test('deleting the last list can be undone after the dialog was closed', async ({ open }) => {
  const player = await openWith(open, [list('a', 'Pets')]);
  await player.useList('Pets', 'Delete');
  await expect(player.button('Undo deleting Pets')).toBeFocused();
  await player.click('Close');
  await player.click('Word lists');
  await player.click('Undo deleting Pets');
  await player.reload();
  await player.click('Word lists');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/Pets · 1 word/]);
});

test('dozens of lists fit a phone, and one is found by its name', async ({ open }) => {
  const lists = Array.from({ length: 40 }, (_, week) => list(`a${week}`, `Español, week ${week}`));
  const player = await openWith(open, lists, PHONE);
  await expect(player.button('Back up')).toBeInViewport({ ratio: 1 });
  expect(await player.dialog.getByRole('list').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  await player.useList('Español, week 0', 'Delete');
  await expect(player.button('Close')).toBeInViewport({ ratio: 1 });
  await player.page.getByLabel('Find a list').fill('espanol, week 12');
  await player.enter('');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/week 12/]);
});
