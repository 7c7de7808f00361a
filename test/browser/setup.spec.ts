import { expect, PHONE, test } from './player.ts';

const WORDS = ['cat', 'dog', 'hen', 'pig', 'fox'];

async function withList(open, options) {
  const teacher = await open('', options);
  await teacher.click('Word lists');
  await teacher.dialog.locator('textarea').fill(WORDS.join('\n'));
  await teacher.dialog.getByLabel('Name').first().fill('Farm');
  return teacher;
}

test('teams get equal shares, and the rest comes first next time', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.click('Play');
  const setup = teacher.page.getByRole('dialog', { name: 'Start a match' });
  await expect(setup).toContainText('4 words to play. 1 word is left for next time.');
  await setup.getByLabel('Players or teams').selectOption('6');
  await expect(setup).toContainText('only 5 words for 6 teams');
  await setup.getByLabel('Players or teams').selectOption('3');
  await setup.getByLabel('Name 1').fill('Owls');
  await teacher.click('Start');
  await expect(teacher.banner).toContainText('Word 1 of 3');
  await teacher.enter('cat', '', 'dog', '');
  await expect(teacher.banner).toContainText('Word 3 of 3');

  const later = await open('', { beside: teacher });
  await later.click('Word lists');
  await later.click('Play Farm');
  await expect(later.page.getByLabel('Name 1')).toHaveValue('Owls');
  await expect(later.page.getByLabel('Players or teams')).toHaveValue('3');
  await later.click('Start');
  await later.enter('hen');
  await later.expectStage(2);
});

test('a spoken list travels in a link, is saved once, and starts in teams unasked', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.dialog.getByLabel('Say each word aloud as its clue').check();
  await teacher.click('Link and QR code');
  const other = await open(await teacher.page.getByLabel('Link', { exact: true }).inputValue(), PHONE);
  await other.click('Save this list');
  await expect(other.notices).toContainText('is saved');
  await other.click('Save this list');
  await expect(other.notices).toContainText('is already');
  await other.click('Play in teams');
  await other.click('Start');
  await expect(other.banner).toContainText('Word 1 of 4');
  const later = await open('', { beside: other });
  await later.click('Word lists');
  await later.useList('Farm', 'Edit');
  await expect(later.dialog.getByLabel('Say each word aloud as its clue')).toBeChecked();
});

test('a pupil with no lists finds the hard words, and can clear, save and play them', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.click('Link and QR code');
  const pupil = await open(await teacher.page.getByLabel('Link', { exact: true }).inputValue(), PHONE);
  await pupil.giveUp();
  await pupil.click('Cover it and spell it');
  await pupil.field.focus();
  await pupil.enter('cat');
  await pupil.click('Next word');
  await expect.poll(() => pupil.page.evaluate(() => 'hushword:practice' in localStorage)).toBe(true);
  const later = await open('', { beside: pupil });
  await later.click('Word lists');
  await later.click('Clear hard words, English');
  await later.click('Undo clearing hard words, English');
  await later.click('Save as a list: hard words, English');
  await later.click('Save as a list: hard words, English');
  await expect(later.dialog.locator('li')).toHaveCount(2);
  await later.click('Play hard words, English');
  await expect(later.banner).toContainText('Hard words');
  await later.enter('cat');
  await later.expectStage(2);
});

test('the link follows the task, and a pupil guesses, spells and meets a misspelt word again', async ({
  open,
}) => {
  const teacher = await withList(open);
  await teacher.dialog.locator('textarea').fill('cat: It purrs\ndog: It barks');
  await teacher.click('Link and QR code');
  const [task, field] = [teacher.page.getByLabel('Task'), teacher.page.getByLabel('Link', { exact: true })];
  await expect(task).toHaveValue('both');
  const [link, code] = [await field.inputValue(), await teacher.page.locator('.qr').innerHTML()];
  await task.selectOption('guess');
  await expect(field).toHaveValue(/#v2x/);
  expect(await teacher.page.locator('.qr').innerHTML()).not.toBe(code);

  const pupil = await open(link, PHONE);
  await expect(pupil.banner).toContainText('word 1 of 2');
  await expect(pupil.page.locator('header button')).toHaveCount(0);
  await pupil.enter('cat');
  await pupil.click('Cover it and spell it');
  await pupil.expectDrawn('Now spell it');
  await expect(pupil.page.locator('main')).not.toContainText(/cat/i);
  await pupil.enter('kat', 'cat', '', 'dog', '', 'dog', '');
  await pupil.reload();
  await expect(pupil.banner).toContainText('Once more: 1 of 1');
  await pupil.enter('cat', '');
  await pupil.expectDrawn('2 of 2 words guessed, 1 spelt right');
  await expect(pupil.button('Settings')).toBeVisible();
});

test('teams can spell a list', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.click('Play');
  await expect(teacher.page.getByLabel('Task')).toHaveValue('guess');
  await teacher.page.getByLabel('Task').selectOption('spell');
  await teacher.click('Start');
  await expect(teacher.banner).toContainText('Word 1 of 4 · Team 1 to spell');
});

test('a family plays the built-in words with no list, and has a rematch after a reload', async ({ open }) => {
  const family = await open('', PHONE);
  await family.click('Team match');
  await family.dialog.getByLabel('Category').selectOption({ index: 1 });
  await family.click('Start');
  await expect(family.banner).toContainText('Word 1 of 12');
  await family.giveUp();
  await family.click('Next word');
  await family.click('End match');
  await family.dialog.getByRole('button', { name: /^End/ }).click();
  await family.button('Rematch').waitFor();
  await family.reload();
  await family.click('Rematch');
  await expect(family.banner).toContainText('Word 1 of 12');
  expect(await family.page.evaluate(() => 'hushword:practice' in localStorage)).toBe(false);
});

test('secrets that players set in a match are masked, until the switch says otherwise', async ({ open }) => {
  const room = await open('');
  await room.click('Team match');
  await room.dialog.getByLabel('Secrets').selectOption({ label: 'Players take turns to set them' });
  await room.click('Start');
  await expect(room.banner).toContainText('Round 1 of 6');
  await expect(room.field).toHaveCSS('-webkit-text-security', 'disc');
  await room.page.getByRole('switch', { name: 'Mask my typing' }).click();
  await expect(room.field).toHaveCSS('-webkit-text-security', 'none');
});
