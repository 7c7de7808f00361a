import { expect, test } from 'vitest';
import { inEnglish } from '../../../src/messages/english.ts';
import { linkId, makeFragment, parseFragment } from '../../../src/modes/friend/link.ts';
import { memoryDevice } from '../../device.ts';
import { newTab, openTab, OPTIONS } from '../../tab.ts';

const CAT = { options: OPTIONS, cluesShown: true, name: null, entries: [{ word: 'cat' }] };
const LATER = { ...CAT, rally: ['Ana', 'Ben', 2, 1, 4] };
const opened = async (shared, tab) => (tab ?? (await newTab())).follow(makeFragment(shared));
const sent = (tab) => parseFragment(makeFragment(tab.handedOut.at(-1)));

test('a secret can be sent while it is in the field', async () => {
  const tab = await (await newTab()).send('type', { text: 'cat' }).press('copyLink');
  expect(sent(tab).entries).toEqual([{ word: 'cat' }]);
  expect(tab.enter('cat').controls).not.toContain('copyLink');
});

test('a link brings its scene until the player chooses one, and clears an old complaint', async () => {
  const tab = await (await newTab()).follow('v2xbroken');
  expect(tab.notices).toEqual([expect.stringMatching(/^link\./)]);
  await opened({ ...CAT, scene: 'balloons' }, tab);
  expect([tab.screen.scene, tab.notices]).toEqual(['balloons', []]);
  expect(tab.send('configure', { change: { scene: 'gallows' } }).screen.scene).toBe('gallows');
});

test('the reveal sends one back, by its button or by Enter', async () => {
  for (const leave of [(tab) => tab.send('next'), (tab) => tab.enter('')]) {
    const tab = (await opened(LATER)).enter('cat');
    expect(tab.screen.next).toBe('button.sendBack');
    expect(sent(leave(tab).enter('dog')).rally).toEqual(['Ben', 'Ana', 2, 2, 1]);
  }
});

test('a rally keeps both names and the score, and its link does not grow', async () => {
  let tab = await (await newTab()).send('type', { text: 'cat' }).press('copyLink');
  const lengths = [];
  for (let round = 0; round < 40; round++) {
    const next = await newTab();
    next.device.time = tab.device.time;
    tab = await opened(sent(tab), next);
    if (round % 4 === 1) tab.send('giveUp').agree();
    else tab.enter('cat');
    tab.enter('', 'cat');
    if (round < 2) tab.send('signLink', { name: ['Owl', 'Bee'][round] });
    lengths.push(makeFragment(sent(tab)).length);
  }
  expect(tab.banner).toBe('Bee 10 – 20 Owl');
  expect(lengths.at(-1) - lengths[3]).toBeLessThan(6);
});

test('the friend learns the first sender’s name', async () => {
  const tab = (await newTab()).send('type', { text: 'cat' });
  const friend = await opened(sent(tab.send('signLink', { name: ' Ana ' })));
  expect([friend.banner, friend.screen.message]).toEqual(['A secret from Ana', null]);
  expect(friend.enter('cat').banner).toBe('You 1 – 0 Ana');
});

test('your own link is a try-out, unless a friend at the same device sends one back', async () => {
  async function own() {
    const tab = await (await newTab({ name: 'Ana' })).send('type', { text: 'cat' }).press('copyLink');
    return (await opened({ ...LATER, sending: sent(tab).sending }, tab)).enter('cat');
  }
  expect((await own()).screen.banner.id).toBe('rally.own');
  expect((await own()).enter('').mode.kind).toBe('plain');
  const shared = (await (await own()).press('sendBack')).enter('dog').send('signLink', { name: 'Benji' });
  expect([sent(shared).rally, shared.state.settings.name]).toEqual([['Benji', 'Ana', 2, 2, 1], 'Ana']);
});

test('each sending is its own link', async () => {
  const tab = (await newTab()).send('type', { text: 'cat' });
  expect(linkId(sent(await tab.press('copyLink')))).not.toBe(linkId(sent(await tab.press('copyLink'))));
});

