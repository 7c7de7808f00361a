import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFragment } from '../../src/modes/friend/link.ts';
import { matchOfList, matchOfTurns } from '../../src/modes/teams/match.ts';
import { memoryDevice } from '../device.ts';
import { runs } from '../seed.ts';
import { newTab, openTab, OPTIONS, PETS, playMatch } from '../tab.ts';

const LINK = makeFragment({ options: OPTIONS, cluesShown: false, name: null, entries: [PETS[0]] });
const SWITCHES = {
  options: (tab) => tab.send('chooseOptions', { change: { rules: 'phrase' } }),
  address: (tab) => tab.send('followAddress', { query: '?rules=nine' }),
  list: (tab) => playMatch(tab, matchOfList(['A', 'B'], PETS, false)),
  turns: (tab) => playMatch(tab, matchOfTurns(['A', 'B'], 1)),
  resume: (tab) => tab.offer && tab.resume(),
  link: (tab) => tab.follow(LINK),
};
const STEPS = {
  ...SWITCHES,
  enter: (tab, text) => tab.enter(text),
  type: (tab, text) => tab.send('type', { text }),
  press: (tab, index) => tab.controls.length > 0 && tab.press(tab.controls[index % tab.controls.length]),
  answer: (tab, isYes) => tab.send('answer', { isYes }),
  send: (tab, type) => tab.send(type),
};
const STARTS = {
  plain: [],
  run: [['send', 'pick']],
  computer: [
    ['type', 'cat'],
    ['send', 'computerGuesses'],
  ],
  daily: [['send', 'daily']],
  rally: [['link']],
  teams: [['list']],
};
const named = (name, argument) => fc.tuple(fc.constant(name), argument);
const step = fc.oneof(
  { weight: 6, arbitrary: named('enter', fc.constantFrom('cat', 'dog', 'a', 'z', '')) },
  { weight: 3, arbitrary: named('press', fc.nat(11)) },
  { weight: 2, arbitrary: named('answer', fc.boolean()) },
  named('send', fc.constantFrom('home', 'dismissOffer')),
  fc.constantFrom(...Object.keys(SWITCHES).map((name) => [name])),
);

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
}

/** What a reload keeps. The computer thinks afresh. */
const lasting = (session) => (session.mode.kind === 'computer' ? { ...session, mode: 'computer' } : session);
const copy = ({ items }) => memoryDevice(Object.fromEntries(items));

test.each(Object.keys(STARTS))('from %s, every state is plain data that opens again', async (kind) => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
    const tab = await newTab();
    // A change in place would throw.
    tab.store.watch(freeze);
    for (const [name, argument] of STARTS[kind]) await STEPS[name](tab, argument);
    expect((await tab.settle()).mode.kind).toBe(kind);
    for (const [name, argument] of steps) {
      const before = tab.session;
      await STEPS[name](tab, argument);
      await tab.settle();
      expect(JSON.parse(JSON.stringify(tab.state))).toEqual(tab.state);
      if (tab.session === before) continue;
      const reloaded = await openTab(copy(tab.device), { tab: copy(tab.storage) });
      expect([lasting(reloaded.session), reloaded.notices]).toEqual([lasting(tab.session), []]);
    }
  });
  await fc.assert(property, runs(40));
});
