import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { newSyntaxIn, parseScript } from '../floor/floor.ts';
import { expect, holdBack, PHONE, test } from './player.ts';
import { SITE } from './serve.ts';

test('no built script, its packages included, has syntax past the floor', () => {
  const names = readdirSync(`${SITE}/assets`).filter((name) =>
    /^(?!words-|days-|messages-).*\.js$/.test(name),
  );
  expect(names.join()).toContain('p5-');
  for (const name of names) {
    expect(newSyntaxIn(parseScript(name, readFileSync(`${SITE}/assets/${name}`, 'utf8'))), name).toEqual([]);
  }
});

test('a round is played without what Safari 15.4 lacks', async ({ open }) => {
  const remove = () => {
    delete Array.prototype.toSorted;
    delete HTMLFormElement.prototype.requestSubmit;
    delete Path2D.prototype.roundRect;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete Screen.prototype.orientation;
    delete window.OffscreenCanvas;
  };
  const player = await open('', { before: (page) => page.addInitScript(remove) });
  await player.page.evaluate(() => {
    for (const type of ['resize', 'deviceorientation']) dispatchEvent(new Event(type));
  });
  await player.enter('cat', 'z');
  await player.page.keyboard.type('cat');
  await player.field.blur();
  await player.page.keyboard.press('Enter');
  await player.expectStage(2);
  await player.expectDrawn('SAVED!');
});

test("the system's scheme applies before the game's script", async ({ open }) => {
  const [release, before] = holdBack(/index-.*\.js/);
  const { page } = await open('', { before, waits: false, colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(24, 37, 34)');
  release();
});

test('an older browser gets a plain message', async ({ open }) => {
  const before = (page) => page.addInitScript(() => delete Intl.Segmenter);
  const { page, field } = await open('', { before, waits: false });
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(field).toHaveCount(0);
});

test('index.html in a folder says what to open, and takes no typing', async ({ page }) => {
  await page.goto(pathToFileURL(`${SITE}/index.html`).href, { waitUntil: 'commit' });
  await expect(page.getByText('open hushword.html')).toBeVisible();
  await expect(page.locator('input')).toHaveCount(0);
});

test('only Help tells of the offline copy', async ({ open }) => {
  const player = await open('', { ...PHONE, serviceWorkers: 'allow' });
  await player.click('How to play');
  await expect(player.dialog).toContainText('Ready to play without the internet.');
  await expect(player.page.getByText('Ready to play without')).toHaveCount(1);
});
