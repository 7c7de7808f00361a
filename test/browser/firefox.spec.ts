// Playwright can't drive a stock Firefox, so Puppeteer does.
import { launch } from 'puppeteer-core';
import { firefoxPath } from './browsers.ts';
import { expect, test } from './player.ts';
import { WON_ROUNDS } from './rounds.ts';
import { watchCanvas } from './watchCanvas.ts';

test('a round of each rule set is won in Firefox', async ({ site }) => {
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath() });
  try {
    for (const [rules, secret, guesses, message] of WON_ROUNDS) {
      const page = await browser.newPage();
      const problems = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      await page.goto(`${site}?rules=${rules}`);
      await page.waitForSelector('canvas');
      await page.evaluate(watchCanvas);
      await page.keyboard.type(`${secret}\n`);

      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
      expect(await page.$eval('#field', (field) => field.value)).toBe('');

      for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
      expect(await page.$eval('[role=status]', (line) => line.textContent)).toBe(message);
      await expect
        .poll(() => page.evaluate(() => window.watched.texts.map(({ text }) => text)))
        .toContain(rules === 'phrase' ? 'SOLVED!' : 'SAVED!');
      expect(problems).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});
