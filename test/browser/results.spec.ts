import { matchAlone } from '../../src/game/match.ts';
import { homeworkOf, makeHomework } from '../../src/links/homework.ts';
import { WORD_LIST } from '../../src/saves/lists.ts';
import { makeSave } from '../../src/saves/envelope.ts';
import { expect, test } from './player.ts';

const entries = ['cat', 'dog', 'rabbit'].map((word) => ({ word }));
const saved = makeSave(WORD_LIST, { id: '1', name: 'Pets', language: 'en', entries });
const before = (page) => page.addInitScript((list) => localStorage.setItem('hushword:list:1', list), saved);

function linkFrom(pupil, attempt = 1, words = entries, player?) {
  const results = words.map(({ word }) => ({ word, won: word !== 'dog' }));
  return `#${makeHomework(homeworkOf({ ...matchAlone(words, true), results }, 'Pets', pupil, attempt, player))}`;
}

test('results from two tabs and a pasted chat make one table, which can be deleted and brought back', async ({
  open,
}) => {
  const teacher = await open(linkFrom('<b>Ann</b>'), { before });
  const { dialog, page } = teacher;
  await expect(dialog).toContainText('1 new result was added.');
  expect(page.url()).not.toContain('#');
  await open(linkFrom('Ben'), { beside: teacher });
  await expect(dialog.getByRole('rowheader')).toHaveText([/<b>Ann<\/b>/, /Ben/]);

  const chat = [
    linkFrom('Ben'),
    linkFrom('Ben', 2),
    linkFrom('Cy').slice(0, -3),
    linkFrom('Di', 1, entries.slice(1)),
  ];
  await dialog.getByRole('textbox').fill(chat.join(' thanks\n'));
  await teacher.click('Add results');
  await expect(dialog).toContainText(
    /1 new result.*1 result was already here.*1 result is for a list that has been edited.*1 link is damaged/,
  );
  await expect(dialog.getByRole('columnheader')).toHaveText([/Pupil/, /dog/, /cat/, /rabbit/]);

  await teacher.click('Delete table');
  await expect(dialog.getByRole('table')).toHaveCount(0);
  await teacher.click('Undo delete');
  await expect(dialog.getByRole('rowheader')).toHaveText([/Ann/, /Ben/, /Second try/]);
});

test('a backup adds its results, and their words, to those on another device', async ({ open }) => {
  const home = await open(linkFrom('Ann'), { before });
  await home.click('Close');
  await home.click('Word lists');
  const [download] = await Promise.all([home.page.waitForEvent('download'), home.click('Back up')]);

  const school = await open(linkFrom('Ben'));
  await expect(school.dialog).toContainText('1 result is for an unknown list.');
  await school.click('Close');
  await school.click('Word lists');
  const [chooser] = await Promise.all([school.page.waitForEvent('filechooser'), school.click('Restore')]);
  await chooser.setFiles(await download.path());
  await expect(school.dialog).toContainText('1 result was restored.');
  const again = await open(linkFrom('Ben'), { beside: school });
  await expect(again.dialog.getByRole('rowheader')).toHaveText([/Ann/, /Ben/]);
});

test('two pupils of one name get a row each, and hard words are saved without leaving Results', async ({
  open,
}) => {
  const teacher = await open(linkFrom('Anna', 1, entries, { id: 1, tryNumber: 1 }), { before });
  const { dialog } = teacher;
  await dialog.getByRole('textbox').fill(linkFrom('Anna', 1, entries, { id: 2, tryNumber: 1 }));
  await teacher.click('Add results');
  await expect(dialog.locator('tbody bdi')).toHaveText(['Anna', 'Anna (2)']);
  await expect(dialog.getByRole('textbox')).toHaveValue('');
  await teacher.click('Save the hard words');
  await expect(dialog.locator('.news')).toContainText('Hard words');
});
