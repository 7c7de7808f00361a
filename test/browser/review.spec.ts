import { makeFragment } from '../../src/modes/friend/link.ts';
import { expect, PHONE, test, watchPersist } from './player.ts';

const options = { rules: 'classic', language: 'en', lives: 6 };
const entries = [{ word: 'cat' }, { word: 'dog', clue: 'It barks' }];
const HOMEWORK = `#${makeFragment({ options, cluesShown: true, name: 'Pets', entries })}`;

const review = ({ page }) => page.getByRole('button', { name: /^Review/ });
const on = (day) => (page) => page.clock.setFixedTime(`2027-03-${day}T16:00:00`);

test('a missed word is not due that day, and three days later is reviewed', async ({ open }) => {
  const pupil = await open(HOMEWORK, { ...PHONE, before: on('01') });
  await expect(pupil.banner).toContainText('Pets');
  await pupil.enter('Ana');
  await expect(pupil.banner).toContainText('word 1');
  await pupil.enter('cat', '');
  await pupil.giveUp();
  await pupil.click('See the result');
  await pupil.click('Done');
  await pupil.page.locator('#home').click();
  await expect(pupil.button('Pick a word for me')).toBeVisible();
  await expect(review(pupil)).toHaveCount(0);

  await on('04')(pupil.page);
  await pupil.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(review(pupil)).toHaveText('Review (1)');

  const fetched = [];
  const later = await open('', {
    beside: pupil,
    before: (page) => page.on('request', (each) => fetched.push(each.url())),
  });
  await expect(review(later)).toHaveText('Review (1)');
  expect(fetched.join()).not.toContain('extras');
  await review(later).click();
  await expect(later.banner).toContainText('Review');
  await later.field.focus();
  await later.enter('dog', '');
  await later.expectDrawn('Now spell it');
  await later.enter('dog', '');
  await expect(later.button('Done')).toBeVisible();
  await expect(later.button('Send result')).toHaveCount(0);
  await expect(review(pupil)).toHaveCount(0);
});

test('a word to review asks the browser to keep what is stored', async ({ open }) => {
  const pupil = await open(HOMEWORK, { before: watchPersist });
  await expect(pupil.banner).toContainText('Pets');
  await pupil.enter('Ana');
  await expect(pupil.banner).toContainText('word 1');
  expect(await pupil.page.evaluate('asked')).toBe(0);
  await pupil.giveUp();
  await pupil.click('Next word');
  await expect.poll(() => pupil.page.evaluate('asked')).toBe(1);
});

test('on a tablet she reviews after her name, and a double tap drops one word', async ({ open }) => {
  const tablet = await open(HOMEWORK, { ...PHONE, before: on('01') });
  await expect(tablet.banner).toContainText('Pets');
  for (const name of ['Ana', 'Ben']) {
    await tablet.enter(name);
    await expect(tablet.banner).toContainText('word 1');
    await (name === 'Ana' ? tablet.giveUp() : tablet.enter('cat'));
    await tablet.click('Next word');
    await tablet.giveUp();
    await tablet.click('See the result');
    await tablet.click('Done');
    await expect(tablet.field).toHaveAttribute('placeholder', 'Your name');
  }
  await on('05')(tablet.page);
  await tablet.page.reload();
  await expect(tablet.field).toHaveAttribute('placeholder', 'Your name');
  await expect(review(tablet)).toHaveCount(0);
  await tablet.enter('Ana');
  await expect(review(tablet)).toHaveText('Review (2)');
  await review(tablet).click();
  await expect(tablet.banner).toContainText('Review');
  await tablet.giveUp();
  await tablet.button('Drop this word').dblclick();
  await expect(tablet.banner).toContainText('word 1 of 1');
  await tablet.field.focus();
  await tablet.enter('dog', '', 'dog', '', '');
  await tablet.button('Done').dblclick();
  await expect(tablet.field).toHaveAttribute('placeholder', 'Your name');
  await tablet.enter('Ben');
  await expect(review(tablet)).toHaveText('Review (1)');
  await tablet.page.getByRole('button', { name: /^Yes/ }).click();
  await expect(tablet.button('Send result')).toBeVisible();
  await expect(review(tablet)).toHaveText('Review (1)');
});
