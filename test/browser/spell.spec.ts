import { makeLink } from '../../src/links/address.ts';
import { expect, PHONE, test } from './player.ts';

function linkTo(site, language, ...entries) {
  const options = { rules: 'classic', language, lives: 6 };
  return makeLink({ options, cluesShown: true, name: 'Week 1', entries, task: 'spell' }, site).url;
}
const PUPIL = { word: "l'élève", clue: 'the pupil' };
const keysOf = (player) => player.page.locator('#keys button');

test('beside a keyboard, the accented keys type at the caret, and a misspelling is corrected', async ({
  open,
  site,
}) => {
  const player = await open(linkTo(site, 'fr', PUPIL));
  await player.expectDrawn('Now spell it');
  await expect(player.reading).toHaveText('2 tries left. Clue: the pupil');
  await expect(player.button('Hint')).toHaveCount(0);
  expect((await keysOf(player).allInnerTexts()).join('')).toBe('àâæçéèêëîïôœùûüÿ');

  await player.page.keyboard.type("l'l");
  await player.page.keyboard.press('ArrowLeft');
  await player.click('é');
  await expect(player.field).toBeFocused();
  await player.page.keyboard.press('ArrowRight');
  await player.page.keyboard.type('eve');
  await player.expectDrawn("l'éleve");
  await player.page.keyboard.press('Enter');
  await expect(player.message).toHaveText('Nearly: check the accents.');

  await player.enter("l'élev");
  await expect(player.message).toHaveText("The word is L'ÉLÈVE.");
  await player.expectDrawn("l'élèvel'élev");
  await expect(player.reading).toContainText("You wrote l'élev. Write è in place of e. Add e.");
});

test('on a phone the keys alone spell the word, and all of them fit', async ({ open, site }) => {
  const player = await open(linkTo(site, 'fr', PUPIL), PHONE);
  for (const key of ['l', 'Apostrophe', 'é', 'l', 'e', 'Backspace', 'è', 'v', 'e']) await player.click(key);
  for (const key of await keysOf(player).all()) await expect(key).toBeInViewport({ ratio: 0.95 });
  await player.click('Submit');
  await expect(player.message).toHaveText('Spelt right!');
});
