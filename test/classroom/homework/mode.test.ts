import { describe, expect, test } from 'vitest';
import { countWords } from '../../../src/classroom/homework/mode.ts';
import { savedLists } from '../../../src/classroom/lists/saves.ts';
import { inEnglish } from '../../../src/classroom/messages/english.ts';
import { makeFragment } from '../../../src/modes/friend/link.ts';
import { matchOfList } from '../../../src/modes/teams/match.ts';
import { startMatch } from '../../../src/modes/teams/mode.ts';
import { makeFinale } from '../../../src/modes/teams/screen.ts';
import { lacksVoice } from '../../../src/play/speech.ts';
import { OPTIONS, PETS } from '../../tab.ts';
import { giveName, openDoor, openClassroom, openHomework } from '../tab.ts';

function startTeams(tab) {
  const plan = { match: matchOfList(['Owls', 'Bees'], PETS, true), name: 'Pets' };
  return tab.send('start', startMatch(tab.state, plan, OPTIONS));
}

test('there is no Undo', async () => {
  const tab = (await openHomework()).enter('z');
  expect([tab.controls.includes('undo'), tab.send('undo').view.remaining]).toEqual([false, 5]);
});

test('a list’s link has balloons whatever its scene, clears an old complaint, and counts each try', async () => {
  const tab = await (await openClassroom()).follow('v2xbroken');
  expect(tab.notices).toEqual(['link.damaged']);
  await tab.follow(
    makeFragment({ options: OPTIONS, cluesShown: true, name: 'Pets', entries: PETS, scene: 'gallows' }),
  );
  const { attempt } = (await giveName(tab)).mode;
  expect([tab.enter('cat', '').screen.scene, tab.notices]).toEqual(['balloons', []]);
  expect(tab.enter('dog', '').send('playAgain').mode).toMatchObject({
    attempt: attempt + 1,
    match: { results: [] },
  });
  expect(tab.send('configure', { change: { scene: 'gallows' } }).screen.scene).toBe('gallows');
});

test('a spelling list shows its written clues until a voice comes, and then speaks each word', async () => {
  const tab = await openHomework({ isSpoken: true });
  expect([tab.view.clue, lacksVoice(tab.state), tab.controls.includes('sayIt')]).toEqual([
    'It purrs',
    true,
    false,
  ]);
  const { utterance } = tab.send('voices', { languages: ['de', 'en'] }).state;
  expect(utterance).toMatchObject({ text: 'cat', language: 'en' });
  expect([tab.view.clue, lacksVoice(tab.state)]).toEqual([null, false]);
  expect(tab.enter('c').state.utterance).toBe(utterance);
  expect(tab.enter('cat', '').state.utterance.text).toBe('dog');
});

test('before her first word, Stop leads to the door and keeps her guesses', async () => {
  const tab = await (await openHomework()).enter('z').press('Stop');
  expect([tab.mode.kind, (await giveName(tab)).view.remaining]).toEqual(['door', 5]);
});

describe('homework that is ended early', () => {
  const stopped = async () => (await openHomework()).enter('cat', '', 'z').send('endMatch');

  test('says how far it got', async () => {
    const { screen, mode } = await stopped();
    expect(inEnglish(screen.headline)).toBe('1 of 2 words played, 1 guessed');
    expect(makeFinale(mode, countWords(mode))).toMatchObject({ guessed: [true, false], isEarly: true });
  });

  test.each([
    ['from its end', (tab) => tab.press('goOn')],
    ['by its link after Done', (tab) => openHomework({}, tab.send('home'))],
    ['by its link', (tab) => openHomework({}, tab)],
    ['by its link in a new tab', async ({ device }) => openHomework({}, await openClassroom(device))],
  ])('goes on %s, as the same try and with the lives that were left', async (_, goOn) => {
    const first = await stopped();
    const { attempt, player } = first.mode;
    const tab = await goOn(first);
    expect(tab.view).toMatchObject({ stage: 1, remaining: 5 });
    expect(tab.mode).toMatchObject({ attempt, player });
    expect(inEnglish(tab.enter('dog', '').screen.headline)).toBe('2 of 2 words guessed');
  });

  test('is still stopped after a review, so that Done leaves no word open for the next pupil', async () => {
    const tab = (await openHomework()).send('giveUp', { isAgreed: true }).enter('').send('endMatch');
    tab.device.time += 4 * 24 * 60 * 60 * 1000;
    await tab.send('woken', { today: tab.store.clock.today() }).press('review');
    expect(tab.mode.kind).toBe('review');
    await tab.press('leaveReview');
    expect([tab.mode.kind, tab.screen.isEnd]).toEqual(['homework', true]);
  });

  test('at a reveal goes on with the next word', async () => {
    const tab = (await openHomework()).enter('cat').send('endMatch').send('goOn');
    expect(tab.session.game).toMatchObject({ secret: 'dog', moves: [] });
  });
});

test.each([
  ['guess', ['z']],
  ['guess', ['cat', '']],
  ['both', ['cat', '']],
])('a match leaves homework under way, with no question: %s %j', async (task, moves) => {
  const tab = (await openHomework({ task })).enter(...moves);
  const { session } = tab;
  expect(startTeams(tab).mode.match.players).toEqual(['Owls', 'Bees']);
  expect((await openHomework({ task }, tab)).session).toEqual(session);
});

test('a list from a link can be saved, or says that there was no room', async () => {
  const tab = await openDoor();
  tab.device.room = 0;
  expect((await tab.press('saveList')).notices).toContain('dialog.lists.notSaved');
  tab.device.room = Infinity;
  await tab.press('saveList');
  const [list] = savedLists(tab.saves);
  expect(list).toMatchObject({ name: 'Pets', entries: PETS });
  expect((await giveName(tab)).controls).not.toContain('saveList');
});
