import { expect, PHONE, test } from './player.ts';

const WORDS = ['cat', 'dog', 'hen', 'pig', 'fox'];

async function withList(open, text = WORDS.join('\n'), task = 'guess') {
  const teacher = await open();
  await teacher.makeList(text, 'Farm');
  await teacher.setList('Task', task);
  return teacher;
}

test('teams get equal shares, and the rest comes first next time', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.click('Play in class');
  const setup = teacher.page.getByRole('dialog', { name: 'Play in class' });
  await expect(setup.locator('label')).toHaveText(['Players or teams', 'Words each', 'Name 1', 'Name 2']);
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
  await later.openList('Farm');
  await later.click('Play in class');
  await expect(later.page.getByLabel('Name 1')).toHaveValue('Owls');
  await expect(later.page.getByLabel('Players or teams')).toHaveValue('3');
  await later.click('Start');
  await later.click('Start again');
  await later.expectStage(1);
  await later.enter('hen');
  await later.expectStage(2);
});

test('a spoken list travels in a link, and is saved once', async ({ open }) => {
  const teacher = await withList(open);
  await teacher.dialog.getByLabel('Say each word aloud as its clue').check();
  const other = await open(await teacher.homeworkLink(), PHONE);
  await other.click('Save this list');
  await expect(other.notices).toContainText('is saved');
  await other.click('Save this list');
  await expect(other.notices).toContainText('is already');
  const later = await open('', { beside: other });
  await later.openList('Farm');
  await expect(later.dialog.getByLabel('Task')).toHaveValue('guess');
  await expect(later.dialog.getByLabel('Say each word aloud as its clue')).toBeChecked();
});

test('the link follows the task, and a pupil guesses, spells and meets a misspelt word again', async ({
  open,
}) => {
  const teacher = await withList(open, 'cat: It purrs\ndog: It barks', 'both');
  const [link, code] = [await teacher.homeworkLink(), await teacher.page.locator('.qr').innerHTML()];
  await expect(teacher.dialog).toContainText('Pupils can’t open a link');
  await expect(teacher.dialog).not.toContainText('--host');
  await expect(teacher.button('Print')).toBeFocused();
  await teacher.click('Back');
  await teacher.setList('Task', 'guess');
  expect(await teacher.homeworkLink()).toMatch(/#v2x/);
  expect(await teacher.page.locator('.qr').innerHTML()).not.toBe(code);

  const pupil = await open(link, PHONE);
  await pupil.giveName();
  await expect(pupil.banner).toContainText('word 1 of 2');
  await expect(pupil.page.locator('header button')).toHaveText(['Hushword']);
  await pupil.enter('cat');
  await pupil.click('Cover it and spell it');
  await pupil.expectDrawn('Now spell it');
  await expect(pupil.page.locator('main')).not.toContainText(/cat/i);
  await pupil.enter('kat');
  await pupil.field.clear();
  await pupil.enter('cat', '', 'dog', '', 'dog', '');
  await pupil.reload();
  await expect(pupil.banner).toContainText('Once more: 1 of 1');
  await pupil.enter('cat', '');
  await pupil.expectDrawn('1 of 2 words spelt right first time');
  await expect(pupil.button('Settings')).toBeVisible();
});

test('teams can spell a list', async ({ open }) => {
  const teacher = await withList(open, WORDS.join('\n'), 'spell');
  await teacher.click('Play in class');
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
