import { expect, test } from './player.ts';

const stored = (page) => page.evaluate(() => Object.entries(localStorage));

test('a reload resumes the round and keeps the settings', async ({ open }) => {
  const player = await open('?rules=nine');
  await player.page.getByLabel('Rules', { exact: true }).selectOption('Classic');
  await player.click('Settings');
  await player.page.getByLabel('Lives').selectOption('9');
  await player.click('Done');
  await player.chooseLook('Dark chalkboard');
  await player.page.getByRole('switch', { name: 'Balloons' }).click();
  await player.enter('apple', 'p', 'z');
  await player.reload();
  await expect(player.reading).toHaveText('blank, P, P, blank, blank. 8 lives left. Wrong: Z.');
  await expect(player.page.getByRole('switch', { name: 'Balloons' })).toBeChecked();
  await expect(player.page.locator('html')).toHaveClass(/dark/);
  await player.enter('apple');
  await player.expectStage(2);
});

test('two tabs keep their own rounds, and both their settings', async ({ open }) => {
  const first = await open();
  await first.enter('apple', 'p');
  const second = await open('', { beside: first });
  await second.enter('kiwi', 'i');
  await second.chooseLook('Dark chalkboard');
  await first.page.getByRole('switch', { name: 'Balloons' }).click();
  for (const [player, board] of [
    [first, 'blank, P, P'],
    [second, 'blank, I, blank, I'],
  ]) {
    await player.reload();
    await expect(player.reading).toContainText(board);
    await expect(player.page.getByRole('switch', { checked: true })).toHaveCount(1);
    await expect(player.page.locator('html')).toHaveClass(/dark/);
  }
});

const BROKEN_STORAGE = {
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`${fault} storage still plays, lists too, and says that it can’t save`, async ({ open }) => {
    const player = await open('', { before: (page) => page.addInitScript(breakStorage) });
    await player.enter('a', 'a', '');
    await expect(player.notices).toContainText("can't save");
    await player.click('Word lists');
    await player.page.getByLabel('Paste or type').fill('cat');
    await player.dialog.locator('.buttons .primary').click();
    await expect(player.dialog).toContainText('could not be saved');
    await player.click('Play in class');
    await player.click('Start');
    await player.expectStage(1);
  });
}

for (const [fault, text, notice] of [
  ['a cut', '{"version":1,"da', 'is damaged'],
  ['an altered', '{"version":1,"data":"abc"}', 'is damaged'],
  ['a newer', '{"version":99,"data":{}}', 'is from a newer version'],
]) {
  test(`${fault} save is set aside with a notice`, async ({ open }) => {
    const player = await open();
    await player.page.evaluate((saved) => {
      sessionStorage.setItem('hushword:tab', saved);
      localStorage.setItem('hushword:settings', saved);
    }, text);
    await player.reload();
    await expect(player.notices).toContainText(`round ${notice}`);
    await expect(player.notices).toContainText(`settings ${notice}`);
    await player.enter('a', 'a');
    await player.expectStage(2);
    const others = (await stored(player.page)).filter(([key]) => key !== 'hushword:game:plain');
    expect(others).toEqual([0, 1].map(() => [expect.stringMatching(/^set-aside:/), text]));
  });
}

test('saves in version 1 keep opening', async ({ open }) => {
  const { default: saves } = await import('../released/30f3371/saves-v1.json', { with: { type: 'json' } });
  const player = await open();
  await player.page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, saves);
  await player.reload();
  await expect(player.banner).toContainText('Word 2 of 2');
  await expect(player.reading).toHaveText('blank, O, blank. 5 lives left. Wrong: Z. Clue: It barks');
  await expect(player.page.getByRole('switch', { name: 'Balloons' })).toBeChecked();
  await player.enter('dog', '');
  await player.click('Done');
  await player.click('Word lists');
  await expect(player.dialog).toContainText(/Pets\s+2 words/);
  await expect(player.notices).toBeEmpty();
});
