import { readFileSync } from 'node:fs';
import { workbookOf } from '../classroom/lists/read/workbook.ts';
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

async function startList(player, text) {
  await player.click('Word lists');
  await expect(player.page.getByLabel('Paste or type')).toBeFocused();
  await player.paste(text);
}

const rows = (player) => player.dialog.locator('tbody tr');
const cell = (player, row, name) => rows(player).nth(row).getByLabel(name, { exact: true });
const expectPreview = (player, texts) => expect(player.dialog.locator('.preview tbody td')).toHaveText(texts);
const readCells = (player) =>
  player.dialog.locator('tbody input').evaluateAll((all) => all.map(({ value }) => value));
const expectCells = (player, values) => expect.poll(() => readCells(player)).toEqual(values);

test('a teacher pastes twenty words, plays them with two teams, and a pupil scans the list', async ({
  open,
}) => {
  const teacher = await open();
  await startList(teacher, CELLS);
  await expect(teacher.dialog).toContainText('20 words. 1 line skipped.');
  await teacher.click('Save');
  await expect(teacher.dialog).toContainText('20 words to play.');
  await teacher.setList('Task', 'guess');
  await teacher.click('Set homework');
  await expect(teacher.dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await scan(teacher.page);
  expect(link).toBe(await teacher.page.getByLabel('Link', { exact: true }).inputValue());
  expect(link.length).toBeLessThan(2000);
  await teacher.click('Back');
  const pupil = await open(link, PHONE);
  await pupil.giveName();
  await expect(pupil.banner).toContainText('word 1 of 20');
  await pupil.enter('volcano', '');
  await pupil.expectDrawn('Landform 2');

  await teacher.click('Play in class');
  await teacher.page.getByLabel('Name 1').fill('Owls');
  await teacher.enter('');
  await expect(teacher.banner).toContainText('Word 1 of 20 · Owls to guess');
  await teacher.expectDrawn('Clue: Landform 1, of 7 letters');
  expect(await teacher.page.content()).not.toContain('volcano');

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
  await teacher.expectStage(0);
  await expect(teacher.button('Continue')).toBeHidden();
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
  await player.expectDrawn('A tie between Team 1 and Bees');
});

test('the preview gives reasons, takes other columns and separators, and outlasts Esc', async ({ open }) => {
  const player = await open();
  const { page } = player;
  const box = page.getByLabel('Paste or type');
  await startList(player, 'apple;pomme\n;rien\nplant;plante');
  await expectPreview(player, [';rien', /no word/, 'apple', 'pomme', 'plant', 'plante']);
  await expect(player.dialog.locator('.preview input')).toHaveCount(0);
  if (!(await player.button('Swap columns').isVisible())) await player.click('Read wrongly?');
  await player.click('Swap columns');
  await box.press('Control+End');
  await box.pressSequentially('\nowl;hibou');
  await expect(rows(player).last().locator('td')).toHaveText(['hibou', 'owl']);
  await page.getByLabel('Separator', { exact: true }).selectOption('Other…');
  await page.getByLabel('Your separator').fill('l;h');
  await expect(rows(player).last().locator('td')).toHaveText(['ow', 'ibou']);

  await page.keyboard.press('Escape');
  await player.click('Word lists');
  await expect(box).toHaveValue(/^apple;pomme/);
  await expect(rows(player).last().locator('td')).toHaveText(['ow', 'ibou']);
  await player.click('Discard them');
  await expect(box).toHaveValue('');
});

test('one press makes the first line a title, and nothing carries into the next list', async ({ open }) => {
  const player = await open();
  await startList(player, 'Animals\ncat\ndog');
  await expect(player.dialog).toContainText('The first line, “Animals”, is read as a word.');
  await player.button('It is a title').press('Enter');
  await expect(player.button('Keep the first line as a word')).toBeFocused();
  await player.click('Save');
  await expect(player.page.getByLabel('Name', { exact: true })).toHaveValue('Animals');
  await player.click('Remove dog');
  await player.click('Add a row');
  await player.page.keyboard.type('owl');
  await expectCells(player, ['cat', '', 'owl', '']);
  await player.makeList('hen\ndog');
  await expectCells(player, ['hen', '', 'dog', '']);
});

test('the table saves each mend, shows why a row can’t play, and notes are not guessed', async ({ open }) => {
  const player = await open();
  await player.makeList('# Haus\ndie Tür (-en)\nAC/DC\nder Fuß\nTish\nkaputt');
  await expect(rows(player).first()).toContainText('To guess: die Tür');
  await rows(player).nth(1).getByRole('button', { name: 'Keep as written' }).click();
  await cell(player, 3, 'Word').fill('Tisch');
  await cell(player, 4, 'Word').fill('Tisch');
  await expect(rows(player).last()).toContainText('already in the list');
  await player.dialog.getByLabel('Rules').selectOption('nine');
  await expect(rows(player).nth(1)).toContainText('/ is not a letter');
  await player.dialog.getByLabel('Rules').selectOption('classic');
  await rows(player).last().getByRole('button', { name: 'Remove Tisch' }).click();

  await player.reload();
  await player.openLists();
  await expect(player.dialog).toContainText('4 words · Deutsch');
  await player.openList('Haus');
  await expectCells(player, ['die Tür (-en)', '', 'AC/DC', '', 'der Fuß', '', 'Tisch', '']);
  await player.setList('Task', 'guess');
  await player.click('Play in class');
  await player.click('Start');
  await player.enter('die tür');
  await expect(player.reading).toContainText('die Tür (-en)');
  await player.enter('');
  await expect(player.reading).toContainText('blank, blank, /, blank, blank');
});

test('Enter goes down its column, more words keep a swap and a mend, and all can be undone', async ({
  open,
}) => {
  const player = await open();
  const { page } = player;
  await player.makeList('perro - dgo\ngato - kat');
  await cell(player, 0, 'Clue').fill('dog');
  await page.keyboard.press('Enter');
  await page.keyboard.type('cat');
  await expectCells(player, ['perro', 'dog', 'gato', 'cat']);
  await player.click('Swap columns');
  await player.click('Add more words');
  await page.getByLabel('Paste or type').fill('owl - búho');
  await player.click('Save');
  await expectCells(player, ['dog', 'perro', 'cat', 'gato', 'owl', 'búho']);
  await cell(player, 2, 'Word').press('Enter');
  await expect(cell(player, 3, 'Word')).toBeFocused();
  for (const _ of [1, 2, 3]) await player.click('Undo');
  await expectCells(player, ['perro', 'dog', 'gato', 'kat']);
});

test('a save that fails says so, and her text stays until there is room', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await player.makeList('cat', 'Pets');
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await cell(player, 0, 'Clue').fill('It purrs');
  await page.keyboard.press('Escape');
  await player.openList('Pets');
  await expect(player.dialog).toContainText('could not be saved');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await player.click('Save');
  await player.reload();
  await player.openList('Pets');
  await expectCells(player, ['cat', 'It purrs']);
});

