import { WORD_LIST } from '../../src/classroom/lists/saves.ts';
import { makeHomework, toHomework } from '../../src/classroom/results/link.ts';
import { makeFragment } from '../../src/modes/friend/link.ts';
import { matchAlone } from '../../src/modes/teams/match.ts';
import { makeSave } from '../../src/platform/format.ts';
import { resultFor, savedAs, sentList } from '../classroom/results/schoolYear.ts';
import { expect, test, watchPersist } from './player.ts';

const entries = ['cat', 'dog', 'rabbit'].map((word) => ({ word }));
const saved = makeSave(WORD_LIST, { id: '1', name: 'Pets', language: 'en', entries });
const before = (page) => page.addInitScript((list) => localStorage.setItem('hushword:list:1', list), saved);

function linkFrom(pupil, attempt = 1, words = entries, player?) {
  const results = words.map(({ word }) => ({ word, won: word !== 'dog' }));
  return `#${makeHomework(toHomework({ ...matchAlone(words, true), results }, 'Pets', pupil, attempt, player))}`;
}

test('results from two tabs and a pasted chat make one table, which can be deleted and brought back', async ({
  open,
}) => {
  const teacher = await open(linkFrom('<b>Ann</b>'), { before });
  const { dialog, page } = teacher;
  await expect(dialog).toContainText('1 new result was added.');
  expect(page.url()).not.toContain('#');
  await open(linkFrom('Ben'), { beside: teacher });
  await expect(dialog.locator('th.pupil')).toHaveText([/<b>Ann<\/b>/, /Ben/]);

  const chat = [
    linkFrom('Ben'),
    linkFrom('Ben', 2),
    linkFrom('Cy').slice(0, -3),
    linkFrom('Di', 1, entries.slice(1)),
  ];
  await dialog.getByRole('textbox').fill(chat.join(' thanks\n'));
  await teacher.click('Add results');
  await expect(dialog).toContainText(
    /1 new result.*1 result was already here.*1 result is kept until this device has its list.*1 link is damaged/,
  );
  await expect(dialog.getByRole('rowheader')).toHaveText([/dog/, /cat/, /rabbit/, /Delete/]);
  await expect(dialog.locator('.top button')).toHaveText(['Pets (2 results)', 'Other results (1 result)']);

  await teacher.click('Delete result: <b>Ann</b>');
  await expect(dialog.locator('th.pupil')).toHaveText([/Ben/, /Ben/]);
  await teacher.click('Undo delete');

  await teacher.click('Delete table');
  await expect(dialog).toContainText('Results to be deleted: 3.');
  await teacher.click('Delete these');
  await expect(dialog.getByRole('grid')).toHaveCount(0);
  await teacher.click('Undo delete');
  await expect(dialog.locator('th.pupil')).toHaveText([/Ann/, /Ben/, /Ben/]);
  await expect(dialog.getByRole('columnheader').last()).toHaveAccessibleName(/Second try/);
});

test('a backup adds its results, and their words, to those on another device', async ({ open }) => {
  const home = await open(linkFrom('Ann'), { before });
  await home.click('Close');
  await home.click('Word lists');
  const [download] = await Promise.all([home.page.waitForEvent('download'), home.click('Back up')]);

  const school = await open(linkFrom('Ben'));
  await expect(school.dialog).toContainText('1 result is kept until this device has its list.');
  await school.click('Close');
  await school.click('Word lists');
  const [chooser] = await Promise.all([school.page.waitForEvent('filechooser'), school.click('Restore')]);
  await chooser.setFiles(await download.path());
  await expect(school.dialog).toContainText('1 result was restored.');
  const again = await open(linkFrom('Ben'), { beside: school });
  await expect(again.dialog.locator('th.pupil')).toHaveText([/Ann/, /Ben/]);
});

