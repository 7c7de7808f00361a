// Every test gets players, and fails if any of their pages logs an error or reaches for another origin.
import { expect, test as base } from '@playwright/test';
import { serve } from './serve.ts';
import { watchCanvas } from './watchCanvas.ts';

export { expect };

/** Longer than the reveal holds out against Enter, in milliseconds. */
export const GLANCE = 850;

function playerOf(page) {
  const player = {
    page,
    field: page.locator('#field'),
    message: page.getByRole('status'),
    reading: page.locator('#reading'),
    notices: page.locator('#notices'),
    banner: page.locator('#banner'),
    dialog: page.getByRole('dialog').last(),
    button: (name) => page.getByRole('button', { name, exact: true }).last(),
    click: (name) => player.button(name).click(),
    /** From the first screen, or from her lists, to the page of a new list. */
    async makeList(text, name) {
      await player.openLists();
      if (await player.button('New list').isVisible()) await player.click('New list');
      await page.getByLabel('Paste or type').fill(text);
      await page.locator('dialog .buttons .primary').click();
      await player.button('Play in class').waitFor();
      if (name) await page.getByLabel('Name', { exact: true }).fill(name);
    },
    /** From the first screen, or from her lists, to that list's page. */
    async openList(name) {
      await player.openLists();
      await player.click(name);
      await player.button('Play in class').waitFor();
    },
    async openLists() {
      if (await page.locator('dialog.list').isVisible()) await player.click('Back');
      else if (!(await player.dialog.isVisible())) await player.click('Word lists');
      await player.dialog.waitFor();
    },
    /** On a list's page. A narrow screen has the settings folded. */
    async setList(label, value) {
      const setting = player.dialog.getByLabel(label, { exact: true });
      if (await setting.isHidden()) await player.dialog.locator('summary').first().click();
      await setting.selectOption(value);
    },
    /** From a list's page. */
    async homeworkLink() {
      await player.click('Set homework');
      return page.getByLabel('Link', { exact: true }).inputValue();
    },
    /** At homework's door, for a name that is new on the device. */
    async giveName(name = 'Ana') {
      await expect(player.field).toHaveAttribute('placeholder', 'Your name');
      await player.field.fill(name);
      await player.field.press('Enter');
      await player.expectStage(1);
      return player;
    },
    async giveUp() {
      await player.click('Give up');
      await player.dialog.getByRole('button', { name: 'Give up' }).press('Enter');
    },
    async chooseLook(name) {
      await player.click('Settings');
      await page.getByLabel('Appearance').selectOption(name);
      await page.keyboard.press('Escape');
    },
    expectStage: (stage) => expect(page.locator('main')).toHaveAttribute('data-stage', String(stage)),
    /** Types each text and presses Enter, wherever the focus is. */
    async enter(...texts) {
      for (const text of texts) {
        await page.keyboard.type(text);
        // A player who means to leave the reveal has looked at it first.
        if (text === '' && (await page.locator('#onward').isVisible())) await page.waitForTimeout(GLANCE);
        await page.keyboard.press('Enter');
      }
    },
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('Control+v');
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    frames: () => page.evaluate(() => window.watched.frames),
    /** What the canvas wrote, once it has stopped moving. */
    async drawn() {
      const isStill = async () => {
        await document.fonts.ready;
        const before = window.watched.frames;
        for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
        return before > 0 && window.watched.frames === before;
      };
      await expect.poll(() => page.evaluate(isStill)).toBe(true);
      return page.evaluate(() => window.watched.texts);
    },
    /** The same with no spaces, since tiles are written one by one and lines wrap. */
    expectDrawn: (text) =>
      expect
        .poll(async () =>
          (await player.drawn())
            .map((each) => each.text)
            .join('')
            .replaceAll(' ', ''),
        )
        .toContain(text.replaceAll(' ', '')),
    async reload() {
      await page.reload();
      await page.locator('#sheet canvas').waitFor();
    },
  };
  return player;
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Opens the game in a fresh profile, or in another player's with `beside`. */
  open: async ({ browser, site }, use) => {
    const [contexts, problems] = [[], []];
    await use(async (address = '', { beside, before, waits = true, ...options } = {}) => {
      const defaults = {
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        permissions: ['clipboard-read', 'clipboard-write'],
      };
      const context = beside?.page.context() ?? (await browser.newContext({ ...defaults, ...options }));
      contexts.push(context);
      const page = await context.newPage();
      const url = new URL(address, site);
      page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      page.on('pageerror', (error) => problems.push(error.stack));
      page.on(
        'request',
        (request) => new URL(request.url()).origin !== url.origin && problems.push(request.url()),
      );
      await page.addInitScript(watchCanvas);
      await before?.(page);
      await page.goto(url.href, { waitUntil: waits ? 'load' : 'commit' });
      if (waits) await page.locator('#sheet canvas').waitFor();
      return playerOf(page);
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },
});

export const PHONE = {
  viewport: { width: 360, height: 640 },
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 2,
};

/** Holds back the matching requests until the function that it gives is called. */
export function holdBack(pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return [release, (page) => page.route(pattern, (route) => released.then(() => route.continue()))];
}

/** Counts in `window.asked` how often the page asks the browser to keep its storage. */
export const watchPersist = (page) =>
  page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
