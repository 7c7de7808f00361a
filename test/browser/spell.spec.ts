import { makeLink } from '../../src/modes/friend/link.ts';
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
  await player.giveName();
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
  await player.page.keyboard.press('Enter');
  await expect(player.message).toHaveText('Nearly: check the accents.');
  await expect(player.field).toHaveValue("l'éleve");
  await expect(player.reading).toContainText('1 try left');

  await player.page.keyboard.press('Backspace');
  await player.page.keyboard.press('Enter');
  await expect(player.message).toHaveText("The word is L'ÉLÈVE.");
  await player.expectDrawn("You wrote l'élev The word l'élève");
  await expect(player.reading).toContainText("You wrote l'élev. Write è in place of e. Add e.");
});

test('on a phone the keys alone spell the word, and all of them fit', async ({ open, site }) => {
  const player = await open(linkTo(site, 'fr', PUPIL), PHONE);
  await player.giveName();
  for (const key of ['l', 'Apostrophe', 'é', 'l', 'e', 'Backspace', 'è', 'v', 'e']) await player.click(key);
  for (const key of await keysOf(player).all()) await expect(key).toBeInViewport({ ratio: 0.95 });
  await player.click('Submit');
  await expect(player.message).toHaveText('Spelt right!');
});

test('on a phone the character stays, and each row of a correction is whole', async ({ open, site }) => {
  const player = await open(linkTo(site, 'es', { word: 'la estantería', clue: 'the shelf' }), PHONE);
  await player.giveName();
  await player.field.fill('la estanterya');
  await player.button('Submit').dblclick();
  await player.expectDrawn('hmm');
  await player.field.fill('la estanteria');
  await player.field.press('Enter');
  await player.expectDrawn('oh!');
  const texts = (await player.drawn()).sort((one, other) => one.top - other.top).map(({ text }) => text);
  expect(texts.join('/')).toContain('You wrote/la estanteria/The word/la estantería');
});

test('French words left on English get their letters, the same for every word', async ({ open, site }) => {
  const entries = [PUPIL, { word: 'cœur', clue: 'heart' }, { word: 'le garçon', clue: 'the boy' }];
  const player = await open(linkTo(site, 'en', ...entries), PHONE);
  await player.giveName();
  const keys = async () => (await keysOf(player).allInnerTexts()).join('');
  for (const key of ['l', 'Apostrophe', ...'élève']) await player.click(key);
  const first = await keys();
  expect(first).toContain('xyzéçèœ');
  for (const key of await keysOf(player).all()) await expect(key).toBeInViewport({ ratio: 0.95 });
  await player.click('Submit');
  await player.click('Next word');
  for (const key of 'cœur') await player.click(key);
  expect(await keys()).toBe(first);
  await player.click('Submit');
  await expect(player.message).toHaveText('Spelt right!');
});
