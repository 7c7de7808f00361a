import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './player.ts';

const WORDS = ['otter', 'heron', 'vole', 'reed', 'newt'];

/** Plays the list, giving up or taking a hint where told, and gives the link of the result. */
async function doHomework(pupil, name, { misses = [], hints = [] }) {
  for (const word of WORDS) {
    await pupil.expectStage(1);
    if (hints.includes(word)) await pupil.button('Hint').press('Enter');
    if (misses.includes(word)) await pupil.giveUp();
    else await pupil.enter(word);
    await pupil.expectStage(2);
    await pupil.page.locator('#next').click();
  }
  await pupil.page.getByLabel('Your name').fill(name);
  await pupil.click('Send result');
  const link = await pupil.page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.length).toBeLessThan(300);
  return link;
}

test('a teacher’s week: paste, play in teams, send it home, read the results, and keep the hard words', async ({
  open,
}) => {
  const teacher = await open();
  const { page } = teacher;
  await page.getByRole('switch', { name: 'Balloons' }).click();
  await teacher.click('Word lists');
  await page.getByLabel('Paste or type').fill(WORDS.join('\n'));
  await page.getByLabel('Name', { exact: true }).fill('River bank');
  await teacher.click('Play');
  await page.getByLabel('Name 1').fill('Owls');
  await page.getByLabel('Words each').selectOption('1 each');
  await teacher.click('Start');
  await teacher.enter('otter', '');
  await teacher.click('Hint');
  await teacher.enter('heron', '', '');
  await teacher.expectDrawn('Owls wins!');
  await teacher.click('Done');

  await teacher.click('Word lists');
  await teacher.useList('River bank', 'Share');
  const homework = await page.getByLabel('Link', { exact: true }).inputValue();
  const pupils = [await open(homework, PHONE), await open(homework), await open(homework)];
  await expect(pupils[0].banner).toContainText('River bank');
  await expect(pupils[0].page.getByRole('switch', { name: 'Balloons' })).toBeChecked();
  const links = [
    await doHomework(pupils[0], 'Pupil A', { misses: ['vole'] }),
    await doHomework(pupils[1], '=Pupil B', { misses: ['vole'], hints: ['newt'] }),
    await doHomework(pupils[2], '<b>C</b>', {}),
  ];

  const later = await open(links[0], { beside: teacher });
  await expect(later.dialog).toContainText('Pupil A');
  await later.page
    .getByLabel('Paste a chat or mail with result links')
    .fill(links.map((link) => `[18:02] Here it is: ${link}.`).join('\n'));
  await later.click('Add results');
  await expect(later.dialog.locator('tbody tr')).toHaveCount(3);
  await expect(later.dialog).toContainText('<b>C</b>');
  const [download] = await Promise.all([later.page.waitForEvent('download'), later.click('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/guessed"?,"?vole.*newt.*'=Pupil B/s);

  await later.click('Save the hard words');
  await later.reload();
  await later.click('Word lists');
  await expect(later.dialog).toContainText(/Hard words: River bank\s+· 2 words/);
});
