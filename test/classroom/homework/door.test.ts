import { describe, expect, test } from 'vitest';
import { readKept } from '../../../src/classroom/homework/kept.ts';
import { countWords, makeResult } from '../../../src/classroom/homework/mode.ts';
import { listPupils } from '../../../src/classroom/homework/pupils.ts';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { resultsCsv } from '../../../src/classroom/results/csv.ts';
import { makeHomework } from '../../../src/classroom/results/link.ts';
import { findHomework } from '../../../src/classroom/results/linksInText.ts';
import { loadResults } from '../../../src/classroom/results/saves.ts';
import { makeFinale } from '../../../src/modes/teams/screen.ts';
import { giveName, openClassroom, openDoor, openHomework } from '../tab.ts';

const finish = (tab) => tab.enter('cat', '', 'dog', '');
const table = ({ saves }) => loadResults(saves, null).tables[0]?.tally;
const rows = (tab) => table(tab)?.rows.map(({ pupil, tryNumber, right }) => [pupil, tryNumber, right]) ?? [];
const shown = ({ screen }) => JSON.stringify(screen);
const labels = ({ screen }) => screen.controls.map(({ label }) => inEnglish(label));
const kept = ({ saves, mode }) => readKept(saves, mode.list ?? mode);
const result = ({ session, mode }) => makeResult(session, mode);

describe('the door', () => {
  test('asks for a name, and offers nothing that is for a secret', async () => {
    const tab = await openDoor(
      {},
      await openClassroom(undefined, {}, { settings: { mask: true, name: 'Ben' } }),
    );
    expect(tab.state.draft).toBe('');
    expect(tab.send('type', { text: 'Ana' }).screen).toMatchObject({
      stage: 0,
      placeholder: 'field.name',
      typed: 'Ana',
      takesSecret: false,
      hasOptions: false,
    });
    expect(labels(tab)).toEqual(['Save this list']);
  });

  test.each([
    [' \u200b', 'dialog.send.noName'],
    ['x'.repeat(25), 'dialog.send.longName'],
  ])('refuses the name %j, and leaves it to be corrected', async (name, id) => {
    const tab = await giveName(await openDoor(), name);
    expect([tab.screen.message.id, tab.state.draft, listPupils(tab.saves)]).toEqual([id, name, []]);
  });

  test('asks a known name whether it is hers, whatever its case and spaces, and no Enter answers', async () => {
    const tab = (await openHomework({}, null, 'Ana B')).enter('cat', '', 'z');
    const { session } = tab;
    await (await openDoor({}, tab)).enter(' ANA  b').settle();
    expect(labels(tab)).toEqual(['Yes, it’s me', 'No, I’m new']);
    expect(shown(await openDoor({}, await openClassroom(tab.device)))).not.toMatch(/ANA/i);
    await (await openDoor({}, tab)).enter('anab').enter('').settle();
    expect(tab.screen.stage).toBe(0);
    expect((await giveName(tab, 'anab')).session).toEqual(session);
  });

  test('lets in a second pupil of one name, and tells her which she is', async () => {
    const tab = await finish(await openHomework()).press('Done');
    await tab.enter('Ana').press('No, I’m new');
    expect(inEnglish(tab.state.notices[0].message)).toBe('On this device, you are Ana (2).');
    await (await openDoor({}, tab.enter('cat', ''))).enter('Ana').press('Ana (2)');
    expect([tab.session.game.secret, rows(tab).map(([, , right]) => right)]).toEqual(['dog', [2, 1]]);
  });

  test('is where Continue and Take it back lead, and they name the list once', async () => {
    const tab = (await openHomework()).enter('cat', '');
    (await openHomework({}, tab, 'Ben')).enter('c');
    const other = await openClassroom(tab.device);
    expect([other.offer, (await other.resume()).mode.kind]).toEqual(['Pets', 'door']);
    await giveName(other, 'Ben');
    expect((await tab.settle()).offer).toBe('Your game is now in another tab.');
    expect((await tab.resume()).mode.kind).toBe('door');
  });
});

describe('on a shared tablet', () => {
  test('a result that nobody scanned stays, and the next pupil has a first try of her own', async () => {
    const tab = await finish(await openHomework()).press('Send result');
    await tab.press('Done');
    expect([shown(tab).includes('Ana'), labels(tab)]).toEqual([false, ['Save this list']]);
    expect(shown(finish(await giveName(tab, 'Ben')))).not.toContain('Ana');
    expect(rows(tab)).toEqual([
      ['Ana', 1, 2],
      ['Ben', 1, 2],
    ]);
  });

  test.each([true, false])(
    'the link leads to the door, and never to the last pupil’s end (Done: %s)',
    async (isDone) => {
      const first = finish(await openHomework());
      if (isDone) await first.press('Done');
      const tab = await openDoor({}, await openClassroom(first.device));
      expect(tab.screen).toMatchObject({ stage: 0, isEnd: false });
      expect((await giveName(tab, 'Ben')).mode.match.results).toEqual([]);
      expect(rows(tab)).toEqual([['Ana', 1, 2]]);
    },
  );

  test('Hand in comes with the second pupil, shows no name, and holds every result', async () => {
    const tab = finish(await finish(await openHomework()).press('Play again'));
    expect((await tab.press('Done')).controls).not.toContain('handIn');
    await openDoor({}, (await giveName(tab, 'Ben')).enter('cat'));
    expect(labels(await tab.press('Hand in'))).toEqual(['Save this list', 'Hand in']);
    expect(shown(tab)).not.toMatch(/Ana|Ben/);
    tab.handouts[0].download();
    const [{ text }] = tab.downloads;
    expect(findHomework(tab.handouts[0].link.url)).toEqual(findHomework(text));
    expect(
      findHomework(text)
        .map(({ pupil }) => pupil)
        .sort((one, other) => one.localeCompare(other)),
    ).toEqual(['Ana', 'Ana', 'Ben']);

    const teacher = await openClassroom();
    expect(await teacher.world.dialogs.restore(new File(['cat\ndog'], 'words.txt'))).toBe(false);
    expect(await teacher.world.dialogs.restore(new File([text], 'results.txt'))).toBe(true);
    expect(teacher.results.state.waiting).toMatchObject([{ names: ['Ana', 'Ben'] }]);
  });
});

