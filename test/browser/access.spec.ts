import axe from 'axe-core';
import { expect, PHONE, test } from './player.ts';

function luminance([red, green, blue]) {
  const linear = (value) => (value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function contrast(hex, rgb) {
  const channels = [hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)), rgb.match(/\d+/g).map(Number)];
  const [darker, lighter] = channels.map(luminance).sort((first, second) => first - second);
  return (lighter + 0.05) / (darker + 0.05);
}

async function expectAccessible(player) {
  const { page } = player;
  const paper = await page.locator('#sheet').evaluate((sheet) => getComputedStyle(sheet).backgroundColor);
  expect((await player.drawn()).filter(({ colour }) => !(contrast(colour, paper) >= 4.5))).toEqual([]);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const [colorScheme, device] of Object.entries({ light: {}, dark: PHONE })) {
  for (const rules of ['classic', 'nine', 'phrase']) {
    test(`every stage of ${rules} is accessible in the ${colorScheme} scheme`, async ({ open }) => {
      const player = await open(`?rules=${rules}`, { colorScheme, ...device });
      for (const texts of [
        [''],
        ['cat', 'c', 'z', 'cot'],
        ['a', 't', ...(rules === 'phrase' ? ['cat'] : [])],
      ]) {
        await player.enter(...texts);
        await expectAccessible(player);
      }
      await player.expectStage(2);
      await player.enter('', 'dog');
      await player.giveUp();
      await expectAccessible(player);
      await player.click('Swap');
      await expectAccessible(player);
    });
  }

  test(`every dialog is accessible in the ${colorScheme} scheme`, async ({ open }) => {
    const player = await open('#damaged', { colorScheme, ...device });
    const visit = async (name, title, leaves = true) => {
      await player.click(name);
      await expect(player.dialog).toHaveAccessibleName(title);
      await expectAccessible(player);
      if (leaves) await player.page.keyboard.press('Escape');
    };
    await visit('How to play', 'How to play');
    await visit('Settings', 'Settings');
    await player.field.fill('cat');
    await expectAccessible(player);
    await player.field.fill('');
    await visit('Team match', 'Start a match');
    await visit('Word lists', 'A new word list', false);
    await player.paste('Word,Clue\ncat,It purrs\n12,Digits\ndog,It barks');
    await expect(player.dialog).toContainText('3 words.');
    await expectAccessible(player);
    await player.dialog.locator('.buttons .primary').click();
    await player.setList('Task', 'guess');
    await expectAccessible(player);
    await visit('Set homework', 'Set homework', false);
    await player.click('Back');
    await visit('Back', 'Word lists', false);
    await player.page.getByRole('button', { name: /^Words of/ }).click();
    await visit('Play in class', 'Play in class', false);
    await player.click('Start');
    await player.enter('cat', '');
    await visit('End match', 'End this match?');
    await player.giveUp();
    await player.enter('');
    await expect(player.button('Done')).toBeVisible();
    await expectAccessible(player);
    await player.click('Done');
    await player.click('Word lists');
    await player.page.getByRole('button', { name: /^Words of/ }).click();
    await visit('Results', /Results/);
  });
}

test('Tab reaches every control with a visible ring, and a dialog gives the focus back', async ({ open }) => {
  const player = await open();
  const { page } = player;
  const reached = new Set();
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press('Tab');
    const [name, ring] = await page.evaluate(() => {
      const focused = document.activeElement;
      return focused === document.body
        ? []
        : [
            focused.id || focused.value || focused.textContent.trim() || focused.title,
            getComputedStyle(focused).outlineStyle,
          ];
    });
    if (name) expect([name, ring]).toEqual([name, 'solid']);
    reached.add(name);
  }
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'field',
      'submit',
      'mask',
      'Pick a word for me',
      'Word lists',
      'rules',
      'language',
      'scene',
      'How to play',
    ]),
  );
  await player.button('How to play').press('Enter');
  await player.dialog.press('Escape');
  await expect(player.button('How to play')).toBeFocused();
});
