import { readFileSync } from 'node:fs';
import { workbookOf } from '../lists/workbook.ts';
import { expect, PHONE, test } from './player.ts';
import { scan } from './scan.ts';

const WORDS =
  'volcano river glacier desert island forest canyon valley ocean meadow swamp jungle cliff delta oasis tundra lagoon plateau geyser reef'.split(
    ' ',
  );
const CELLS = [
  'Word\tClue',
  ...WORDS.map((word, index) => `${word}\tLandform ${index + 1}, of ${word.length} letters`),
].join('\n');

async function startList(player, text, name) {
  await player.click('Word lists');
  await expect(player.page.getByLabel('Paste or type')).toBeFocused();
  await player.paste(text);
  if (name) await player.page.getByLabel('Name', { exact: true }).fill(name);
}

const previewRows = (player) => player.dialog.locator('tbody tr');
const cells = (player) => player.dialog.locator('tbody [type=text]');
const expectCells = (player, values) =>
  expect.poll(() => cells(player).evaluateAll((all) => all.map(({ value }) => value))).toEqual(values);

test('a teacher pastes twenty words, plays them with two teams, and a pupil scans the list', async ({
  open,
}) => {
  const teacher = await open();
  await startList(teacher, CELLS);
  await expect(teacher.dialog).toContainText('20 words to play. 1 line skipped.');
  await teacher.click('Play');
  await teacher.page.getByLabel('Name 1').fill('Owls');
  await teacher.enter('');
  await expect(teacher.banner).toContainText('Word 1 of 20 · Owls to guess');
  await teacher.expectDrawn('Clue: Landform 1, of 7 letters');
  expect(await teacher.page.content()).not.toContain('volcano');

  await teacher.click('Share');
  await expect(teacher.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await scan(teacher.page);
  expect(link).toBe(await teacher.page.getByLabel('Link', { exact: true }).inputValue());
  expect(link.length).toBeLessThan(2000);
  await teacher.click('Close');
  const pupil = await open(link, PHONE);
  await expect(pupil.banner).toContainText('word 1 of 20');
  await pupil.enter('volcano', '');
  await pupil.expectDrawn('Landform 2');

  await teacher.enter('volcano', '', ...'bcdfgh', '');
  await teacher.reload();
  await expect(teacher.banner).toContainText('Word 3 of 20 · Owls to guess');
  for (const word of WORDS.slice(2)) {
    await teacher.enter(word);
    await teacher.page.locator('#next').click();
  }
  await teacher.expectDrawn('Owls wins!');
  await teacher.click('Play the hard words');
  await expect(teacher.banner).toContainText('Word 1 of 1');
  await teacher.enter('river', '');
  await teacher.click('Done');
  await expect(teacher.banner).toContainText('Last match: Owls wins!');
});

test('players take turns to set the secret', async ({ open }) => {
  const player = await open();
  await player.click('Team match');
  await player.page.getByLabel('Secrets').selectOption('Players take turns to set them');
  await player.page.getByLabel('Name 2').fill('Team 1');
  await player.click('Start');
  await expect(player.dialog).toContainText('Two players are called Team 1');
  await player.page.getByLabel('Name 2').fill('Bees');
  await player.page.getByLabel('Turns each').selectOption('1');
  await player.click('Start');
  await expect(player.banner).toContainText('Round 1 of 2 · Team 1 sets a secret for Bees');
  await player.enter('cat', 'cat');
  await expect(player.banner).toContainText('Bees: 5');
  await player.enter('', 'dog', 'dog', '');
  await player.expectDrawn('A draw between Team 1 and Bees');
});

test('the preview gives reasons, and takes other columns, separators and rules', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await startList(player, 'apple;pomme\n;rien\nplant;plante');
  await page.getByRole('dialog').getByLabel('Rules').selectOption('nine');
  await expect(previewRows(player)).toHaveText([/P is repeated/, /no word/, '3']);
  await expect(previewRows(player).first().locator('td').nth(1)).toContainText('P is repeated');
  if (!(await player.button('Swap').isVisible())) await player.click('Read wrongly?');
  await player.click('Swap');
  await expect(cells(player).last()).toHaveValue('plant');
  await page.getByLabel('Separator', { exact: true }).selectOption('Other…');
  await page.getByLabel('Your separator').fill('t;p');
  await expect(cells(player).last()).toHaveValue('lante');

  await page.keyboard.press('Escape');
  await player.click('Word lists');
  await expect(player.dialog).toContainText('left without saving');
  await expect(page.getByLabel('Paste or type')).toHaveValue(/^apple;pomme/);
  await expect(page.getByRole('dialog').getByLabel('Rules')).toHaveValue('nine');
  await expect(cells(player).last()).toHaveValue('lante');
});

