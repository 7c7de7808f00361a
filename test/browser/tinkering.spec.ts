// Plays the sketch in docs/tinkering.md, as it is written there.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test as base } from './player.ts';
import { serve } from './serve.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const GUIDE = readFileSync(join(ROOT, 'docs/tinkering.md'), 'utf8');
const blockOf = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(GUIDE)[1];

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sketch: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), 'hushword-sketch-'));
    writeFileSync(join(root, 'index.html'), blockOf('html'));
    writeFileSync(join(root, 'sketch.js'), blockOf('js'));
    const alias = { hushword: join(ROOT, 'src/index.ts'), p5: fileURLToPath(import.meta.resolve('p5')) };
    await build({ root, base: './', configFile: false, logLevel: 'error', resolve: { alias } });
    const site = await serve(join(root, 'dist'));
    await use(site.url);
    site.close();
    rmSync(root, { recursive: true });
  },
});

test('the sketch plays its three stages, to a win and to a loss', async ({ open, sketch }) => {
  const { page, enter } = await open(sketch, { waits: false });
  // The sketch paints over its last frame and never clears it, so the texts are emptied here.
  const nextFrame = async () => {
    window.watched.texts = [];
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return window.watched.texts.map(({ text }) => text);
  };
  const expectDrawn = (...texts) =>
    expect.poll(() => page.evaluate(nextFrame)).toEqual(expect.arrayContaining(texts));

  await expectDrawn('Enter the word for the guesser');
  await page.keyboard.type('applx');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Shift');
  await expectDrawn('****');
  await enter('e');
  await expectDrawn('_ _ _ _ _');
  await enter('p', 'z', 'e');
  await expectDrawn('_ P P _ E');
  await enter('a', 'l');
  await expectDrawn('apple', 'You win!');

  await enter('');
  await expectDrawn('Enter the word for the guesser');
  await enter('cat', 'b', 'd', 'e', 'f', 'g', 'h');
  await expectDrawn('cat', 'You lose!');
});

test('the lines that the recipes change are in the source', () => {
  const added = new Set();
  let path;
  for (const [, named, language, code] of GUIDE.matchAll(/`(src\/[\w/.]+)`|```(\w+)\n(.*?)```/gs)) {
    path = named ?? path;
    if (language !== 'diff') continue;
    const source = readFileSync(join(ROOT, path), 'utf8');
    for (const line of code.split('\n')) {
      const text = line.slice(1);
      if (line.startsWith('+')) added.add(text);
      else if (!added.has(text)) expect(source, path).toContain(text);
    }
  }
  expect(added.size).toBeGreaterThan(0);
});
