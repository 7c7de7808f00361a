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
  await pupil.giveName(name);
  for (const word of WORDS) {
    await answer(pupil, word);
    await expect(pupil.page.locator('#prompt')).toHaveText('Now spell it');
    await expect(pupil.page.locator('main')).not.toContainText(new RegExp(word, 'i'));
    await answer(pupil, ...[misspellings[word] ?? []].flat(), word);
  }
  for (const word of Object.keys(misspellings)) await answer(pupil, word);
  const right = WORDS.length - Object.keys(misspellings).length;
  await pupil.expectDrawn(`${right} of 3 words spelt right first time`);
}

const linkOn = ({ page }) => page.getByLabel('Link', { exact: true }).inputValue();

test('a week: teams, homework with spelling, a shared tablet, the results, and a review', async ({
  open,
}) => {
  const teacher = await open('?lang=fr');
  const { page } = teacher;
  await teacher.makeList(WORDS.map((word) => `${word} - ${CLUES[word]}`).join('\n'), 'Week 3');
  await teacher.click('Play in class');
  await page.getByLabel('Name 1').fill('Owls');
  await teacher.click('Start');
  await answer(teacher, 'eleve');
  await answer(teacher, 'élève');
  await teacher.giveUp();
  await teacher.click('Cover it and spell it');
  await answer(teacher, 'forêt');
  await teacher.expectDrawn('Owls wins!');
  await teacher.click('Done');

  await teacher.openList('Week 3');
  const homework = await teacher.homeworkLink();
  const atHome = await open(homework, { ...PHONE, before: on('01') });
  await doHomework(atHome, '=Pupil A', { élève: 'éléve' });
  await atHome.click('Send result');
  const result = await linkOn(atHome);
  await atHome.click('Close');
  await atHome.click('Done');
  await atHome.expectStage(0);

  const tablet = await open(homework, TABLET);
  await doHomework(tablet, 'Pupil B', { élève: 'éléve', forêt: 'foret' });
  // Nobody scans her code, and the next pupil opens the link again.
  await tablet.click('Send result');
  await tablet.click('Close');
  await tablet.page.goto(homework);
  await tablet.expectStage(0);
  await expect(tablet.page.locator('body')).not.toContainText(/Pupil B|élève|foret/);
  await doHomework(tablet, '<b>C</b>');
  await tablet.click('Done');
  await tablet.click('Hand in');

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
  await later.click('Make next week’s list');
  await later.reload();
  await later.click('Word lists');
  await expect(later.dialog).toContainText(/Hard words: Week 3\s+2 words/);
  await later.click('Week 3');
  await expect(later.button('Results')).toHaveAccessibleDescription('3');
  await later.click('Results');
  await expect(grid).toContainText('Pupil B');

  const threeDaysOn = await open('', { beside: atHome, before: on('04') });
  await threeDaysOn.click('Review (1)');
  await answer(threeDaysOn, 'élève');
  await threeDaysOn.click('Done');
  await expect(threeDaysOn.page.getByRole('button', { name: /^Review/ })).toBeHidden();
});
