// Two players at one keyboard: the first screen, the clue, what Enter will do, and swapping sides.
import { expect, holdBack, test } from './player.ts';

const mainButtons = ({ page }) => page.locator('.primary:visible');

for (const [width, height] of [
  [1366, 768],
  [360, 640],
]) {
  test(`at ${width}, a secret's choices replace the other ways in, within 13 controls and with no jump`, async ({
    open,
  }) => {
    const player = await open('', { viewport: { width, height } });
    const { page, field } = player;
    const controls = page.locator(':is(a, button, input, select):visible');
    const places = () => Promise.all([field, page.locator('#sheet')].map((each) => each.boundingBox()));
    await expect(field).toBeFocused();
    await expect(controls).toHaveCount(13);
    const before = await places();
    await page.keyboard.type('cat');
    await expect(page.locator('#for-secret button')).toHaveText(['Copy link', 'Computer guesses']);
    await expect(page.getByLabel('Add a clue')).toBeVisible();
    await expect(controls).toHaveCount(12);
    expect(await places()).toEqual(before);
  });
}

test('each screen has one main button', async ({ open }) => {
  const player = await open();
  await expect(mainButtons(player)).toHaveText(['Submit']);
  await player.enter('cat');
  await expect(mainButtons(player)).toHaveText(['Submit']);
  await player.click('Hushword');
  await expect(mainButtons(player)).toHaveText(['Continue']);
  await player.page.keyboard.type('dog');
  await expect(mainButtons(player)).toHaveText(['Submit']);
  await expect(player.button('Continue')).toBeHidden();
  await player.enter('', 'dog');
  await expect(mainButtons(player)).toHaveText(['Play again']);
});

test('Tab leads to the clue, and Enter there starts the round', async ({ open }) => {
  const player = await open();
  await player.page.keyboard.type('tiger');
  await player.page.keyboard.press('Tab');
  await player.enter('It has stripes');
  await player.expectDrawn('It has stripes');
  await expect(player.field).toBeFocused();
  await expect(player.message).toHaveText('');
});

for (const [way, keys] of Object.entries({
  'Esc in the clue': ['#clue', 'Escape'],
  'Esc in the secret': ['#field', 'Escape'],
  'typing over the secret': ['#field', 'Control+a'],
})) {
  test(`after ${way}, the next secret has no clue`, async ({ open }) => {
    const player = await open();
    await player.field.fill('tiger');
    await player.page.getByLabel('Add a clue').fill('It has stripes');
    await player.page.press(...keys);
    await player.enter('timer');
    await expect(player.reading).toHaveText('blank, blank, blank, blank, blank. 6 lives left.');
  });
}

test('the mask covers the clue, which may hold the secret', async ({ open }) => {
  const { page, field } = await open();
  await page.locator('#mask').click();
  await field.fill('apple');
  await page.getByLabel('Add a clue').fill('An apple a day');
  await expect(page.getByLabel('Add a clue')).toHaveCSS('-webkit-text-security', 'disc');
  await expect(page.locator('main')).not.toContainText('a day');
});

test('after Swap, Enter swaps and the scoreboard marks who is to type', async ({ open }) => {
  const player = await open();
  const sides = player.page.locator('#tally span');
  const typist = player.page.locator('#tally [aria-current=true]');
  await player.enter('cat', 'cat');
  await player.click('Swap');
  await expect(typist).toContainText('Player 2');
  await expect(sides.locator('b')).toHaveText(['0', '1']);
  await player.enter('dog', 'dog');
  await expect(mainButtons(player)).toHaveText(['Swap']);
  await player.enter('');
  await player.expectStage(0);
  await expect(typist).toContainText('Player 1');
  await expect(sides.locator('b')).toHaveText(['1', '1']);
});

test('before the canvas has come, the page says what Enter will do and what can be spared', async ({
  open,
}) => {
  const [, before] = holdBack('**/p5-*.js');
  const player = await open('?rules=nine', { before, waits: false });
  await player.button('Word lists').waitFor();
  await player.enter('plant');
  await player.page.keyboard.type('e');
  await expect(player.page.locator('#intent[aria-live]:visible')).toHaveText('Guess E');
  for (const id of ['#board', '#reading']) {
    await expect(player.page.locator(id)).toContainText('4 misses to spare');
  }
});

test('words, keys and clues keep their own language, and are not to be translated', async ({ open }) => {
  const [, before] = holdBack('**/p5-*.js');
  const player = await open('?lang=fr', { before, waits: false });
  const { page } = player;
  const french = (within) => page.locator(`${within} [lang=fr][translate=no]`);
  await player.button('Word lists').waitFor();
  await player.field.fill('chat');
  await page.getByLabel('Add a clue').fill('Le chat miaule');
  await expect(french('#dock')).toHaveCount(2);
  await expect(french('#aside')).toHaveText(['Le ___ miaule']);
  await player.enter('', 'a', 'chou');
  await expect(french('#dock')).toHaveCount(2);
  await expect(french('#advice')).toHaveText(['Le ___ miaule']);
  await expect(french('#board')).toHaveText(['__A_', 'CHOU']);
  await expect(french('#message')).toHaveText(['CHOU']);
  await expect(french('#reading')).toHaveText(['A', 'CHOU', 'Le ___ miaule']);
  await player.enter('chat');
  await expect(french('#reading')).toHaveText(['chat', 'Le chat miaule']);
});
