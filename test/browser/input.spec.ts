import { expect, PHONE, test } from './player.ts';

test('held Backspace and Delete correct, shortcuts type nothing, and Esc clears', async ({ open }) => {
  const { page, field } = await open();
  await page.keyboard.type('xxapplexyz');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Backspace');
  await page.keyboard.up('Backspace');
  await page.keyboard.press('Home');
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Delete');
  await page.keyboard.up('Delete');
  await page.keyboard.press('Control+b');
  await expect(field).toHaveValue('apple');
  await page.keyboard.press('Escape');
  await expect(field).toHaveValue('');
});

test('a held Enter moves one stage only', async ({ open }) => {
  const player = await open();
  for (const stage of [1, 2]) {
    await player.page.keyboard.type('a');
    for (let repeat = 0; repeat < 5; repeat++) await player.page.keyboard.down('Enter');
    await player.page.keyboard.up('Enter');
    await player.expectStage(stage);
    await expect(player.message).toHaveText(stage === 1 ? '' : /correctly/);
  }
});

test('after a click on the canvas or a button, typing reaches the field and Enter does one thing', async ({
  open,
}) => {
  const player = await open();
  const scene = player.page.getByRole('switch', { name: 'Balloons' });
  await player.page.locator('canvas').click();
  await player.enter('apple');
  await scene.click();
  await player.enter('p');
  await player.click('Z');
  await player.enter('');
  await expect(player.message).toHaveText('Guess a letter or the whole word');
  await expect(player.reading).toHaveText('blank, P, P, blank, blank. 5 lives left. Wrong: Z.');
  await expect(scene).toBeChecked();
});

test('typing and Enter find the field from anywhere, with AltGr too', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await player.button('Submit').focus();
  await page.keyboard.type('ko');
  await player.field.blur();
  const session = await page.context().newCDPSession(page);
  const CONTROL_AND_ALT = 3;
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'ł',
    code: 'KeyL',
    modifiers: CONTROL_AND_ALT,
  });
  await session.send('Input.dispatchKeyEvent', { type: 'char', key: 'ł', text: 'ł' });
  await expect(player.field).toHaveValue('koł');
  await player.field.blur();
  await page.keyboard.press('Enter');
  await player.expectStage(1);
  await expect(player.message).toHaveText('');
});

test('a dead key composes its accent', async ({ open }) => {
  const player = await open();
  const session = await player.page.context().newCDPSession(player.page);
  await player.page.keyboard.type('caf');
  await session.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: 'é' });
  await player.expectDrawn('CAFÉ');
});

test('paste works, and a megabyte is refused with the limit, leaving what was typed', async ({ open }) => {
  const player = await open();
  await player.paste('ice cream');
  await player.paste('a'.repeat(1e6));
  await expect(player.message).toContainText('120 characters');
  await expect(player.field).toHaveValue('ice cream');
});

test('a stored secret is nowhere to be found, and undo does not bring it back', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await player.enter('xylophone');
  await player.expectStage(1);
  for (const keys of ['Control+z', 'Control+z', 'Control+Shift+z']) {
    await page.keyboard.press(keys);
    await expect(player.field).toHaveValue('');
  }
  const everything = await page.evaluate(() => {
    document.execCommand('undo');
    const stored = JSON.stringify([localStorage, sessionStorage]);
    return [
      document.documentElement.outerHTML,
      location.href,
      document.querySelector('#field').value,
      stored,
    ].join();
  });
  expect(everything).toContain('hushword:tab');
  expect(everything).not.toMatch(/xylophone/i);
  await expect(player.field).toHaveAttribute('autocomplete', 'off');
  await expect(player.field).toHaveAttribute('spellcheck', 'false');
});

test('the mask hides the secret in the field and on the canvas, without a password field', async ({
  open,
}) => {
  const player = await open();
  await player.page.getByRole('switch', { name: 'Mask' }).click();
  await player.page.keyboard.type('ab c');
  await player.expectDrawn('••••');
  await expect(player.field).toHaveCSS('-webkit-text-security', 'disc');
  await expect(player.field).toHaveAttribute('type', 'text');
  await player.enter('');
  await expect(player.field).toHaveCSS('-webkit-text-security', 'none');
});

test('all three rule sets play from secret to reveal by touch alone', async ({ open }) => {
  const player = await open('', PHONE);
  const { page } = player;
  const tap = async (...names) => {
    for (const name of names) await player.button(name).tap();
    // What comes next may be under the same finger, and is no double tap.
    await page.waitForTimeout(500);
  };
  for (const [rules, secret, turns, ending] of [
    ['Classic', 'apple', [[...'AZPLE']], 'It took you 5 attempts'],
    ['Nine', 'plant', [[...'PLANT']], 'It took you 5 attempts'],
    [
      'Phrase',
      'all in',
      [
        [...'ALLOIN', 'Submit'],
        [...'ALLO', 'Backspace', 'Space', ...'IN', 'Submit'],
      ],
      'It took you 2 guesses',
    ],
  ]) {
    await page.getByLabel('Rules', { exact: true }).selectOption(rules);
    await player.field.tap();
    // As the device's keyboard does it: text, with no key presses.
    await page.keyboard.insertText(secret);
    await tap('Submit');
    await player.expectStage(1);
    for (const keys of turns) await tap(...keys);
    await player.expectStage(2);
    await expect(player.message).toContainText(ending);
    await tap('Play again');
  }
});

test('on a phone, the keys of Phrase reach digits and punctuation, and none moves', async ({ open }) => {
  const player = await open('?rules=phrase', PHONE);
  await player.enter('4 u!');
  const space = await player.button('Space').boundingBox();
  const tap = async (...names) => {
    for (const name of names) await player.button(name).tap();
  };
  await tap('123', '4');
  expect(await player.button('Space').boundingBox()).toEqual(space);
  await tap('Space', 'ABC', 'U', '123', '!', 'Submit');
  await expect(player.message).toContainText('It took you 1 guess.');
});
