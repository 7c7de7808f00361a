// dist/hushword.html, opened from a disk. Puppeteer drives both browsers, so that they take the same steps.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { workbookOf } from '../classroom/lists/read/workbook.ts';
import { pools } from '../modes/words/lists.ts';
import { chromiumPath, firefoxPath } from './browsers.ts';
import { expect, test } from './player.ts';
import { WON_ROUNDS } from './rounds.ts';

const FILE = new URL('../../dist/hushword.html', import.meta.url).href;

const LAUNCHERS = {
  // As in Playwright's own launch, since a container has no sandbox to give.
  Chromium: () => launch({ executablePath: chromiumPath(), headless: 'shell', args: ['--no-sandbox'] }),
  Firefox: () => launch({ browser: 'firefox', executablePath: firefoxPath() }),
};

for (const [name, start] of Object.entries(LAUNCHERS)) {
  test(`the single file plays from a disk in ${name}, with no request`, async () => {
    const browser = await start();
    const problems = [];
    let page;
    const visit = async (query = '') => {
      await page?.close();
      page = await browser.newPage();
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(FILE) && !/^(blob|data):/.test(url)) problems.push(url);
      });
      await page.goto(FILE + query);
      await page.waitForSelector('canvas');
    };
    const enter = (...texts) => page.keyboard.type(`${texts.join('\n')}\n`);
    const click = (label) =>
      page
        .locator(`::-p-xpath((//button[normalize-space()="${label}" or @title="${label}"])[last()])`)
        .click();
    const read = (selector) =>
      page.$$eval(selector, (all) => all.map((each) => each.value ?? each.textContent).join(' '));
    const shown = (selector) => expect.poll(() => read(selector), { timeout: 40_000 });

    try {
      const [, secret, guesses, won] = WON_ROUNDS[0];
      await visit();
      await enter(secret, ...guesses.slice(0, -1));
      await page.reload();
      await page.waitForSelector('canvas');
      await enter(guesses.at(-1));
      await shown('#message').toBe(won);
      expect(
        await page.evaluate(async () => (await document.fonts.load('1em Andika', 'ałж')).length),
      ).toBeGreaterThan(2);

      await click('How to play');
      await click('Licences and credits');
      await shown('dialog textarea').toMatch(
        /github\.com\/processing\/p5\.js.*another p5.*LESSER GENERAL PUBLIC/s,
      );

      await visit();
      await page.keyboard.type('mountains');
      await click('Computer guesses');
      await shown('#reading').toMatch(/I know \d+ words that fit\./);

      await visit();
      await click('Word lists');
      await page.locator('dialog textarea').fill('owl\tIt hoots\nhen\tIt clucks');
      await shown('tbody td').toBe('owl It hoots hen It clucks');
      await page.keyboard.press('Tab');
      await page.$eval(
        '#chooser',
        (chooser, bytes) => {
          const picked = new DataTransfer();
          picked.items.add(new File([new Uint8Array(bytes)], 'list.xlsx'));
          chooser.files = picked.files;
          chooser.dispatchEvent(new Event('change', { bubbles: true }));
        },
        [
          ...workbookOf([
            ['river', 'It flows'],
            ['desert', 'It is dry'],
          ]),
        ],
      );
      await shown('tbody td').toContain('river It flows desert It is dry');
      await click('Save');
      await click('Set homework');
      await shown('dialog.share').toMatch(/can’t open a link.*Print.*Download the file/s);
      expect(await page.$('dialog.share input')).toBeNull();

      await visit('?ui=de&lang=de');
      await shown('#prompt').toBe('Gib das Wort zum Raten ein');
      await click('Zufallswort');
      const pictured = async () => {
        const reading = await read('#reading');
        return pools.de.find(({ clue }) => reading.includes(clue));
      };
      await expect.poll(pictured).toBeDefined();
      await enter((await pictured()).word);
      await page.waitForSelector('main[data-stage="2"]');
      expect(problems).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

async function downloadGame(player) {
  await player.click('How to play');
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.click('Download the game'),
  ]);
  expect(download.suggestedFilename()).toBe('hushword.html');
  return readFileSync(await download.path(), 'utf8');
}

async function sharedResult(player) {
  await player.expectStage(1);
  await player.giveUp();
  await player.page.getByRole('button', { name: /result/i }).click();
  await expect(player.notices).toContainText('Result copied');
  return player.clipboard();
}

test('a copy with no site gives no link, and no path', async ({ open }) => {
  expect(await sharedResult(await open(`${FILE}#today`))).not.toMatch(/file:|\.html|#today/);
  const player = await open(FILE);
  await player.field.fill('apple');
  await player.click('Copy link');
  await expect(player.dialog).toContainText('won’t work anywhere else');
});

test('a copy from a hosted site makes its links to that site', async ({ open, site }) => {
  const hosted = 'https://school.example/games/hush/';
  const before = (page) =>
    page.route(`${hosted}**`, async (route) =>
      route.fulfill({ response: await route.fetch({ url: route.request().url().replace(hosted, site) }) }),
    );
  const path = test.info().outputPath('hushword.html');
  const teacher = await open(`${hosted}?rules=nine`, { before });
  writeFileSync(path, await downloadGame(teacher));

  const daily = await open(`${pathToFileURL(path).href}#today`);
  expect(await sharedResult(daily)).toContain(`${hosted}?lang=en#today`);

  const player = await open(pathToFileURL(path).href);
  await player.field.fill('apple');
  await player.click('Copy link');
  await expect.poll(player.clipboard).toMatch(new RegExp(`^${hosted}#.`));
  await player.field.fill('');
  await player.makeList('owl\nhen');
  await player.click('Set homework');
  await expect(player.page.getByLabel('Link', { exact: true })).toHaveValue(new RegExp(`^${hosted}#.`));
  await expect(player.page.locator('dialog.share :is(.problem, .warning)')).toHaveCount(0);
});

test('a copy from this computer remembers no site, and a failed download says so', async ({ open }) => {
  const player = await open();
  expect((await downloadGame(player)) === readFileSync(new URL(FILE), 'utf8')).toBe(true);
  await player.page.route('**/hushword.html', (route) => route.fulfill({ body: 'Sign in to the Wi-Fi' }));
  await player.click('Download the game');
  await expect(player.dialog.getByRole('alert')).toContainText('could not be downloaded');
});
