import { expect, holdBack, PHONE, test } from './player.ts';

const SCREENS = {
  '360×640': PHONE,
  '844×340': { ...PHONE, viewport: { width: 844, height: 340 } },
  '1280×720': {},
};

/** How to reach each stage from an empty page, with as many controls showing as can be. */
const STAGES = {
  0: (player) => player.field.fill('apple'),
  1: async (player) => {
    await player.field.fill('apple');
    await player.page.getByLabel('Add a clue').fill('A fruit');
    await player.enter('', 'p', 'l');
    await player.field.fill('z');
  },
  2: (player) => player.enter('apple', 'apple'),
};

/** Runs in the page: notes each control that a click gets through to. */
function noteClicks() {
  window.clicked = [];
  document.addEventListener(
    'click',
    ({ target }) => window.clicked.push(target.closest('button, input, select, a')),
    true,
  );
}

/** The taps carry their own times, 120 ms apart, so that a busy machine can't stretch the gesture. */
async function tapQuickly(page, points, isTouch) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - 0.12 * points.length;
  for (const [index, [x, y]] of points.entries()) {
    for (const isDown of [true, false]) {
      const timestamp = start + index * 0.12 + (isDown ? 0 : 0.04);
      const touch = { type: isDown ? 'touchStart' : 'touchEnd', touchPoints: isDown ? [{ x, y }] : [] };
      const mouse = {
        type: isDown ? 'mousePressed' : 'mouseReleased',
        x,
        y,
        button: 'left',
        clickCount: index + 1,
      };
      await session.send(isTouch ? 'Input.dispatchTouchEvent' : 'Input.dispatchMouseEvent', {
        ...(isTouch ? touch : mouse),
        timestamp,
      });
    }
    // Time for what the tap brings to appear.
    await page.waitForTimeout(40);
  }
  await session.detach();
}

const CONTROLS = 'header button:enabled:visible, main :is(button, input):visible';

for (const [size, device] of Object.entries(SCREENS)) {
  for (const [stage, reach] of Object.entries(STAGES)) {
    test(`at ${size}, a double tap on any control of stage ${stage} is one press of it`, async ({ open }) => {
      const player = await open('', { ...device, before: (page) => page.addInitScript(noteClicks) });
      const { page } = player;
      await reach(player);
      const [tab, draft] = [
        await page.evaluate(() => JSON.stringify(sessionStorage)),
        await player.field.inputValue(),
      ];
      const count = await page.locator(CONTROLS).count();
      expect(count).toBeGreaterThan(5);
      let isChanged = false;

      for (let index = 0; index < count; index++) {
        if (isChanged) {
          await page.evaluate((saved) => {
            for (const area of [localStorage, sessionStorage]) area.clear();
            Object.assign(sessionStorage, JSON.parse(saved));
          }, tab);
          await page.reload();
          await page.locator('#switches button').first().waitFor();
          if (draft) await player.field.fill(draft);
        }
        const control = await page.locator(CONTROLS).nth(index).elementHandle();
        const { x, y, width, height } = await control.boundingBox();
        const point = [x + width / 2, y + height / 2];
        await page.evaluate(() => (window.clicked = []));
        await page.keyboard.press('Shift');
        await tapQuickly(page, [point, point], device.hasTouch);
        const outcome = await control.evaluate((meant) => ({
          control: meant.outerHTML,
          others: window.clicked.filter((each) => each && each !== meant).map((each) => each.outerHTML),
          // In a text field, the second tap selects a word.
          presses: meant.matches('#field, #clue')
            ? 1
            : window.clicked.filter((each) => each === meant).length,
          dialogs: Math.max(1, document.querySelectorAll('dialog').length),
        }));
        expect(outcome).toEqual({ control: outcome.control, others: [], presses: 1, dialogs: 1 });
        await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
        // A key that misses changes no other control, so the next is tried on the same page until lives run low.
        const isKey = await control.evaluate((each) => each.matches('#keys .miss'));
        isChanged = !isKey || /[12] li[fv]/.test(await player.reading.textContent());
      }
    });
  }
}

