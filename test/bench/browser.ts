import { launch } from 'puppeteer-core';
import { chromiumPath } from '../browser/browsers.ts';

export const browser = await launch({
  executablePath: chromiumPath(),
  // Chromium won't start as root with its sandbox.
  args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  defaultViewport: { width: 1280, height: 720 },
});

export const PROFILES = {
  fast: { cpu: 1, network: null },
  // 1.6 Mbit/s, in bytes.
  slow: { cpu: 4, network: { download: 200_000, upload: 200_000, latency: 150 } },
};

/** Runs in the page: when each frame started and ended, and when each key went down and was handled. */
const PROBE = `
  window.probe = { frames: [], keys: [] };
  let frame;
  for (const name of ['clearRect', 'fillRect', 'fillText', 'drawImage']) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      if (this.canvas.isConnected) {
        if (!frame) {
          frame = { start: performance.now() };
          // The sketch draws a frame in one go, so the next microtask comes when it is done.
          queueMicrotask(() => {
            probe.frames.push({ ...frame, end: performance.now() });
            frame = undefined;
          });
        }
        // Making or sizing the canvas may wipe it, which shows nothing of the game.
        frame.showsGame ||= !name.endsWith('Rect');
      }
      paint.apply(this, values);
    };
  }
  addEventListener('keydown', ({ timeStamp }) => probe.keys.push({ down: timeStamp }), true);
  for (const type of ['keydown', 'input', 'submit']) {
    addEventListener(type, (event) => {
      const key = probe.keys.at(-1);
      // Pasted text is no part of the key before it.
      if (key && !(event.data?.length > 1)) key.handled = performance.now();
    }, true);
  }`;

/** Gives `use` a page with an empty cache and profile. */
export async function withPage(use) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(PROBE);
  await untilIdle();
  const result = await use(page);
  await context.close();
  return result;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const session = await browser.target().createCDPSession();

/** A new profile loads the browser's own interface for a second or more, which is no part of any page's time. */
async function untilIdle() {
  const secondsUsed = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  for (let tries = 0; tries < 100; tries++) {
    const before = await secondsUsed();
    await pause(300);
    if (Math.abs((await secondsUsed()) - before) < 0.025) return;
  }
  throw new Error('The browser never came to rest');
}
