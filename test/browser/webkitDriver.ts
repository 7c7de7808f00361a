// Playwright can't drive a stock WebKit, so this speaks WebDriver to it, on a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { miniBrowserPath, webKitDriverPath, xvfbPath } from './browsers.ts';

const [ENTER, CONTROL] = ['\uE007', '\uE009'];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Gives a browser to `use`, and then stops all that it started. */
export async function withWebKit(use) {
  const started = [];
  const start = (path, flags, options) => {
    // In a group of its own, so that its children end with it.
    started.unshift(spawn(path, flags, { detached: true, stdio: 'ignore', ...options }));
    return started[0];
  };
  try {
    // Xvfb picks a free display, and prints its number once it is ready.
    const screen = start(xvfbPath(), '-displayfd 1 -nolisten tcp -screen 0 1280x900x24'.split(' '), {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const display = String(await once(screen.stdout, 'data')).trim();
    const port = await freePort();
    start(webKitDriverPath(), ['--host=127.0.0.1', `--port=${port}`], {
      env: {
        ...process.env,
        DISPLAY: `:${display}`,
        GDK_BACKEND: 'x11',
        LANGUAGE: 'en',
        NO_AT_BRIDGE: '1',
        // With no graphics card, compositing only costs time.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    });
    const driver = `http://127.0.0.1:${port}`;
    await expect(() => send(`${driver}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await send(`${driver}/session`, {
      capabilities: {
        alwaysMatch: {
          timeouts: { implicit: 15_000 },
          'webkitgtk:browserOptions': { binary: miniBrowserPath(), args: ['--automation'] },
        },
      },
    });
    await use(browserOf((command, body) => send(`${driver}/session/${sessionId}/${command}`, body)));
  } finally {
    for (const child of started) if ((child.exitCode ?? child.signalCode) === null) process.kill(-child.pid);
  }
}

async function send(url, body) {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}. ${value.message}`);
  return value;
}

function browserOf(ask) {
  /** Waits for the element to be there. */
  const find = async (using, value) => String(Object.values(await ask('element', { using, value }))[0]);
  const keys = (actions) => ask('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  const down = (value) => ({ type: 'keyDown', value });
  const up = (value) => ({ type: 'keyUp', value });
  return {
    goTo: (url) => ask('url', { url }),
    waitFor: (selector) => find('css selector', selector),
    run: (script, ...args) => ask('execute/sync', { script: `return (${script})(...arguments)`, args }),
    async click(name) {
      const button = await find(
        'xpath',
        `(//button[normalize-space()="${name}" or @aria-label="${name}"])[last()]`,
      );
      await ask(`element/${button}/click`, {});
    },
    async fill(label, text) {
      const input = await find('xpath', `//input[@id=//label[normalize-space()="${label}"]/@for]`);
      await ask(`element/${input}/value`, { text });
    },
    /** Types wherever the focus is. A line break is Enter. */
    type: (text) => keys(Array.from(text.replaceAll('\n', ENTER)).flatMap((key) => [down(key), up(key)])),
    control: (key) => keys([down(CONTROL), down(key), up(key), up(CONTROL)]),
    screenshot: async () => Buffer.from(await ask('screenshot'), 'base64'),
  };
}
