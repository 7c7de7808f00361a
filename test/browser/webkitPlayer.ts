// A player in WebKit. Each test has an origin, and so saves and caches, of its own.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { expect, test as base } from './player.ts';
import { watchCanvas } from './watchCanvas.ts';
import { withWebKit } from './webkitDriver.ts';

/** WebDriver can't hold a request back, so a relay in front of the site does. */
async function relayTo(site) {
  let held;
  const server = createServer(async (request, response) => {
    if (held?.pattern.test(request.url) && (await held.released) === 'fail') {
      response.writeHead(503).end();
      return;
    }
    get(new URL(request.url, site), (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).on('error', () => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${new URL(site).pathname}`,
    /** Holds back the matching requests until the function that it gives is called; with 'fail', they fail. */
    holdBack(pattern) {
      let release;
      held = { pattern, released: new Promise((resolve) => (release = resolve)) };
      return release;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** Runs in the page. */
function watchProblems() {
  window.problems = [];
  // WebKit may settle a copy during a resize callback, even an empty one. The notice that follows resizes the sheet
  // again, which is reported once and handled in the next frame. A real loop is reported again and again.
  let lateResizes = 0;
  addEventListener('error', ({ message }) => {
    if (!message?.startsWith('ResizeObserver loop') || ++lateResizes > 1) window.problems.push(message);
  });
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => window.problems.push(blockedURI));
}

/** Runs in the page. */
function addScrap(text) {
  const scrap = Object.assign(document.createElement('textarea'), { id: 'scrap', value: text });
  document.body.prepend(scrap);
  scrap.focus();
  scrap.select();
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webKit: [({}, use) => withWebKit(use), { scope: 'worker' }],

  player: async ({ webKit, site }, use) => {
    const relay = await relayTo(site);
    const expectNoProblems = async () => expect(await webKit.run(() => window.problems ?? [])).toEqual([]);
    const textOf = (selector) => webKit.run((css) => document.querySelector(css)?.textContent, selector);
    /** Presses Ctrl and a key in a text box of the test's own, and gives what the box then holds. */
    const inScrap = async (text, key) => {
      await webKit.run(addScrap, text);
      await webKit.control(key);
      const read = () => webKit.run(() => document.querySelector('#scrap').value);
      await expect.poll(read).not.toBe('');
      const value = await read();
      await webKit.run(() => document.querySelector('#scrap').remove());
      return value;
    };
    await use({
      ...webKit,
      holdBack: (pattern) => relay.holdBack(pattern),
      async open(address = '') {
        await expectNoProblems();
        await webKit.goTo('about:blank');
        await webKit.goTo(new URL(address, relay.url).href);
        await webKit.run(watchProblems);
        await webKit.run(watchCanvas);
        await webKit.waitFor('.has-font #sheet canvas');
      },
      copy: (text) => inScrap(text, 'c'),
      clipboard: () => inScrap('', 'v'),
      expectText: (selector, text) => expect.poll(() => textOf(selector)).toContain(text),
      expectDrawn: (text) =>
        expect.poll(() => webKit.run(() => window.watched.texts.map((each) => each.text))).toContain(text),
    });
    await expectNoProblems();
    await webKit.goTo('about:blank');
    relay.close();
  },
});