test('weeks become one list each, and a file that is not Unicode is chosen by its looks', async ({
  open,
}) => {
  const player = await open();
  await startList(player, 'Week 1\ncat\ndog\n\nWeek 2\nbird\nfish');
  await player.click('Save as 2 lists');
  await expect(player.dialog.getByRole('listitem')).toHaveText([/Week 1\s+2 words/, /Week 2\s+2 words/]);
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
  await expectPreview(player, ['żółw', 'turtle', 'ręka', 'hand']);
});

test('a file is picked or dropped, and one that is no list says what to do', async ({ open }) => {
  const player = await open();
  const { page } = player;
  const problem = player.dialog.locator('.problem');
  const drop = async (target, text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'dropped.txt'));
      return transfer;
    }, text);
    await target.dispatchEvent('drop', { dataTransfer });
  };
  await drop(page.locator('canvas'), 'owl, hen');
  await expectPreview(player, ['owl', '', 'hen', '']);
  await drop(player.dialog, '%PDF-1.7');
  await expect(problem).toHaveText('This is a PDF. Open it, copy the words and paste them here.');

  const pick = (buffer) =>
    page.locator('#chooser').setInputFiles({ name: 'list.xlsx', mimeType: '', buffer: Buffer.from(buffer) });
  await pick(new Uint8Array(6e6));
  await expect(problem).toContainText('5 MB');
  await pick(workbookOf(Array.from({ length: 10_000 }, (_, index) => [`word${index}`, `clue ${index}`])));
  await expect(player.dialog).toContainText('10000 words.');
  await expect(rows(player)).toHaveCount(50);
  await player.click('Save');
  await expect(player.dialog).toContainText('10000 words to play');
  await expect(rows(player)).toHaveCount(50);
  await page.getByLabel('Find').fill('word9999');
  await expectCells(player, ['word9999', 'clue 9999']);
  await player.click('Set homework');
  await expect(player.dialog).toContainText('too large for a link');
  await expect(player.button('Download the file')).toBeVisible();
});