test('Stop ends the offer, and the link still has the loss', async () => {
  const lost = async () => (await opened(LATER)).send('giveUp').agree();
  for (const tab of [await lost(), (await lost()).enter('')]) {
    expect((await tab.send('stop').settle()).offer).toBeNull();
    if ((await opened(LATER, tab)).screen.stage === 2) tab.enter('');
    expect(sent(tab.enter('dog')).rally).toEqual(['Ben', 'Ana', 1, 2, 0]);
  }
});

test('a round in play has no Stop, and none is sent back from it', async () => {
  const tab = await opened(LATER);
  expect([tab.controls, tab.screen.next]).toEqual([['hint', 'giveUp'], null]);
});

test('a clue that went out in a link is not given to the next secret, even after a reload', async () => {
  const entries = async (tab, text) => sent(await tab.send('type', { text }).press('copyLink')).entries;
  for (const tab of [await newTab(), (await opened(LATER)).enter('cat', '')]) {
    tab.send('type', { text: 'dog' }).send('typeClue', { text: 'It barks' });
    expect(await entries(tab, 'dog')).toEqual([{ word: 'dog', clue: 'It barks' }]);
    expect(await entries(tab, 'dog ')).toEqual([{ word: 'dog', clue: 'It barks' }]);
    const copy = memoryDevice(Object.fromEntries(tab.storage.items));
    expect(await entries(await openTab(memoryDevice(), { tab: copy }), 'hen')).toEqual([{ word: 'hen' }]);
    expect(await entries(tab, 'hen')).toEqual([{ word: 'hen' }]);
  }
});

test('signing makes the link again, and the name is remembered', async () => {
  const first = await (await newTab()).send('type', { text: 'cat' }).press('copyLink');
  expect(sent(first).from).toBeUndefined();
  expect(sent(first.send('signLink', { name: 'Ana' }))).toMatchObject({ from: 'Ana', entries: CAT.entries });
  const second = (await opened(LATER)).enter('cat', '', 'dog').send('signLink', { name: 'Benji' });
  expect(sent(second).rally).toEqual(['Benji', 'Ana', 2, 2, 1]);
  for (const [tab, name] of [
    [first, 'Ana'],
    [second, 'Benji'],
  ]) {
    expect((await tab.reload()).state.settings.name).toBe(name);
  }
});

test('no link is made with a clue that is refused', async () => {
  const tab = (await newTab()).send('type', { text: 'cat' }).send('typeClue', { text: 'x'.repeat(301) });
  await tab.press('copyLink');
  expect([tab.handedOut, tab.screen.message.id]).toEqual([[], 'refusal.clueTooLong']);
});

test.each([
  [
    'classic',
    ['z', 'a', 'cot', 'cat'],
    'You · DOG, no misses: D, O, G.',
    'Ben · CAT, 2 misses: Z, A, COT, CAT.',
  ],
  [
    'nine',
    [...'zxqwvbnma'],
    'You · DOG, no misses: D, O, G.',
    'Ben · CAT, not found: Z, X, Q, W, V, B, N, M, A.',
  ],
  ['phrase', ['c', 'cot', 'cat'], 'You · DOG, letters in place: 3.', 'Ben · CAT, letters in place: –, 2, 3.'],
])('in %s, the reveal shows what the friend tried', async (rules, guesses, ...rows) => {
  const ben = (await opened({ ...LATER, options: { ...OPTIONS, rules } })).enter(...guesses, '');
  const ana = await (await opened(sent((await ben.reload()).enter('dog')))).reload();
  expect(ana.screen.reading).toEqual([]);
  ana.enter(...(rules === 'phrase' ? ['dog'] : 'dog'));
  expect(ana.screen.reading.map((row) => inEnglish(row))).toEqual(rows);
});

test('an older link has no rows', async () => {
  expect((await opened(LATER)).enter('cat').screen.reading).toEqual([]);
});

test('a long round still makes a short link that opens', async () => {
  const word = '😀'.repeat(100);
  const ben = await opened({ ...LATER, options: { ...OPTIONS, rules: 'phrase' }, entries: [{ word }] });
  const { tried } = sent(ben.enter(...Array(60).fill('a'), word, '', 'dog'));
  expect([tried.word, tried.calls.length, tried.calls.at(-1)]).toEqual([
    `${'😀'.repeat(16)}…`,
    12,
    ['100', true],
  ]);
});
