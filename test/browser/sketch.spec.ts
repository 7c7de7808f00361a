// The game is a p5 sketch in fact: p5 draws it, and keyPressed moves it on.
import { expect, test } from './player.ts';

/** Runs in the page. Notes how each mark got on the canvas, and which script's code made it. */
function watchMarks() {
  window.marks = new Set();
  const context = CanvasRenderingContext2D.prototype;
  for (const name of ['stroke', 'fill', 'fillText', 'strokeText', 'fillRect', 'strokeRect', 'drawImage']) {
    const draw = context[name];
    context[name] = function (...args) {
      const caller = /\/assets\/(\w+)/.exec(new Error().stack)[1];
      window.marks.add(`${name} by ${caller}`);
      draw.apply(this, args);
    };
  }
}

/** Runs in the page. Stops Enter from submitting the form, or pressing its button, by itself. */
function muteForm() {
  for (const type of ['submit', 'click']) {
    const mute = (event) => {
      if (!event.isTrusted || !event.target.closest('#entry')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, mute, { capture: true });
  }
}

for (const rules of ['classic', 'phrase']) {
  test(`p5 draws every line, shape and text in each stage of ${rules}`, async ({ open }) => {
    const player = await open(`?rules=${rules}`, { before: (page) => page.addInitScript(watchMarks) });
    for (const [stage, entered] of [[], ['cat', 'cot'], ['cat']].entries()) {
      await player.enter(...entered);
      await player.expectStage(stage);
      await player.drawn();
      const marks = await player.page.evaluate(() => [...window.marks]);
      expect(marks.sort()).toEqual(['fill by p5', 'fillText by p5', 'stroke by p5']);
      await player.page.evaluate(() => window.marks.clear());
    }
  });
}

test('keyPressed moves through the stages on Enter, and clears on Escape', async ({ open }) => {
  const player = await open('', { before: (page) => page.addInitScript(muteForm) });
  const { page, field } = player;
  await player.drawn();
  await page.keyboard.type('dog');
  await page.keyboard.press('Escape');
  await expect(field).toHaveValue('');

  await player.enter('cat');
  await player.expectStage(1);
  await player.enter('cat');
  await player.expectStage(2);

  // The reveal's button would take Enter itself.
  await page.evaluate(() => document.activeElement.blur());
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.locator('main')).toHaveAttribute('data-stage', '0', { timeout: 1000 });
  }).toPass({ timeout: 10_000 });
});

test('one Enter is one guess, though both keyPressed and the form could take it', async ({ open }) => {
  const player = await open();
  await player.drawn();
  await player.enter('cat', 'z');
  await expect(player.message).toContainText('The letter Z is not in the secret word.');
});
