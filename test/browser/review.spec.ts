import { makeFragment } from '../../src/links/invitation.ts';
import { expect, PHONE, test } from './player.ts';

const options = { rules: 'classic', language: 'en', lives: 6 };
const entries = [{ word: 'cat' }, { word: 'dog', clue: 'It barks' }];
const HOMEWORK = `#${makeFragment({ options, cluesShown: true, name: 'Pets', entries })}`;

const review = ({ page }) => page.getByRole('button', { name: /^Review/ });
const on = (day) => (page) => page.clock.setFixedTime(`2027-03-${day}T16:00:00`);

test('a missed word is not due that day, and three days later is reviewed', async ({ open }) => {
  const pupil = await open(HOMEWORK, { ...PHONE, before: on('01') });
  await expect(pupil.banner).toContainText('Pets');
  await pupil.enter('cat', '');
  await pupil.giveUp();
  await pupil.click('See the result');
  await pupil.click('Done');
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
