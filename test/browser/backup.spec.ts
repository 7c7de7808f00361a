import { readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { makeSave, parseSave } from '../../src/platform/format.ts';
import { expect, PHONE, test } from './player.ts';

const RECORD = { version: 1, isScrambled: true, schema: v.any(), migrations: {} };
const list = (id, name, word = 'cat') => ({ id, name, language: 'en', entries: [{ word }] });
const backupWith = (lists, version = 1) =>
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
  // A path reaches the browser at once, where 21 MB in a buffer takes many seconds.
  const path = test.info().outputPath('backup.json');
  writeFileSync(path, text);
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.click('Restore')]);
  await chooser.setFiles(path);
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
    backupWith([{ ...list('a', 'Pets'), rules: 'nine' }, list('b', 'Birds')]),
  );
  await player.page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  await player.click('Pets');
  await expect(player.dialog.getByLabel('Rules')).toHaveValue('nine');
  expect(await player.page.evaluate(() => window.asked)).toBe(1);
});

test('a file that cannot be restored says why', async ({ open }) => {
  const player = await openWith(open, [list('a', 'Pets')]);
  const before = await stored(player);
  await restore(player, 'cat, dog');
  await expect(player.dialog).toContainText('not a Hushword backup');
  for (const [file, cause] of [
    [backupWith([]).slice(0, -3), 'damaged'],
    [backupWith([], 2), 'newer version'],
    [backupWith([]).padEnd(21 * 2 ** 20), '20 MB'],
  ]) {
    await restore(player, file);
    await expect(player.dialog).toContainText(cause);
  }
  expect(await stored(player)).toEqual(before);
  await restore(player, backupWith([list('b', 'Huge', 'a'.repeat(6e6)), list('c', 'Fish')]));
  await expect(player.dialog).toContainText(
    '1 list was restored. 1 list could not be restored: storage is blocked or full',
  );
});

test('a save that was set aside is carried in a backup', async ({ open }) => {
  const [player, text] = [await open('', PHONE), '{"version":1,"data":{"name":"Week 12: animals","ent'];
  await player.page.evaluate((cut) => localStorage.setItem('hushword:list:a', cut), text);
  await player.click('Word lists');
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.click('Back up')]);
  const { saves } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(saves.setAside).toMatchObject([{ data: { key: 'hushword:list:a', text } }]);
  await expect(player.dialog).toContainText('It also holds 1 save that was set aside');
});

test('deleting the last list can be undone after the dialog was closed', async ({ open }) => {
  const player = await openWith(open, [list('a', 'Pets')]);
  await player.click('Pets');
  await player.click('Delete');
  await expect(player.button('Undo deleting Pets')).toBeFocused();
  await player.click('Close');
  await player.click('Word lists');
  await player.click('Undo deleting Pets');
  await player.reload();
  await player.click('Word lists');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/Pets\s+1 word/]);
});

test('dozens of lists fit a phone, and one is found by its name', async ({ open }) => {
  const lists = Array.from({ length: 40 }, (_, week) => list(`a${week}`, `Español, week ${week}`));
  const player = await openWith(open, lists, PHONE);
  await expect(player.button('New list')).toBeInViewport({ ratio: 1 });
  expect(await player.dialog.getByRole('list').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);
  await player.button('Back up').scrollIntoViewIfNeeded();
  await expect(player.button('Close')).toBeInViewport({ ratio: 1 });
  await player.page.getByLabel('Find a list').fill('espanol, week 12');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/week 12/]);
  await player.enter('');
  await expect(player.page.getByLabel('Name', { exact: true })).toHaveValue('Español, week 12');
  for (const name of ['Play in class', 'Set homework', 'Print', 'Results']) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
});
