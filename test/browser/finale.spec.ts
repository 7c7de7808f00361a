import { makeFragment } from '../../src/modes/friend/link.ts';
import { expect, PHONE, test } from './player.ts';

const options = { rules: 'classic', language: 'en', lives: 6 };
const entries = [{ word: 'cat' }, { word: 'dog' }];
const HOMEWORK = `#${makeFragment({ options, cluesShown: true, name: 'Pets', entries })}`;

test('the end of a match is drawn, outlasts stray keys, and shows the hard words', async ({ open }) => {
  const pupil = await open(HOMEWORK, PHONE);
  await pupil.giveName();
  await pupil.enter('cat', '');
  await pupil.giveUp();
  await pupil.click('See the result');
  await expect(pupil.button('Send result')).toBeVisible();
  for (const key of ['Enter', 'Escape', 'Enter']) await pupil.page.keyboard.press(key);
  await pupil.expectDrawn('1 of 2 words guessed');
  await expect(pupil.page.getByRole('group', { name: '1 hard word' })).toContainText('dog');
  await pupil.click('Play again');
  await expect(pupil.page.locator('#finale')).toBeEmpty();
  await pupil.enter('cat', '', 'dog', '');
  await pupil.expectDrawn('Every word!');
});

test('a pupil reloads, goes offline, stops, goes on, and sends her result', async ({ open }) => {
  const pupil = await open(HOMEWORK, PHONE);
  await pupil.giveName();
  await pupil.enter('cat', '');
  await pupil.reload();
  await pupil.page.waitForLoadState('networkidle');
  await pupil.page.context().setOffline(true);
  await pupil.click('Stop');
  await pupil.expectDrawn('1 of 2 words played, 1 guessed');
  await expect(pupil.button('Send result')).toBeVisible();
  await pupil.click('Continue');
  await pupil.enter('dog', '');
  await pupil.click('Send result');
  await expect(pupil.dialog).toContainText('Link copied');
  await pupil.page.keyboard.press('Escape');
  await pupil.click('Play again');
  await pupil.expectStage(1);
});

test('a result made offline and never sent is there at her next visit', async ({ open }) => {
  const pupil = await open(HOMEWORK);
  await pupil.giveName();
  await pupil.page.context().setOffline(true);
  await pupil.enter('cat', '', 'dog', '');
  await expect(pupil.button('Send result')).toBeVisible();
  await pupil.click('Done');
  await pupil.page.context().setOffline(false);
  const later = await open(HOMEWORK, { beside: pupil });
  await later.enter('ana');
  await later.click('Yes, it’s me');
  await expect(later.button('Send result')).toBeVisible();
});
