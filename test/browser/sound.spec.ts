import { expect, test } from './player.ts';

const TUNES = /\/tunes-[^/]*\.js/;

const countNotes = (page) =>
  page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      AudioScheduledSourceNode.prototype.start.call(this, time);
    };
  });

async function switchOn(player) {
  await player.click('Settings');
  await player.page.getByLabel('Sound').check();
  await player.click('Done');
}

test('sounds are fetched only once they are on, and stay on', async ({ open }) => {
  const fetched = [];
  const player = await open('', {
    before(page) {
      page.on('request', (request) => TUNES.test(request.url()) && fetched.push(request.url()));
      return countNotes(page);
    },
  });
  const notes = () => player.page.evaluate(() => window.notes);
  await player.enter('cat');
  await player.enter('c');
  expect([fetched.length, await notes()]).toEqual([0, 0]);
  await switchOn(player);
  await expect.poll(() => fetched.length).toBe(1);
  await player.page.reload();
  await player.expectStage(1);
  expect(await notes()).toBe(0);
  await player.enter('z');
  await player.enter('a');
  await expect.poll(notes).toBeGreaterThan(0);
});

test('a browser that cannot play them plays the game all the same', async ({ open }) => {
  const player = await open('', { before: (page) => page.addInitScript(() => delete window.AudioContext) });
  await switchOn(player);
  await player.enter('cat');
  await player.enter('cat');
  await player.expectStage(2);
  await expect(player.notices).toHaveText('');
});
