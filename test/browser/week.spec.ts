import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './player.ts';

const CLUES = { élève: 'Pupil', forêt: 'Forest', chat: 'Cat' };
const WORDS = Object.keys(CLUES);
const TABLET = { viewport: { width: 768, height: 1024 }, isMobile: true, hasTouch: true };
const on = (day) => (page) => page.clock.setFixedTime(`2027-03-${day}T16:00:00`);

async function answer(pupil, ...texts) {
  for (const text of texts) {
    await pupil.expectStage(1);
    await pupil.field.fill(text);
    await pupil.field.press('Enter');
  }
  await pupil.page.locator('#next').click();
}

/** Guesses and spells each word, with a wrong first try where one is given. Those words come back. */
async function doHomework(pupil, name, misspellings = {}) {
  for (const word of WORDS) {
    await answer(pupil, word);
    await expect(pupil.page.locator('#prompt')).toHaveText('Now spell it');
    await expect(pupil.page.locator('main')).not.toContainText(new RegExp(word, 'i'));
    await answer(pupil, ...[misspellings[word] ?? []].flat(), word);
  }
  for (const word of Object.keys(misspellings)) await answer(pupil, word);
  await pupil.page.getByLabel('Your name').fill(name);
}

const linkOn = ({ page }) => page.getByLabel('Link', { exact: true }).inputValue();

test('a week: teams, homework with spelling, a shared tablet, the results, and a review', async ({
  open,
}) => {
  const teacher = await open('?lang=fr');
  const { page } = teacher;
  await teacher.click('Word lists');
  await page.getByLabel('Paste or type').fill(WORDS.map((word) => `${word} - ${CLUES[word]}`).join('\n'));
  await page.getByLabel('Name', { exact: true }).fill('Week 3');
  await teacher.click('Play');
  await page.getByLabel('Name 1').fill('Owls');
  await teacher.click('Start');
  await answer(teacher, 'eleve');
  await teacher.giveUp();
  await teacher.click('See the result');
  await teacher.expectDrawn('Owls wins!');
  await teacher.click('Done');

  await teacher.click('Word lists');
  await teacher.useList('Week 3', 'Share');
  const homework = await linkOn(teacher);
  const atHome = await open(homework, { ...PHONE, before: on('01') });
  await doHomework(atHome, '=Pupil A', { élève: 'éléve' });
  await atHome.click('Send result');
  const result = await linkOn(atHome);
  await atHome.click('Close');
  await atHome.click('Done');

  const tablet = await open(homework, TABLET);
  await doHomework(tablet, 'Pupil B', { élève: 'éléve', forêt: 'foret' });
  await tablet.click('Next pupil');
  await doHomework(tablet, '<b>C</b>');
  await tablet.click('For the teacher');

  const later = await open(await linkOn(tablet), { beside: teacher });
  await later.page
    .getByLabel('Paste a chat or mail with result links')
    .fill(`[18:02] Here it is: ${result}.`);
  await later.click('Add results');
  const grid = later.dialog.locator('table');
  for (const text of ['=Pupil A', 'Pupil B', '<b>C</b>', /élève.*éléve.*forêt.*foret.*chat/s]) {
    await expect(grid).toContainText(text);
  }
  const [download] = await Promise.all([later.page.waitForEvent('download'), later.click('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/élève.*forêt.*'=Pupil A.*éléve/s);
  await later.click('Save the hard words');
  await later.reload();
  await later.click('Word lists');
  await expect(later.dialog).toContainText(/Hard words: Week 3\s+· 2 words/);

  const threeDaysOn = await open('', { beside: atHome, before: on('04') });
  await threeDaysOn.click('Review (1)');
  await answer(threeDaysOn, 'élève');
  await threeDaysOn.click('Done');
  await expect(threeDaysOn.page.getByRole('button', { name: /^Review/ })).toBeHidden();
});
