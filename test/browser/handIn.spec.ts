import { makeFragment } from '../../src/links/invitation.ts';
import { expect, PHONE, test } from './player.ts';
import { scan } from './scan.ts';

const TABLET = { viewport: { width: 768, height: 1024 }, isMobile: true, hasTouch: true };
const WORDS = ['otter', 'heron'];
const HOMEWORK = `#${makeFragment({
  options: { rules: 'classic', language: 'en', lives: 6 },
  cluesShown: true,
  name: 'River',
  entries: WORDS.map((word) => ({ word })),
})}`;

async function play(pupil, name) {
  for (const word of WORDS) {
    await pupil.field.fill(word);
    await pupil.click('Submit');
    await pupil.page.locator('#next').click();
  }
  await expect(pupil.page.getByLabel('Your name')).toHaveValue('');
  await pupil.page.getByLabel('Your name').fill(name);
}

test('the teacher scans a result from a pupil’s phone, and it counts as sent', async ({ open }) => {
  const pupil = await open(HOMEWORK, PHONE);
  await play(pupil, 'Amira');
  await expect(pupil.page.locator('#finale button')).toHaveText([
    'Send result',
    'Next pupil',
    'Play again',
    'Done',
  ]);
  await pupil.click('Send result');
  await expect(pupil.dialog.locator('.qr')).toBeInViewport({ ratio: 1 });
  const teacher = await open(await scan(pupil.page));
  await expect(teacher.dialog).toContainText('Amira');

  await pupil.click('Close');
  await pupil.click('Play again');
  await pupil.expectStage(1);
});

test('a tablet goes round, and the teacher takes every result there, by one code or by one file', async ({
  open,
}) => {
  const tablet = await open(HOMEWORK, TABLET);
  const { page } = tablet;
  for (const name of ['Amira', 'Boris']) {
    await play(tablet, name);
    await tablet.click('Next pupil');
    await tablet.expectStage(1);
    expect(await page.content()).not.toMatch(/Amira|Boris|heron|otter/i);
  }
  await tablet.reload();
  await expect(tablet.button('For the teacher')).toBeVisible();
  await play(tablet, 'Chidi');
  await tablet.click('For the teacher');
  await expect(tablet.dialog).toContainText('3 results');
  await expect(tablet.dialog).not.toContainText('Amira');
  const link = await scan(page);

  await tablet.click('Results');
  await expect(tablet.dialog.locator('table')).toContainText(/Amira.*Boris.*Chidi/s);
  await tablet.click('Send all');
  const [download] = await Promise.all([page.waitForEvent('download'), tablet.click('Download the file')]);

  const phone = await open(link);
  await expect(phone.dialog).toContainText(/Amira.*Boris.*Chidi/);
  const laptop = await open();
  await laptop.click('Word lists');
  await laptop.page.locator('#backup-chooser').setInputFiles(await download.path());
  await expect(laptop.dialog).toContainText(/Amira.*Boris.*Chidi/);
});
