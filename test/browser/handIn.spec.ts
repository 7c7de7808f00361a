import { makeFragment } from '../../src/modes/friend/link.ts';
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
  await pupil.giveName(name);
  for (const word of WORDS) {
    await pupil.field.fill(word);
    await pupil.click('Submit');
    await pupil.page.locator('#next').click();
  }
}

test('the teacher scans a result from a pupil’s phone, under the name that she corrected', async ({
  open,
}) => {
  const pupil = await open(HOMEWORK, PHONE);
  await play(pupil, 'Amria');
  await pupil.click('Correct my name');
  await pupil.dialog.getByLabel('Your name').fill(' ');
  await pupil.click('Save');
  await expect(pupil.dialog).toContainText('Type your name first');
  await pupil.dialog.getByLabel('Your name').fill('Amira');
  await pupil.click('Save');
  await pupil.reload();
  await expect(pupil.banner).toContainText('Amira · River');
  await expect(pupil.page.locator('#finale button')).toHaveText(['Send result', 'Done']);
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
    await tablet.click('Done');
    await tablet.expectStage(0);
    expect(await page.content()).not.toMatch(/Amira|Boris|heron|otter/i);
  }
  await tablet.reload();
  await expect(tablet.button('Hand in')).toBeVisible();
  await play(tablet, 'Chidi');
  await tablet.click('Done');
  await tablet.click('Hand in');
  await expect(tablet.dialog).toHaveAccessibleName('Hand in');
  await expect(tablet.dialog).toContainText('3 results');
  await expect(tablet.dialog).not.toContainText('Amira');
  const link = await scan(page);

  await expect(tablet.dialog.locator('.buttons button')).toHaveText(['Download the file', 'Copy link']);
  const [download] = await Promise.all([page.waitForEvent('download'), tablet.click('Download the file')]);

  await tablet.click('Close');
  await page.locator('#home').click();
  await tablet.click('Word lists');
  await page.getByRole('button', { name: /^Other results/ }).click();
  await expect(tablet.dialog.locator('table')).toContainText(/Amira.*Boris.*Chidi/s);

  const phone = await open(link);
  await expect(phone.dialog).toContainText(/Amira.*Boris.*Chidi/);
  const laptop = await open();
  await laptop.click('Word lists');
  await laptop.page.locator('#backup-chooser').setInputFiles(await download.path());
  await expect(laptop.dialog).toContainText(/Amira.*Boris.*Chidi/);
});

test('the door needs a name, has no secret’s choices, and no Enter opens another’s work', async ({
  open,
}) => {
  const pupil = await open(HOMEWORK, PHONE);
  await pupil.expectDrawn('hmm');
  await pupil.enter('');
  await expect(pupil.message).toContainText('Type your name first');
  await pupil.field.fill('Amira');
  await expect(pupil.page.locator('main :is(button, select, input):visible')).toHaveText([
    'Save this list',
    '',
    'Submit',
  ]);
  await play(pupil, 'Amira');
  await pupil.button('Done').dblclick();
  await expect(pupil.field).toHaveValue('');
  await pupil.enter(' aMIRA', '', '');
  await pupil.expectDrawn('Is it you?');
  await pupil.click('Yes, it’s me');
  await pupil.expectDrawn('2 of 2 words guessed');
});

test('on a phone, the news of a copy shows without scrolling', async ({ open }) => {
  const teacher = await open('', PHONE);
  await teacher.makeList('cat - purrs\ndog - barks');
  const link = await teacher.homeworkLink();
  await teacher.click('Copy link');
  await expect(teacher.dialog.getByText('Link copied.')).toBeInViewport({ ratio: 1 });

  const pupil = await (await open(link, PHONE)).giveName();
  await pupil.enter('cat', '', 'cat');
  await pupil.click('Stop');
  await pupil.click('Send result');
  await expect(pupil.dialog.getByText('Link copied.')).toBeInViewport({ ratio: 1 });
});
