import { launch } from 'puppeteer-core';
import { chromiumPath } from '../browser/browsers.ts';

export const browser = await launch({
  executablePath: chromiumPath(),
  // Chromium won't start as root with its sandbox.
  args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  defaultViewport: { width: 1280, height: 720 },
});

/** Runs in the page: when each frame started and ended, and when each key went down. */
const PROBE = `
  window.probe = { frames: [], keys: [] };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    const start = performance.now();
    // The sketch draws a frame in one go, so the next microtask comes when it is done.
    queueMicrotask(() => probe.frames.push({ start, end: performance.now() }));
    clearRect.apply(this, area);
  };
  addEventListener('keydown', (event) => probe.keys.push(event.timeStamp), true);`;

/** Gives `use` a page with an empty cache and profile. */
export async function withPage(use) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(PROBE);
  // A new profile keeps the browser busy for a moment, which is no part of any page's time.
  await pause(500);
  const result = await use(page);
  await context.close();
  return result;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