test('a double tap on the winning key stays at the reveal, and fast taps on neighbours all count', async ({
  open,
}) => {
  const player = await open('', PHONE);
  await player.enter('abc');
  const boxes = await Promise.all([...'ABC'].map((letter) => player.button(letter).boundingBox()));
  const y = boxes[0].y + 20;
  await tapQuickly(
    player.page,
    [boxes[1].x - 8, boxes[1].x + 8, boxes[2].x + 20, boxes[2].x + 20].map((x) => [x, y]),
    true,
  );
  await expect(player.message).toContainText('It took you 3 attempts');
  await expect(player.button('Play again')).toBeVisible();
  await expect(player.page.getByText('press Enter')).toHaveCount(0);
});

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [name, device] of Object.entries({ finger: PHONE, mouse: {} })) {
  const twice = async (locator) => {
    const point = await middleOf(locator);
    await locator.page().keyboard.press('Shift');
    await tapQuickly(locator.page(), [point, point], device.hasTouch);
  };

  test(`a ${name}'s double tap flips a tick box once, on the box or its label, and opens a list once`, async ({
    open,
  }) => {
    const player = await open('', device);
    const { page } = player;
    await player.click('Settings');
    const box = page.getByLabel('Sound');
    await twice(box);
    await expect(box).toBeChecked();
    await twice(page.getByText('Sound', { exact: true }));
    await expect(box).not.toBeChecked();
    await page.keyboard.press('Escape');

    const list = page.getByLabel('Language', { exact: true });
    await list.evaluate((select) => {
      window.openings = 0;
      // The browser's own list would take the second tap, where a test can't see it.
      select.addEventListener('mousedown', (event) => {
        if (!event.defaultPrevented) window.openings++;
        event.preventDefault();
      });
    });
    await twice(list);
    expect(await page.evaluate(() => window.openings)).toBe(1);
  });

  test(`a ${name}'s double tap on Settings opens one dialog and changes nothing in it, early or late`, async ({
    open,
  }) => {
    const player = await open('', device);
    const { page } = player;
    const [release, hold] = holdBack(/\.js$/);
    await hold(page);
    for (let time = 0; time < 2; time++) {
      await twice(player.button('Settings'));
      release();
      await expect(page.getByLabel('Sound')).not.toBeChecked();
      await expect(page.locator('dialog')).toHaveCount(1);
      await page.keyboard.press('Escape');
    }
  });
}

test('a finger that slips 7 px onto the next key guesses one letter', async ({ open }) => {
  const player = await open('', PHONE);
  await player.enter('kiwi');
  const { x, y } = await player.button('B').boundingBox();
  await tapQuickly(
    player.page,
    [
      [x - 4, y + 20],
      [x + 3, y + 20],
    ],
    true,
  );
  await expect(player.reading).toContainText('5 lives left. Wrong: A.');
});

test('quick taps type a doubled letter, and take back as many', async ({ open }) => {
  const player = await open('?rules=phrase', PHONE);
  await player.enter('hello');
  const tap = async (...names) =>
    tapQuickly(player.page, await Promise.all(names.map((name) => middleOf(player.button(name)))), true);
  await tap('H', 'E', 'L', 'L', 'Space', 'O');
  await expect(player.field).toHaveValue('HELL O');
  await tap('Backspace', 'Backspace', 'Backspace');
  await expect(player.field).toHaveValue('HEL');
});

test('a double click still selects a word, in a field and in a dialog', async ({ open }) => {
  const player = await open();
  const { page } = player;
  await player.field.fill('ice cream');
  await player.field.dblclick({ position: { x: 20, y: 20 } });
  await page.keyboard.type('sour');
  await expect(player.field).toHaveValue('sour cream');
  await player.click('How to play');
  await player.dialog.getByText('One player').dblclick({ position: { x: 10, y: 10 } });
  expect(await page.evaluate(() => getSelection().toString())).toBe('One');
});

test('typing after the language list has closed reaches the field', async ({ open }) => {
  const player = await open();
  await player.page.getByLabel('Language').focus();
  await player.page.keyboard.type('dog');
  await expect(player.field).toHaveValue('dog');
  await expect(player.page.getByLabel('Language')).toHaveValue('en');
});

test('text entered during a slow reload stays masked, and out of the resumed round', async ({ open }) => {
  const player = await open();
  await player.page.getByRole('switch', { name: 'Mask' }).click();
  await player.enter('apple', 'p');
  const [release, hold] = holdBack(/\.js$/);
  await hold(player.page);
  await player.page.reload({ waitUntil: 'commit' });
  await expect(player.field).toBeFocused();
  await expect(player.field).toHaveCSS('-webkit-text-security', 'disc');
  await player.enter('mango');
  await player.page.keyboard.type('kiwi');
  release();
  await expect(player.notices).toContainText('was not played');
  await expect(player.reading).toHaveText('blank, P, P, blank, blank. 6 lives left.');
  await expect(player.field).toHaveValue('');
});

test('turning the phone with the field focused keeps the keys', async ({ open }) => {
  const player = await open('', PHONE);
  await player.enter('apple');
  await player.field.tap();
  await player.page.setViewportSize({ width: 640, height: 360 });
  await player.drawn();
  await expect(player.button('Z')).toBeInViewport();
});

test('the setter sees the clue as it will show', async ({ open }) => {
  const player = await open();
  await player.field.fill('horse');
  await player.page.getByLabel('Add a clue').fill('Two horses ran');
  await expect(player.page.locator('#aside')).toHaveText('The guesser will see: Two ___ ran');
});
