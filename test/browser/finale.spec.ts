import { makeFragment } from '../../src/links/invitation.ts';
import { expect, PHONE, test } from './player.ts';

const options = { rules: 'classic', language: 'en', lives: 6 };
const entries = [{ word: 'cat' }, { word: 'dog' }];
const HOMEWORK = `#${makeFragment({ options, cluesShown: true, name: 'Pets', entries })}`;

test('the end of a match is drawn, outlasts stray keys, and leads to the hard words', async ({ open }) => {
  const pupil = await open(HOMEWORK, PHONE);
  await expect(pupil.banner).toContainText('Pets');
  await pupil.enter('cat', '');
  await pupil.giveUp();
  await pupil.click('See the result');
  await expect(pupil.page.getByLabel('Your name')).toBeVisible();
  for (const key of ['Enter', 'Escape', 'Enter']) await pupil.page.keyboard.press(key);
  await pupil.expectDrawn('1 of 2 words guessed');
  await expect(pupil.page.getByRole('group', { name: '1 hard word' })).toContainText('dog');
  await pupil.click('Play the hard words');
  await expect(pupil.page.locator('#finale')).toBeEmpty();
  await pupil.enter('dog', '');
  await pupil.expectDrawn('Every word!');
});

test('a pupil reloads, goes offline, stops, goes on, and is asked before her result is replaced', async ({
  open,
}) => {
  const pupil = await open(HOMEWORK, PHONE);
  await expect(pupil.banner).toContainText('Pets');
  await pupil.enter('cat', '');
  const fetched = pupil.page.waitForResponse(/extras.*\.js/);
  await pupil.reload();
  await (await fetched).finished();
  await pupil.page.waitForLoadState('networkidle');
  await pupil.page.context().setOffline(true);
  await pupil.click('End match');
  await pupil.click('End the match');
  await pupil.expectDrawn('1 of 2 words played, 1 guessed');
  await expect(pupil.button('Send result')).toBeVisible();
  await pupil.click('Continue');
  await pupil.enter('dog', '');
  await pupil.click('Play again');
  await expect(pupil.dialog).toContainText('Your result has not been sent');
  await pupil.click('Go back');
  await pupil.page.getByLabel('Your name').fill('Ana');
  await pupil.click('Send result');
  await expect(pupil.dialog).toContainText('Link copied');
  await pupil.page.keyboard.press('Escape');
  await pupil.click('Play again');
  await pupil.expectStage(1);
});

test('a result made offline and never sent is offered at the next visit', async ({ open }) => {
  const pupil = await open(HOMEWORK);
  await expect(pupil.banner).toContainText('Pets');
  await pupil.page.context().setOffline(true);
  await pupil.enter('cat', '', 'dog', '');
  await expect(pupil.button('Send result')).toBeVisible();
  await pupil.click('Done');
  await pupil.page.context().setOffline(false);
  const later = await open('', { beside: pupil });
  await expect(later.banner).toContainText('Not sent yet: 2 of 2 words guessed');
  await later.click('Continue');
  await expect(later.button('Send result')).toBeVisible();
});