describe('her result', () => {
  test('is on the device from her first reveal, and grows in place', async () => {
    const tab = (await openHomework()).enter('c');
    expect(kept(tab)).toEqual([]);
    expect(rows(tab.enter('cat'))).toEqual([['Ana', 1, 1]]);
    expect(kept(tab.enter('', 'dog'))).toEqual([result(tab)]);
    expect(rows(tab)).toEqual([['Ana', 1, 2]]);
  });

  test('and her place outlast stopping and Done', async () => {
    const tab = (await openHomework()).enter('cat', '', 'z').send('endMatch');
    expect(labels(tab)).toEqual(['Correct my name', 'Continue', 'Send result', 'Done']);
    await giveName(await tab.press('Done'));
    expect([tab.banner, tab.view.remaining, rows(tab)]).toEqual(['Pets, word 2 of 2', 5, [['Ana', 1, 1]]]);
  });

  test('and her name outlast a reload of the end screen', async () => {
    const tab = await finish(await openHomework()).reload();
    expect([tab.screen.isEnd, tab.banner, result(tab).pupil]).toEqual([true, 'Ana · Pets', 'Ana']);
  });

  test('is one pupil’s after she corrects her name, here and for a teacher who gets both links', async () => {
    const tab = (await openHomework({ task: 'spell' }, null, 'Anna')).enter(
      'kat',
      'cat',
      '',
      'dog',
      '',
      'cat',
      '',
    );
    const first = result(tab);
    tab.send('rename', { name: ' ' }).send('rename', { name: 'Ana' });
    expect(listPupils(tab.saves)).toEqual([{ id: first.player.id, name: 'Ana' }]);
    expect(kept(tab)).toEqual([result(tab)]);
    tab.results.openLink(makeHomework(first));
    expect(rows(tab)).toEqual([['Ana', 1, 1]]);
    expect(table(tab).columns[0].misspellings).toEqual([{ typed: 'kat', pupils: 1 }]);
  });

  test('is one pupil’s under two tasks, and her corrected name reaches both', async () => {
    const tab = (await openHomework({ task: 'spell' }, null, 'Anna')).enter('kat', 'cat', '');
    (await openHomework({ task: 'both' }, tab, 'Anna')).enter('cat', '', 'kat', 'cat', '');
    await openHomework({ task: 'spell' }, tab.send('rename', { name: 'Ana' }));
    expect(kept(tab).map(({ pupil }) => pupil)).toEqual(['Ana', 'Ana']);
    expect([table(tab).pupils, table(tab).columns[0].misspellings]).toEqual([
      1,
      [{ typed: 'kat', pupils: 1 }],
    ]);
  });

  test('has one score: on her screen, in stars, in the table and in the CSV', async () => {
    const entries = ['cat', 'dog', 'hen'].map((word) => ({ word, clue: `Clue ${word.length}${word[0]}` }));
    const tab = (await openHomework({ entries, task: 'both' })).send('giveUp').agree();
    tab
      .enter('', 'cat', '', 'dog', '', 'dok', 'dog', '')
      .send('giveUp')
      .agree()
      .enter('', 'hen', '', 'dog', '');
    expect(inEnglish(tab.screen.headline)).toBe('2 of 3 words spelt right first time');
    expect(makeFinale(tab.mode, countWords(tab.mode)).guessed).toEqual([true, false, true]);
    expect(rows(tab)).toEqual([['Ana', 1, 2]]);
    const [headings, cells] = resultsCsv(table(tab), inEnglish)
      .split('\n')
      .map((line) => line.split(','));
    expect(cells[headings.indexOf('"spelt"')]).toBe('"2"');
  });

  test('is not replaced by Play again, nor by starting afresh once her save has been dropped', async () => {
    const tab = finish(await finish(await openHomework()).press('Play again'));
    const { id } = tab.session;
    await tab.press('Done');
    tab.device.items.delete(`hushword:game:${id}`);
    expect(rows((await giveName(tab)).enter('cat'))).toEqual([
      ['Ana', 1, 2],
      ['Ana', 2, 2],
      ['Ana', 3, 1],
    ]);
  });

  test('is not set back by a stale tab', async () => {
    const stale = (await openHomework()).enter('cat');
    stale.close();
    const tab = (await openHomework({}, await openClassroom(stale.device))).enter('', 'dog', '');
    await stale.enter('').reload();
    expect(kept(tab)).toEqual([result(tab)]);
  });

  test.each(['Done', 'Play again'])('is not lost by %s on a full device without a question', async (name) => {
    const tab = await openHomework();
    tab.device.room = 0;
    await finish(tab).press(name);
    expect([tab.state.question.title.id, tab.screen.isEnd]).toEqual(['ask.unsaved', true]);
    await tab.agree().settle();
    expect([tab.state.question, tab.screen.isEnd]).toEqual([null, false]);
  });

  test('says so if there is room for her game but not for it', async () => {
    const tab = await openHomework();
    tab.device.room = tab.device.used() + 200;
    expect(tab.enter('cat').notices).toContain('handIn.notKept');
    tab.device.room = Infinity;
    expect(rows(tab.enter(''))).toEqual([['Ana', 1, 1]]);
  });
});
