// A walk through every stage and dialog, in any language.
import { makeHomework, toHomework } from '../../src/classroom/results/link.ts';
import { matchAlone } from '../../src/modes/teams/match.ts';
import { expect } from './player.ts';

/** The players' own words on the tour. */
export const OWN_WORDS = /\b(cat|cot|dog|purrs|barks|Pets|Ann)\b/gi;

/** `findText` gives a plain message's words. `look` is called with the name of each stop. */
export async function tour(player, findText, look) {
  const { page } = player;
  // A button that is looked for without a name is any button.
  const textOf = (id) => findText(id) ?? expect(id).toBe('a message of the catalogue');
  const click = (id) => player.click(textOf(id));
  const visit = async (id, name, leaves = true) => {
    await click(id);
    await page.locator(`dialog.${name}`).waitFor();
    await look(name);
    if (leaves) await page.keyboard.press('Escape');
  };
  const giveUp = async () => {
    await visit('button.giveUp', 'question', false);
    await player.dialog.locator('.buttons button').first().press('Enter');
  };
  await page.locator('#choices').waitFor();
  await look('secret');
  await visit('header.help', 'help');
  await visit('header.settings', 'settings');
  await player.field.fill('cat');
  await look('typed');
  await player.field.fill('');
  await visit('button.match', 'setup');
  await player.field.focus();
  await player.enter('cat', 'c', 'z', 'cot');
  await look('letters');
  await player.enter('cat');
  await look('won');
  await click('button.swap');
  await look('swapped');
  await page.locator('#home').click();
  await page.locator('#rules').selectOption('phrase');
  await player.field.focus();
  await player.enter('cat', 'dog', 'cot');
  await look('notebook');
  await player.enter('cat', '');
  await page.locator('#rules').selectOption('classic');

  await visit('button.lists', 'editor', false);
  await player.dialog.locator('textarea').fill('cat,purrs\n12,barks\ndog,barks');
  await player.dialog.locator('table').waitFor();
  await look('preview');
  await player.dialog.locator('.buttons .primary').click();
  await page.locator('.list .name').fill('Pets');
  await page.locator('.halves > details').evaluate((settings) => (settings.open = true));
  await player.dialog.getByLabel(textOf('task.label'), { exact: true }).selectOption('guess');
  await look('list');
  await visit('dialog.list.homework', 'share', false);
  await click('dialog.list.back');
  await visit('dialog.list.back', 'library', false);
  await player.click('Pets');
  await visit('dialog.list.play', 'setup', false);
  await click('dialog.match.start');
  await player.expectStage(1);
  await look('match');
  await giveUp();
  await look('lost');
  await page.locator('#next').click();
  await giveUp();
  await page.locator('#next').click();
  await expect(player.button(textOf('dialog.done'))).toBeVisible();
  await look('finale');
  await click('dialog.done');

  const entries = [
    { word: 'cat', clue: 'purrs' },
    { word: 'dog', clue: 'barks' },
  ];
  const results = entries.map(({ word }) => ({ word, won: word === 'cat' }));
  const link = makeHomework(toHomework({ ...matchAlone(entries, true), results }, 'Pets', 'Ann', 1));
  await page.evaluate((hash) => (location.hash = hash), link);
  await page.locator('.tally').waitFor();
  await look('results');
}
