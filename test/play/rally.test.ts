import { expect, test } from 'vitest';
import { makeFragment, nameOf, parseFragment } from '../../src/links/invitation.ts';
import { inEnglish } from '../../src/messages/english.ts';
import { OPTIONS, table } from './table.ts';

const CAT = { options: OPTIONS, cluesShown: true, name: null, entries: [{ word: 'cat' }] };
const LATER = { ...CAT, rally: ['Ana', 'Ben', 2, 1, 4] };
const opened = (shared, rest = {}, tab = table()) =>
  tab.send('linkOpened', { shared, link: nameOf(shared), saved: null, playerId: 7, time: 0, ...rest });
const sent = (tab) => parseFragment(makeFragment(tab.effect('copyLink').shared));

test('the reveal sends one back, by its button or by Enter', () => {
  expect(opened(LATER).enter('cat').screen.next).toBe('button.sendBack');
  for (const tab of [opened(LATER).enter('cat').send('next'), opened(LATER).enter('cat', '')]) {
    expect(sent(tab.enter('dog')).rally).toEqual(['Ben', 'Ana', 2, 2, 1]);
  }
});

test('the first sender is asked for a name only once there is a secret, and the friend learns it', () => {
  const tab = table();
  expect(tab.screen.name).toBeNull();
  expect(tab.send('type', { text: 'cat' }).screen.name).toBe('');
  const friend = opened(sent(tab.send('setName', { text: ' Ana ' }).send('copyLink')));
  expect([inEnglish(friend.screen.banner), friend.screen.message]).toEqual(['A secret from Ana', null]);
  expect(inEnglish(friend.enter('cat').screen.banner)).toBe('You 1 – 0 Ana');
});

test('your own link is a try-out, unless a friend at the same device sends one back', () => {
  const own = () => opened(LATER, { isOwn: true }, table({ name: 'Ana' })).enter('cat');
  expect(own().screen.banner.id).toBe('rally.own');
  expect(own().enter('').mode.kind).toBe('twoPlayers');
  const shared = own().send('sendBack').send('setName', { text: 'Benji' }).enter('dog');
  expect([sent(shared).rally, shared.state.settings.name]).toEqual([['Benji', 'Ana', 2, 2, 1], 'Ana']);
});

test('each sending is its own link', () => {
  const names = ['a', 'b'].map((sending) => nameOf(parseFragment(makeFragment({ ...CAT, sending }))));
  expect(names[0]).not.toBe(names[1]);
});

test('Stop keeps a loss, at the reveal or after it', () => {
  const lost = () => opened(LATER).send('giveUp').agree();
  expect(inEnglish(lost().send('stop').screen.offer.where)).toBe('Your game with a friend: Ben 1 – 2 Ana');
  for (const tab of [
    lost().send('stop').send('continue').enter(''),
    lost().enter('').send('stop').send('continue'),
  ]) {
    expect(sent(tab.enter('dog')).rally).toEqual(['Ben', 'Ana', 1, 2, 0]);
  }
});

test('a round in play has no Stop, and none is sent back from it', () => {
  const tab = opened(LATER).enter('z');
  const { session } = tab.state;
  expect(tab.send('stop').send('sendBack').send('next').send('copyLink').state.session).toBe(session);
});

test('after a reload, a clue that was sent does not go out with the next secret', () => {
  for (const tab of [table(), opened(LATER).enter('cat', '')]) {
    tab.send('type', { text: 'dog' }).send('setClue', { text: 'It barks', shown: true }).send('copyLink');
    expect(sent(tab).entries).toEqual([{ word: 'dog', clue: 'It barks' }]);
    const reloaded = table({}, tab.effect('save').session);
    expect(sent(reloaded.send('type', { text: 'hen' }).send('copyLink')).entries).toEqual([{ word: 'hen' }]);
  }
});
