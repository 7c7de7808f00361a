// In a made-up language with longer words and no plain letter, any English left over stands out.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import compile from 'icu-minify/compile';
import { readTexts } from '../../src/build/catalogues.ts';
import { LANGUAGES } from '../../src/game/letters/languages.ts';
import { expect, test } from './player.ts';
import { OWN_WORDS, tour } from './tour.ts';

const ACCENTED = 'áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýž';
const accented = (letter) => ACCENTED[parseInt(letter, 36) - 10];

/** Each word grows by about a third. */
const stretched = (words) =>
  words.replace(/[a-z]+/gi, (word) => word.replace(/./g, accented) + 'ø'.repeat(Math.round(word.length / 3)));

function disguise(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = stretched(element.value);
    for (const { value } of Object.values(element.options ?? {})) disguise(value);
  }
  return elements;
}

const texts = new Map([...readTexts('en')].map(([id, text]) => [id, printAST(disguise(parse(text)))]));
const patterns = Object.fromEntries([...texts].map(([id, text]) => [id, compile(text)]));
const before = (page) =>
  page.route('**/messages-de-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `export default ${JSON.stringify(patterns)}` }),
  );

/** Names that no language translates, and what `Intl` adds in German. */
const KEPT = new RegExp(
  [
    'Hush',
    '^word$',
    '\\bund\\b',
    '\\d+\\. \\p{L}+',
    ...Object.values(LANGUAGES).map(({ name }) => name),
  ].join('|'),
  'gu',
);

/** Runs in the page. Gives all that is seen or heard, and the texts that are cut off or broken inside a word. */
function readPage() {
  const [said, clipped] = [[document.title], []];
  for (const name of ['aria-label', 'title', 'placeholder']) {
    for (const element of document.querySelectorAll(`[${name}]`)) said.push(element.getAttribute(name));
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (parent.closest('script, noscript, textarea')) continue;
    said.push(data);
    // The table of results scrolls sideways, and a team's name gives way to its score.
    if (parent.closest('.spoken, #words, .tally, #banner li')) continue;
    // A word's problem may run on under its clue.
    const room = parent
      .closest('button, label, th, td:not(.words td), tr, dialog, #sheet, body')
      .getBoundingClientRect();
    for (const { 0: word, index } of data.matchAll(/\p{L}+/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const boxes = [...range.getClientRects()];
      const isCut = boxes.some(
        ({ left, right }) =>
          left < Math.max(0, room.left) - 1 || right > Math.min(innerWidth, room.right) + 1,
      );
      const isBroken = boxes.some(({ top }) => top > boxes[0].bottom - 8);
      if (isCut || isBroken) clipped.push(word);
    }
  }
  for (const element of document.querySelectorAll('html, dialog')) {
    if (element.scrollWidth > element.clientWidth) clipped.push(`${element.tagName} scrolls sideways`);
  }
  return { said, clipped };
}

async function faultsOn(player) {
  const drawn = await player.drawn();
  const { said, clipped } = await player.page.evaluate(readPage);
  const { width, height } = await player.page.locator('#sheet canvas').boundingBox();
  const outside = drawn.filter(
    ({ left, top, right, bottom }) => left < -1 || top < -1 || right > width + 1 || bottom > height + 1,
  );
  const stray = [...said, ...drawn.map(({ text }) => text)].filter((text) =>
    /[a-z]{2}/i.test(text.replace(KEPT, '').replace(OWN_WORDS, '')),
  );
  return [
    ...stray.map((text) => `stray: ${text}`),
    ...[...clipped, ...outside.map(({ text }) => text)].map((text) => `clipped: ${text}`),
  ];
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
]) {
  test(`no text is stray or clipped at ${viewport.width} px`, async ({ open }) => {
    const player = await open('?ui=de', { before, viewport });
    const faults = [];
    await tour(
      player,
      (id) => texts.get(id),
      async (stop) => {
        faults.push(...(await faultsOn(player)).map((fault) => `${stop}, ${fault}`));
      },
    );
    expect(faults).toEqual([]);
  });
}

test('a change of language in mid-round leaves no English behind', async ({ open }) => {
  const player = await open('?rules=phrase', { before });
  await player.enter('cat', 'dog', 'cot');
  await player.click('Settings');
  await player.dialog.waitFor();
  expect(await faultsOn(player)).toContain('stray: Settings');
  await player.page.getByLabel('Language of the instructions').selectOption('de');
  await expect.poll(() => faultsOn(player)).toEqual([]);
  await expect(player.page.locator('#history button')).toHaveCount(2);
});