test('each wrong guess about a list is mended in the table, and notes are not guessed', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await startList(player, '# Haus\ndie Tür (-en)\nAC/DC\nder Fuß\nTish\nkaputt', 'Unit 1');
  await player.click('Use Deutsch');
  await expect(previewRows(player).nth(1)).toContainText('To guess: die Tür');
  await previewRows(player).nth(2).getByRole('button', { name: 'Keep as written' }).click();
  await previewRows(player).nth(0).getByLabel('Word', { exact: true }).fill('Haus');
  await previewRows(player).nth(4).getByLabel('Word', { exact: true }).fill('Tisch');
  await page.getByLabel('Use kaputt').uncheck();
  await player.click('Save');

  await player.useList('Unit 1', 'Edit');
  await player.click('Add a row');
  await page.keyboard.type('Ja, klar');
  await page.keyboard.press('Escape');
  await player.click('Word lists');
  await expect(player.dialog).toContainText('5 words · Deutsch');
  await player.useList('Unit 1', 'Edit');
  await expect(player.dialog).toContainText('left without saving');
  await expectCells(
    player,
    ['Haus', 'die Tür (-en)', 'AC/DC', 'der Fuß', 'Tisch', 'Ja, klar'].flatMap((word) => [word, '']),
  );
  await player.click('Play');
  await player.click('Start');
  await player.enter('haus', '', 'die tür');
  await expect(player.reading).toContainText('die Tür (-en)');
  await player.enter('');
  await expect(player.reading).toContainText('blank, blank, /, blank, blank');
});

test('weeks become one list each, and a file that is not Unicode is chosen by its looks', async ({
  open,
}) => {
  const player = await open();
  await startList(player, 'Week 1\ncat\ndog\n\nWeek 2\nbird\nfish');
  await player.click('Save as 2 lists');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/Week 1\s+· 2 words/, /Week 2\s+· 2 words/]);
  await player.click('New list');
  await player.page.locator('#chooser').setInputFiles({
    name: 'pl.csv',
    mimeType: '',
    buffer: Buffer.from('bff3b3773b747572746c650a72ea6b613b68616e64', 'hex'),
  });
  const looks = player.page.getByLabel('Which of these looks right?');
  await looks.selectOption({
    label: await looks
      .locator('option', { hasText: /żółw.*ręka/ })
      .first()
      .textContent(),
  });
  await expectCells(player, ['żółw', 'turtle', 'ręka', 'hand']);
});

test('a file is picked or dropped, and one that is no list says what to do', async ({ open }) => {
  const player = await open();
  const { page } = player;
  const drop = async (target, text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'dropped.txt'));
      return transfer;
    }, text);
    await target.dispatchEvent('drop', { dataTransfer });
  };
  await drop(page.locator('canvas'), 'owl, hen');
  await expectCells(player, ['owl', '', 'hen', '']);
  await drop(player.dialog, '%PDF-1.7');
  await expect(player.dialog.getByRole('alert')).toHaveText(
    'This is a PDF. Open it, copy the words and paste them here.',
  );

  const pick = (buffer) =>
    page.locator('#chooser').setInputFiles({ name: 'list.xlsx', mimeType: '', buffer: Buffer.from(buffer) });
  await pick(new Uint8Array(6e6));
  await expect(player.dialog.getByRole('alert')).toContainText('5 MB');
  await pick(workbookOf(Array.from({ length: 10_000 }, (_, index) => [`word${index}`, `clue ${index}`])));
  await expect(player.dialog).toContainText('10000 words to play');
  await expect(previewRows(player)).toHaveCount(50);
  await page.getByLabel('Find').fill('word9999');
  await expectCells(player, ['word9999', 'clue 9999']);
  await player.click('Link and QR code');
  await expect(player.dialog).toContainText('too large for a link');
  await expect(player.button('Download the file')).toBeVisible();
});

