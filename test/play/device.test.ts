import { expect, test } from 'vitest';
import { OPTIONS, PETS, table } from './table.ts';

const spokenList = () =>
  table()
    .send('voices', { languages: ['en'] })
    .send('linkOpened', {
      shared: { options: OPTIONS, cluesShown: true, name: 'Pets', entries: PETS, isSpoken: true },
      link: 'a',
      saved: null,
      time: 5,
    });
const told = (tab) => tab.screen.notices.map(({ message }) => message.id);

test('a word that was refused is spoken at the first press, once', () => {
  const tab = spokenList().send('speechRefused');
  expect([told(tab), tab.view.clue]).toEqual([['speech.needsPress'], null]);
  expect([tab.send('pressed').effect('speak').text, told(tab)]).toEqual(['cat', []]);
  expect(tab.send('speechRefused').send('sayIt').send('pressed').effects).toEqual([]);
});

test('when speech fails the written clue shows, if there is one, and the next word is tried afresh', () => {
  const tab = spokenList().send('speechFailed');
  expect([told(tab), tab.view.clue]).toEqual([['speech.failedSoClue'], 'It purrs']);
  expect([tab.enter('cat', '').effect('speak').text, told(tab)]).toEqual(['dog', []]);
  expect(told(tab.send('speechFailed'))).toEqual(['speech.failed']);
});

test('a first copy is no news, and does not hide a new version', () => {
  const tab = table().send('offlineCopy', { copy: 'kept' });
  expect(tab.screen).toMatchObject({ canUpdate: false, isKeptOffline: true, notices: [] });
  tab.send('offlineCopy', { copy: 'outdated' });
  expect(tab.send('offlineCopy', { copy: 'kept' }).screen.canUpdate).toBe(true);
});

test('a new version is offered only where a reload disturbs and loses nothing', () => {
  const tab = table().send('offlineCopy', { copy: 'outdated' });
  expect(tab.send('type', { text: 'ca' }).screen.canUpdate).toBe(false);
  expect(tab.send('takeNewVersion').effects).toEqual([]);
  expect(tab.enter('cat').screen.canUpdate).toBe(false);
  expect(tab.enter('cat').screen.canUpdate).toBe(true);
  expect(tab.send('takeNewVersion').effects).toEqual([{ kind: 'takeNewVersion' }]);
  expect(tab.send('notify', { message: { id: 'storage.unavailable' } }).screen.canUpdate).toBe(false);
});
