import { expect, test } from 'vitest';
import { table } from './table.ts';

test.each(['', '  '])('nothing that needs a secret is offered for %j', (text) => {
  const tab = table().send('type', { text });
  expect(tab.screen).toMatchObject({ controls: ['pick'], name: null });
  expect(tab.send('copyLink').send('computerGuesses').screen.message).toBeNull();
});

test('one press sets the computer on the typed secret', () => {
  const tab = table().send('type', { text: 'cat' }).send('computerGuesses');
  expect([tab.screen.stage, tab.screen.isComputerGuessing, tab.state.draft]).toEqual([1, true, '']);
  expect(tab.effect('think').view.board).toBe('___');
});

test.each(['кот', '12'])('a secret that the computer can’t take stays in the field: %s', (text) => {
  const tab = table().send('type', { text }).send('computerGuesses');
  expect([tab.mode.kind, tab.screen.field.text]).toEqual(['twoPlayers', text]);
  expect(tab.screen.message).not.toBeNull();
});

test('an earlier release’s computer, still waiting for a secret, opens as the first screen', () => {
  const tab = table({}, { ...table().state.session, mode: { kind: 'computerGuesses' } });
  expect(tab.screen).toEqual(table().screen);
  expect(tab.enter('cat').mode.kind).toBe('twoPlayers');
});
