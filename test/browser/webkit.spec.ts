import { expect } from './player.ts';
import { WON_ROUNDS } from './rounds.ts';
import { test } from './webkitPlayer.ts';

// One after another, so that they share a browser.
test.describe.configure({ mode: 'default' });

const LINKS_PART = /\/friend-.*\.js/;

for (const [rules, secret, guesses, message] of WON_ROUNDS) {
  test(`a ${rules} round is won in WebKit`, async ({ player }) => {
    await player.open(`?rules=${rules}`);
    await player.type(`${[secret, ...guesses].join('\n')}\n`);
    await player.expectText('[role=status]', message);
    await player.expectDrawn(rules === 'phrase' ? 'SOLVED!' : 'SAVED!');
  });
}

test('the first Copy link in WebKit makes a link that opens', async ({ player }) => {
  const release = player.holdBack(LINKS_PART);
  await player.open();
  await player.type('kiwi');
  await player.click('Copy link');
  release();
  await player.expectText('#notices', 'Link copied');

  await player.open(await player.clipboard());
  await player.waitFor('[data-stage="1"]');
  await player.type('kiwi\n');
  await player.expectText('[role=status]', 'You guessed the entire word KIWI');
});

test('a link that could not be made in WebKit leaves the clipboard alone, and can be tried again', async ({
  player,
}) => {
  player.holdBack(LINKS_PART)('fail');
  await player.open();
  await player.type('kiwi');
  await player.copy('shopping list');
  await player.click('Copy link');
  await player.expectText('#notices', 'load');
  expect(await player.clipboard()).toBe('shopping list');

  player.holdBack(LINKS_PART)();
  await player.click('Copy link');
  await player.expectText('#notices', 'Link copied');
});

test('the first Share result in WebKit copies the result', async ({ player }) => {
  const release = player.holdBack(LINKS_PART);
  await player.open('?rules=phrase');
  await player.type('go on\ngo on\n');
  await player.click('Share result');
  release();
  await player.expectText('#notices', 'copied');
  expect(await player.clipboard()).toContain('Solved in 1 guess');
});

test('Enter in a rally copies the next link in WebKit', async ({ player }) => {
  await player.open();
  await player.type('cat');
  await player.click('Copy link');
  await player.expectText('#notices', 'Link copied');
  const first = await player.clipboard();
  await player.open(first);
  await player.waitFor('[data-stage="1"]');
  await player.type('cat\n');
  await player.click('Send one back');
  await player.run(() => document.querySelector('#field').focus());
  await player.type('dog\n');
  await player.expectText('#notices', 'Link copied');
  expect(new URL(await player.clipboard()).hash).not.toBe(new URL(first).hash);
});

test('on a phone, the first share sheet opens within the tap', async ({ player }) => {
  await player.open();
  // This WebKit has no sheet. `window.event` is set only while the tap is being handled.
  await player.run(() => {
    const real = matchMedia.bind(window);
    window.matchMedia = (query) => real(query === '(pointer: coarse)' ? 'all' : query);
    navigator.share = async () => void (window.sharedIn = window.event?.type ?? 'no event');
  });
  await player.type('kiwi');
  await expect
    .poll(() => player.run(() => performance.getEntriesByType('resource').map(({ name }) => name)))
    .toContainEqual(expect.stringMatching(LINKS_PART));
  await player.click('Copy link');
  await expect.poll(() => player.run(() => window.sharedIn)).toBe('click');
});

async function takeWords(player) {
  await player.run(() => document.querySelector('dialog .buttons .primary').click());
  await player.waitFor('dialog.list');
}

test('a list is pasted and played in WebKit', async ({ player }) => {
  await player.open();
  await player.copy('Word\tClue\nriver\tIt flows\ncliff\tIt is steep');
  await player.click('Word lists');
  await player.waitFor('dialog textarea:focus');
  await player.control('v');
  await player.expectText('dialog', '2 words.');
  await takeWords(player);
  await player.click('Play in class');
  await player.expectText('body', 'Name 1');
  await player.type('\n');
  await player.expectText('#banner', 'Word 1 of 2');
  await player.type('river\n');
  await player.expectText('[role=status]', 'RIVER');
  await player.waitFor('[data-stage="2"]');
});

test('homework is sent out, and its result sent back, in WebKit', async ({ player }) => {
  await player.open();
  await player.click('Word lists');
  await player.waitFor('dialog textarea:focus');
  await player.type('otter');
  await player.expectText('dialog', '1 word.');
  await takeWords(player);
  await player.click('Set homework');
  await player.waitFor('dialog.share');
  await player.click('Copy link');
  await player.expectText('dialog.share [aria-live]', 'Link copied');
  await player.run(() => document.querySelectorAll('dialog').forEach((dialog) => dialog.close()));

  await player.open(await player.clipboard());
  await player.waitFor('#field[placeholder="Your name"]');
  await player.type('Owl\n');
  await player.waitFor('[data-stage="1"]');
  await player.type('otter\n');
  await player.waitFor('[data-stage="2"]');
  await player.click('Cover it and spell it');
  await player.waitFor('[data-stage="1"]');
  await player.type('otter\n');
  await player.waitFor('[data-stage="2"]');
  await player.click('See the result');
  await player.expectText('main', 'Send result');
  await player.click('Send result');
  await player.expectText('dialog.share [aria-live]', 'Link copied');
  await player.run(() => document.querySelector('dialog').close());
  expect(await player.clipboard()).toMatch(/#r\d/);
});

/** Runs in the page. Keeps the font and the width with which each text was last written. */
function watchWidths() {
  window.written = {};
  const { fillText } = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype);
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    window.written[text] = { font: this.font, width: this.measureText(text).width };
    fillText.value.call(this, text, x, y);
  };
}

/** Runs in the page. */
async function isStill() {
  const before = window.watched.frames;
  await new Promise((resolve) => setTimeout(resolve, 500));
  return window.watched.frames === before;
}

/** Runs in the page. */
async function widthInAndika(font, text) {
  const faces = await document.fonts.load(font, text);
  const context = Object.assign(document.createElement('canvas').getContext('2d'), { font });
  return faces.length > 0 && context.measureText(text).width;
}

for (const [name, language, letter] of [
  ['Polish', 'pl', 'Ę'],
  ['Cyrillic', 'ru', 'Ж'],
]) {
  test(`${name} is drawn again in Andika when its letters arrive in WebKit`, async ({ player }) => {
    const release = player.holdBack(/andika-(latin-ext|cyrillic)/);
    await player.open(`?lang=${language}`);
    // A dialog adds styles, which must not end the watch on the font faces.
    await player.click('How to play');
    await player.waitFor('dialog[open]');
    await player.run(() => document.querySelector('dialog[open]').close());
    await player.run(() => document.querySelector('#field').focus());
    await player.waitFor('#field:focus');
    await player.run(watchWidths);
    await player.run((text) => document.execCommand('insertText', false, text), letter);
    await player.expectDrawn(letter);
    await expect.poll(() => player.run(isStill)).toBe(true);
    const written = () => player.run((text) => window.written[text], letter);
    const early = await written();

    release();
    const width = await player.run(widthInAndika, early.font, letter);
    expect(early.width).not.toBe(width);
    await expect.poll(written).toEqual({ font: expect.stringContaining('Andika'), width });
  });
}