test('a list is kept, edited, exported, deleted and brought back', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await startList(player, 'cat - It purrs', 'Pets');
  await player.click('Save');
  await player.useList('Pets', 'Edit');
  await page.getByLabel('Paste or type').fill('sum - =1+1');
  await player.click('Save');
  await player.useList('Pets', 'Delete');
  await player.click('Undo deleting Pets');
  await player.reload();
  await player.click('Word lists');
  const [download] = await Promise.all([page.waitForEvent('download'), player.useList('Pets', 'Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    '\ufeffword,clue,literal,name,language,hushword 2\r\n"cat","It purrs","","Pets","en",""\r\n"sum","\'=1+1","","","",""\r\n',
  );
  await player.useList('Pets', 'Delete');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('two tabs that edit one list both keep their work', async ({ open }) => {
  const first = await open();
  await startList(first, 'cat', 'Pets');
  await first.click('Save');
  await expect(first.dialog).toContainText('Pets · 1 word');
  const second = await open('', { beside: first });
  await second.click('Word lists');
  for (const player of [first, second]) await player.useList('Pets', 'Edit');
  for (const [player, text] of [
    [first, 'dog'],
    [second, 'hen\nowl'],
  ]) {
    await player.page.getByLabel('Paste or type').fill(text);
    await player.click('Save');
    await expect(player.dialog).toHaveAccessibleName('Word lists');
  }
  await expect(first.dialog.getByRole('listitem')).toHaveText([/Pets \(copy\) · 3 words/, /Pets · 2 words/]);
});

test('markup in a word, clue, name or link stays text', async ({ open }) => {
  const markup = '<img src=x>';
  const player = await open();
  const expectText = async ({ page }, where) => {
    await expect(where).toContainText(markup);
    await expect(page.locator('img')).toHaveCount(0);
  };
  await startList(player, `${markup}word\t${markup}clue`, markup);
  await expectCells(player, [`${markup}word`, `${markup}clue`]);
  await player.click('Link and QR code');
  await expectText(player, player.dialog.getByRole('heading', { name: markup }));
  const friend = await open(await player.page.getByLabel('Link', { exact: true }).inputValue());
  await expectText(friend, friend.reading);
  await player.click('Close');
  await player.click('Play');
  await player.page.getByLabel('Players or teams').selectOption('1');
  await player.click('Start');
  await expectText(player, player.banner);
  await player.giveUp();
  await expectText(player, player.reading);
  await player.enter('');
  await expectText(player, player.page.locator('#finale'));
});

test('with no lists, Back up, Restore and Results are in the editor', async ({ open }) => {
  const player = await open();
  await player.click('Word lists');
  for (const name of ['Back up', 'Restore', 'Results']) await expect(player.button(name)).toBeVisible();
  await player.page
    .locator('#backup-chooser')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from('{}') });
  await expect(player.dialog.getByRole('alert')).toContainText('not a Hushword backup');
});

test('a file can replace text that is still being typed', async ({ open }) => {
  const player = await open();
  await player.click('Word lists');
  await player.page.getByLabel('Paste or type').pressSequentially('cat');
  await player.page
    .locator('#chooser')
    .setInputFiles({ name: 'owls.txt', mimeType: '', buffer: Buffer.from('owl') });
  await expectCells(player, ['owl', '']);
  await player.click('Remove');
  await expectCells(player, ['cat', '']);
});

test('a plain list shows its words, and the reader’s controls only when asked', async ({ open }) => {
  const player = await open('', PHONE);
  await startList(player, 'cat - It purrs\ndog - It barks');
  await expect(previewRows(player).last()).toBeInViewport({ ratio: 1 });
  await expect(player.button('Save')).toBeInViewport({ ratio: 1 });
  await expect(player.button('Swap')).toBeHidden();
  await player.click('Read wrongly?');
  await player.click('Swap');
  await expectCells(player, ['It purrs', 'cat', 'It barks', 'dog']);
});

test('a list’s menu is worked by keyboard, shows whole in the last row, and Escape closes it first', async ({
  open,
}) => {
  const player = await open('', PHONE);
  const { keyboard } = player.page;
  await startList(player, WORDS.map((word, week) => `Week ${week + 1}\n${word}\n${word}s`).join('\n\n'));
  await player.click('Save as 20 lists');
  const more = player.button('More for Week 20');
  await more.press('Enter');
  await expect(more).toHaveAttribute('aria-expanded', 'true');
  await expect(player.button('Share Week 20')).toBeFocused();
  await expect(player.button('Delete Week 20')).toBeInViewport({ ratio: 1 });
  await keyboard.press('Escape');
  await expect(player.button('Share Week 20')).toBeHidden();
  await expect(more).toBeFocused();
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect(player.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await keyboard.press('Escape');
  await expect(more).toBeFocused();
  await keyboard.press('Escape');
  await expect(player.dialog).toBeHidden();
  await player.click('Word lists');
  await expect(player.dialog.getByRole('listitem').first()).toContainText('Week 20');
});