test('a list is kept, added to, exported, deleted and brought back', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await player.makeList('cat - It purrs', 'Pets');
  await player.click('Add more words');
  await page.getByLabel('Paste or type').fill('sum - =1+1');
  await player.click('Save');
  await player.click('Delete');
  await player.click('Undo deleting Pets');
  await player.reload();
  await player.openList('Pets');
  const [download] = await Promise.all([page.waitForEvent('download'), player.click('Export')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    '\ufeffword,clue,literal,name,language,hushword 2\r\n"cat","It purrs","","Pets","en",""\r\n"sum","\'=1+1","","","",""\r\n',
  );
  await player.click('Delete');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('renaming never gives two lists one name', async ({ open }) => {
  const player = await open();
  await player.makeList('cat', 'Pets');
  await player.makeList('dog', 'Pets');
  await player.openLists();
  await expect(player.dialog.locator('li b')).toHaveText(['Pets (2)', 'Pets']);
});

test('two tabs that edit one list both keep their work', async ({ open }) => {
  const first = await open();
  await first.makeList('cat\ndog', 'Pets');
  const second = await open('', { beside: first });
  await second.openList('Pets');
  await cell(first, 0, 'Clue').fill('purrs');
  await expectCells(second, ['cat', 'purrs', 'dog', '']);
  await cell(second, 1, 'Clue').fill('barks');
  await expectCells(first, ['cat', 'purrs', 'dog', 'barks']);
});

test('markup in a word, clue, name or link stays text', async ({ open }) => {
  const markup = '<img src=x>';
  const player = await open();
  const expectText = async ({ page }, where) => {
    await expect(where).toContainText(markup);
    await expect(page.locator('img')).toHaveCount(0);
  };
  await startList(player, `${markup}word\t${markup}clue`);
  await expectText(player, rows(player));
  await player.click('Save');
  await player.page.getByLabel('Name', { exact: true }).fill(markup);
  await player.setList('Task', 'guess');
  await expectCells(player, [`${markup}word`, `${markup}clue`]);
  const link = await player.homeworkLink();
  await expectText(player, player.dialog.getByRole('heading', { name: markup }));
  const friend = await open(link);
  await friend.giveName();
  await expectText(friend, friend.reading);
  await player.click('Back');
  await player.click('Play in class');
  await player.page.getByLabel('Players or teams').selectOption('1');
  await player.click('Start');
  await expectText(player, player.banner);
  await player.giveUp();
  await expectText(player, player.reading);
  await player.enter('');
  await expectText(player, player.page.locator('#finale'));
});

test('with no lists, Back up and Restore are under the box', async ({ open }) => {
  const player = await open();
  await player.click('Word lists');
  for (const name of ['Back up', 'Restore']) await expect(player.button(name)).toBeVisible();
  await player.page
    .locator('#backup-chooser')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from('{}') });
  await expect(player.dialog).toContainText('not a Hushword backup');
});

test('a file can replace text that is still being typed', async ({ open }) => {
  const player = await open();
  await player.click('Word lists');
  await player.page.getByLabel('Paste or type').pressSequentially('cat');
  await player.page
    .locator('#chooser')
    .setInputFiles({ name: 'owls.txt', mimeType: '', buffer: Buffer.from('owl') });
  await expectPreview(player, ['owl', '']);
  await player.click('Remove');
  await expectPreview(player, ['cat', '']);
});

test('a plain list shows its words, and the reader’s controls only when asked', async ({ open }) => {
  const player = await open('', PHONE);
  await startList(player, 'cat - It purrs\ndog - It barks');
  await expect(rows(player).last()).toBeInViewport({ ratio: 1 });
  await expect(player.button('Save')).toBeInViewport({ ratio: 1 });
  await expect(player.button('Swap columns')).toBeHidden();
  await player.click('Read wrongly?');
  await player.click('Swap columns');
  await expectPreview(player, ['It purrs', 'cat', 'It barks', 'dog']);
});

test('on a phone, a doubtful list is one press away from its other reading', async ({ open }) => {
  const teacher = await open('', PHONE);
  await startList(teacher, 'At home\nwindow\nFenster\nkitchen\nKüche\nroof\nDach\nstairs\nTreppe');
  await teacher.click('Use every second line as a clue');
  await expect(teacher.dialog).toContainText('4 words. 1 line skipped.');
  await expect(rows(teacher).nth(1).locator('td')).toHaveText(['window', 'Fenster']);

  await teacher.page.getByLabel('Paste or type').fill('timid\nvivid\nShe gave a vivid account.\nmeek');
  await expect(teacher.dialog).toContainText('"She gave a vivid account." looks like a sentence');
  await teacher.click('Leave out the sentences');
  await teacher.click('Save');
  await expectCells(teacher, ['timid', '', 'vivid', '', 'meek', '']);
});