test('two pupils of one name get a row each, and the hard words become next week’s list', async ({
  open,
}) => {
  const teacher = await open(linkFrom('Anna', 1, entries, { id: 1, tryNumber: 1 }), { before });
  const { dialog } = teacher;
  await dialog.getByRole('textbox').fill(linkFrom('Anna', 1, entries, { id: 2, tryNumber: 1 }));
  await teacher.click('Add results');
  await expect(dialog.locator('thead bdi')).toHaveText(['Anna', 'Anna (2)']);
  await expect(dialog.getByRole('textbox')).toHaveValue('');
  await expect(dialog.locator('.hard bdi')).toHaveText(['dog']);
  await teacher.click('Make next week’s list');
  await expect(dialog).toContainText('“Hard words: Pets” is saved');
});

test('a result waits for its list, which that list’s link brings', async ({ open }) => {
  const phone = await open(linkFrom('Ann'));
  await expect(phone.dialog).toContainText(/from Ann: kept until this device has the list.*Save this list/);
  const options = { rules: 'classic', language: 'en', lives: 6 };
  const invitation = makeFragment({ name: 'Pets', options, entries, cluesShown: true });
  const again = await open(`#${invitation}`, { beside: phone });
  await again.click('Save this list');
  await phone.click('Pets (1 result)');
  await expect(phone.dialog.locator('th.pupil')).toHaveText([/Ann/]);
});

test('a laptop shows 28 pupils and 20 words at once, and each detail by pointer and keys', async ({
  open,
}) => {
  const list = sentList(1, 20);
  const links = Array.from({ length: 28 }, (_, id) => {
    const result = resultFor(list, id === 5 ? 'Pupil 5 Schwarzenberg' : `Pupil ${id}`, id, {
      id,
      tryNumber: 1,
    });
    const spelling = (index) =>
      index === 7 ? { isRight: false, typed: id % 4 ? '<i>wrod' : 'werd' } : { isRight: true };
    const outcomes = result.outcomes.map((outcome, index) => ({ ...outcome, spelling: spelling(index) }));
    return `#${makeHomework({ ...result, outcomes })}`;
  });
  const saves = Object.fromEntries(savedAs('hushword:list:1', { ...list, id: '1', language: 'en' }));
  const teacher = await open(links[0], {
    before: (page) => page.addInitScript((all) => void Object.assign(localStorage, all), saves),
  });
  const { page, dialog } = teacher;
  await page.setViewportSize({ width: 1366, height: 768 });
  await dialog.getByRole('textbox').fill(links.join(' '));
  await teacher.click('Add results');
  await expect(dialog.locator('th.pupil')).toHaveCount(28);
  for (const whole of [dialog.locator('table'), dialog.locator('h2'), teacher.button('Add results')]) {
    await expect(whole).toBeInViewport({ ratio: 0.999 });
  }
  const isCut = (names) => names.some((name) => name.scrollHeight > name.clientHeight + 1);
  expect(await dialog.locator('th.pupil bdi').evaluateAll(isCut)).toBe(false);
  const offCentre = (names) =>
    names.map((name) => {
      const [own, cell] = [name, name.parentElement].map((each) => each.getBoundingClientRect());
      return Math.abs(own.left + own.right - cell.left - cell.right) / 2;
    });
  expect(Math.max(...(await dialog.locator('th.pupil bdi').evaluateAll(offCentre)))).toBeLessThan(1);
  const hardest = dialog.locator('tbody tr').first();
  await expect(hardest.locator('.misspellings')).toHaveText('<i>wrod×21 werd×7');

  const detail = dialog.locator('.detail');
  await hardest.locator('td').last().hover();
  await expect(detail).toHaveText(/Pupil 27.*Guessed · 1 miss · Misspelt · Typed “<i>wrod”/);
  await dialog.locator('.news').focus();
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key);
  }
  await expect(detail).toHaveText(/Pupil 0.*Typed “werd”/);
  await expect(page.locator(':focus')).toHaveAccessibleName(/Misspelt · Typed “werd”/);
  await page.keyboard.press('Tab');
  await expect(page.locator('button:focus')).toBeVisible();
});

test('a result asks the browser to keep what is stored', async ({ open }) => {
  const teacher = await open(linkFrom('Ann'), { before: watchPersist });
  await expect.poll(() => teacher.page.evaluate('asked')).toBe(1);
});
