import { expect, test } from './player.ts';

test('Spanish starts from the browser’s language, and is won with the keys', async ({ open }) => {
  const player = await open('?ui=en', { locale: 'es-MX' });
  await expect(player.page.getByLabel('Language').locator(':checked')).toHaveText('Español');
  await player.enter('cañón');
  await expect(player.page.getByRole('group', { name: 'Letters' }).getByRole('button')).toHaveCount(27);
  for (const letter of 'NZ') await player.click(letter);
  await expect(player.reading).toHaveText('blank, blank, blank, blank, N. 5 lives left. Wrong: Z.');
  await expect(player.button('N, hit').locator('use')).toHaveAttribute('href', '#i-tick');
  await expect(player.button('Z, miss').locator('use')).toHaveAttribute('href', '#i-close');
  for (const letter of 'CAÑO') await player.click(letter);
  await expect(player.message).toContainText('CAÑÓN correctly');
});

test('a chosen language is remembered, and the address overrules it', async ({ open }) => {
  const first = await open();
  await first.page.getByLabel('Language').selectOption({ label: 'Polski' });
  await expect((await open('', { beside: first })).page.getByLabel('Language')).toHaveValue('pl');
  await expect((await open('?lang=es-MX', { beside: first })).page.getByLabel('Language')).toHaveValue('es');
});

test('Hebrew gets its keys under any language, and reads from the right', async ({ open }) => {
  const player = await open();
  await player.enter('שלום');
  for (const letter of 'שמ') await player.click(letter);
  const drawn = await player.drawn();
  const leftOf = (letter) => drawn.find(({ text }) => text === letter).left;
  expect(leftOf('ש')).toBeGreaterThan(leftOf('ם'));
  for (const letter of 'לו') await player.click(letter);
  await player.expectDrawn('SAVED!');
});

test('Arabic is revealed as joined script', async ({ open }) => {
  const player = await open('?lang=ar');
  await player.enter('مدرسة', 'مدرسه');
  expect((await player.drawn()).map(({ text }) => text)).toContain('\u202bمدرسة');
});

test('a Japanese round is played through an IME, whose Enter submits nothing', async ({ open }) => {
  const player = await open();
  const session = await player.page.context().newCDPSession(player.page);
  const compose = async (text, stage) => {
    await session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await player.page.keyboard.press('Enter');
    await session.send('Input.insertText', { text });
    await expect(player.field).toHaveValue(text);
    await player.expectStage(stage);
    await player.enter('');
  };
  await compose('ねこ', 0);
  await player.expectDrawn('type your guesses');
  await compose('ね', 1);
  await compose('こ', 1);
  await expect(player.message).toHaveText(
    'You guessed the entire word ねこ correctly! It took you 2 attempts!',
  );
});
