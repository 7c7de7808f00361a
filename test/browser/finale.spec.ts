import { makeFragment } from '../../src/links/invitation.ts';
import { expect, PHONE, test } from './player.ts';

test('the end of a match is drawn, outlasts stray keys, and leads to the hard words', async ({ open }) => {
  const options = { rules: 'classic', language: 'en', lives: 6 };
  const entries = [{ word: 'cat' }, { word: 'dog' }];
  const pupil = await open(`#${makeFragment({ options, cluesShown: true, name: 'Pets', entries })}`, PHONE);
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
