import { expect, test } from 'vitest';
import { startFeatures } from '../../src/app/features.ts';
import { findHomework } from '../../src/links/homeworkInText.ts';
import { loadResults } from '../../src/saves/results.ts';
import { settle, testWorld } from './world.ts';

const options = { rules: 'classic', language: 'en', lives: 6 };
const shared = { options, cluesShown: true, name: 'Pets', entries: [{ word: 'cat' }] };

function tablet() {
  const services = testWorld(undefined, { random: Math.random });
  const features = startFeatures(services);
  const { game } = services;
  game.dispatch({ type: 'linkOpened', shared, link: 'a', saved: null, time: 5, playerId: 77 });
  const play = (name, type) => {
    for (const text of ['cat', '']) game.dispatch({ type: 'enter', text });
    features.handIn.dispatch({ type: 'type', name });
    features.handIn.dispatch({ type, isAtEnd: true });
    return settle();
  };
  return { ...services, ...features, play };
}

const countOn = ({ saves }) => loadResults(saves, 6, null).table?.count ?? 0;

test.each(['nextPupil', 'send', 'done', 'collect'])(
  'the last pupil is kept when she presses %s',
  async (type) => {
    const device = tablet();
    await device.play('Ana', 'nextPupil');
    expect([device.handIn.state.name, device.game.state.settings.name]).toEqual(['', '']);
    await device.play('Ben', type);
    expect(countOn(device)).toBe(2);
  },
);

test('the teacher cannot collect past a finished result that has no name', async () => {
  const device = tablet();
  await device.play('Ana', 'nextPupil');
  await device.play('', 'collect');
  expect([device.sendAll.state, device.handIn.state.news.id]).toEqual([null, 'dialog.send.noName']);
});

test('a pupil’s own device keeps nothing unasked', async () => {
  const device = tablet();
  await device.play('Ana', 'send');
  expect([countOn(device), device.game.state.session.mode.isSent]).toEqual([0, true]);
});

test('with no name or no room, Next pupil says so and leaves the result on screen', async () => {
  const { device, game, handIn, play, saves } = tablet();
  await play(' ', 'nextPupil');
  expect(handIn.state.news.id).toBe('dialog.send.noName');
  const { session } = game.state;
  handIn.dispatch({ type: 'type', name: 'Ana' });
  // The list may fit where the result then doesn't.
  for (device.room = device.used(); countOn({ saves }) === 0; device.room += 50) {
    expect(game.state.session).toBe(session);
    handIn.dispatch({ type: 'nextPupil' });
    await settle();
    if (countOn({ saves }) === 0) {
      expect(handIn.state).toMatchObject({ name: 'Ana', news: { id: 'handIn.notKept' } });
    }
  }
  expect(game.state.session.mode.match.results).toEqual([]);
});

test('the link and the file hold the same results, and another device takes the file in', async () => {
  const { play, sendAll, downloads } = tablet();
  await play('Ana', 'nextPupil');
  await play('Ben', 'collect');
  sendAll.dispatch({ type: 'download' });
  const [{ text }] = downloads;
  expect(
    findHomework(text)
      .map(({ pupil }) => pupil)
      .sort((one, other) => one.localeCompare(other)),
  ).toEqual(['Ana', 'Ben']);
  expect(findHomework(sendAll.state.url)).toEqual(findHomework(text));

  const teacher = startFeatures(testWorld());
  expect(await teacher.world.dialogs.restore(new File(['cat\ndog'], 'words.txt'))).toBe(false);
  expect(await teacher.world.dialogs.restore(new File([text], 'results.txt'))).toBe(true);
  expect(teacher.results.state.aside).toMatchObject([{ names: ['Ana', 'Ben'] }]);
});
