import { expect, test } from 'vitest';
import { Sessions } from '../../src/saves/sessions.ts';
import { PETS, table } from '../play/table.ts';
import { memoryDevice, savesOn } from './storage.ts';

const TODAY = { language: 'en', day: '2026-12-25', entry: PETS[0], isPlayed: false };

/** A tab whose sessions are really saved, and which hears of the others. */
function tabOn(device, settings) {
  const sessions = new Sessions(savesOn(device));
  const tab = table(settings);
  const send = tab.send.bind(tab);
  tab.send = (type, rest) => {
    for (const effect of send(type, rest).effects) {
      if (effect.kind === 'save') sessions.save(effect.session, effect.isKept, '');
      if (effect.kind === 'takeOver') sessions.takeOver(effect.id);
      if (effect.kind === 'findSaves') tab.send('foundSaves', { saves: sessions.find() });
      if (effect.kind === 'record') tab.recorded = effect.isNew;
      if (effect.kind === 'load') tab.send('resume', { saved: sessions.load(effect.id) });
    }
    return tab;
  };
  tab.openToday = () => tab.send('dailyOpened', { ...TODAY, saved: sessions.fromLink('en-2026-12-25') });
  sessions.onChange((movedOn) => tab.send('otherTab', { movedOn }));
  return tab.send('loaded', { query: null });
}

test('two tabs play today’s word as one game, and only one records it', () => {
  const device = memoryDevice();
  const [one, other] = [tabOn(device).openToday().enter('z'), tabOn(device).openToday()];
  other.enter('y');
  one.enter('x');
  expect([one.view.wrong, other.view.wrong]).toEqual([[...'ZYX'], [...'ZYX']]);
  other.enter('cat');
  expect([one, other].map((tab) => [tab.view.outcome, tab.recorded])).toEqual([
    ['won', false],
    ['won', true],
  ]);
  expect(tabOn(device).screen.offer).toBeNull();
  expect(tabOn(device).openToday().view.guessCount).toBe(4);
});

test('a round that was continued and won elsewhere is offered no more', () => {
  const device = memoryDevice();
  const first = tabOn(device).enter('apple', 'p');
  tabOn(device).send('continue').enter('apple');
  expect([first.view.board, tabOn(device).screen.offer]).toEqual(['_PP__', null]);
  first.enter('e');
  expect(tabOn(device).send('continue').view.board).toBe('_PP_E');
});

test('an offer goes when its round is won in its own tab', () => {
  const device = memoryDevice();
  const [playing, waiting] = [tabOn(device).enter('apple'), tabOn(device)];
  expect(waiting.screen.offer).not.toBeNull();
  playing.enter('apple');
  expect(waiting.screen.offer).toBeNull();
});

test('Continue keeps the lives of its round, and those chosen since for the next', () => {
  const device = memoryDevice();
  tabOn(device).enter('apple');
  const tab = tabOn(device).send('chooseLives', { lives: 9 }).send('continue');
  expect([tab.view.remaining, tab.enter('apple', '').view.remaining]).toEqual([6, 9]);
});
