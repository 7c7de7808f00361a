import { expect, PHONE, test } from './player.ts';

const at = (time, rest = {}) => ({
  timezoneId: 'Europe/London',
  before: (page) => page.clock.setFixedTime(time),
  ...rest,
});

/** Gives up today's word in a profile of its own, to learn it. */
async function wordOf(open, options) {
  const player = await open('#today', options);
  await player.expectStage(1);
  await player.giveUp();
  await player.expectStage(2);
  return /The secret was (.*?)\./.exec(await player.reading.textContent())[1];
}

test('two profiles get the same word on the same date, once, and share it without the word', async ({
  open,
  site,
}) => {
  const word = await wordOf(open, at('2027-02-03T01:00:00+09:00', { timezoneId: 'Asia/Tokyo' }));
  const player = await open('', at('2027-02-03T23:00:00Z'));
  await player.click("Today's word");
  await player.expectStage(1);
  await player.enter(word);
  await player.click('Share result');
  await expect
    .poll(player.clipboard)
    .toBe(
      `Hushword · Today's word #65 · Computer: 5 misses\nSolved in 1 guess\n🟩\nI beat the computer!\n${site}?lang=en#today`,
    );
  const again = await open('', at('2027-02-03T23:30:00Z', { beside: player }));
  await again.click("Today's word");
  await again.expectStage(2);
});

test('the reveal is the contest, the first screen keeps it, and the next morning brings the next word', async ({
  open,
}) => {
  const player = await open('#today', at('2027-02-01T20:00:00Z'));
  await expect(player.banner).toHaveText("Today's word #63 · Computer: 1 miss");
  await player.enter(...'xz', 'income');
  await player.expectDrawn('ELINCMO');
  await player.expectDrawn('The computer wins');
  await expect(player.reading).toContainText('Computer, 1 miss: E, L, I, N, C, M, O.');
  await expect(player.page.locator('#standing')).toContainText('Computer: 1 day');
  const other = await open('', at('2027-02-01T21:00:00Z', { beside: player }));
  const button = other.page.getByRole('button', { name: "Today's word", exact: true });
  await expect(button).toHaveAccessibleDescription('Done · Streak: 1 day');

  await player.page.clock.setFixedTime('2027-02-02T07:00:00Z');
  await player.reload();
  await expect(player.banner).toContainText('#64');
  await player.enter('diameter');
  await player.expectStage(2);

  await player.page.clock.setFixedTime('2027-02-03T07:00:00Z');
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(player.banner).toContainText('#65');
  await player.expectStage(1);
});

test('a streak goes on across a clock change, and across midnight in mid-round', async ({ open }) => {
  let player;
  const days = ['2027-03-27T23:55:00Z', '2027-03-28T22:55:00Z', '2027-03-28T23:30:00Z'];
  const words = [];
  for (const [index, time] of days.entries()) {
    words.push(await wordOf(open, at(time)));
    player = await open('', at(time, { beside: player }));
    await player.click("Today's word");
    await player.expectStage(1);
    await player.page.clock.setFixedTime(Date.parse(time) + 10 * 60_000);
    await player.enter(words[index]);
    await expect(player.page.locator('#standing')).toContainText(new RegExp(`streak\\D*${index + 1}`, 'i'));
  }
  expect(new Set(words).size).toBe(3);
});

test('a rally of four links keeps both names and the score', async ({ open }) => {
  const first = await open();
  await first.field.fill('cat');
  await first.click('Copy link');
  await expect(first.notices).toContainText('Link copied');
  const players = [await open(), first];
  let link = await first.clipboard();
  const turns = [
    ['cat', 'Owl', 'dog'],
    [null, 'Bee', 'hen'],
    ['hen', null, 'fox'],
  ];
  for (const [index, [guess, name, secret]] of turns.entries()) {
    const player = await open(link, { beside: players[index % 2] });
    await player.expectStage(1);
    await (guess ? player.enter(guess) : player.giveUp());
    await player.click('Send one back');
    await player.enter(secret);
    await expect(player.notices).toContainText('Link copied');
    if (name) {
      await player.page.getByLabel('Your name').click();
      await player.enter(name);
    }
    await expect(player.notices).toContainText(`Signed: ${name ?? 'Owl'}.`);
    link = await player.clipboard();
  }
  const last = await open(link, { beside: first });
  await expect(last.message).toContainText('Owl found your secret in 1 guess');
  await last.enter('fox');
  await expect(last.banner).toContainText('Bee 1 – 2 Owl');
  await last.expectDrawn('Owl · HEN');
  await expect(last.reading).toContainText('You · FOX, no misses: FOX. Owl · HEN, no misses: HEN.');
});

test('a device knows its own link, and each sending is a round of its own', async ({ open }) => {
  const sender = await open();
  await sender.page.keyboard.type('cat');
  await expect(sender.page.getByLabel('Your name')).toHaveCount(0);
  await sender.click('Copy link');
  await sender.page.getByLabel('Your name').fill('Ana');
  await sender.click('Sign the link');
  await expect(sender.notices).toContainText(/Link copied.*Signed: Ana/);
  const link = await sender.clipboard();
  await sender.click('Copy link');
  await expect.poll(sender.clipboard).not.toBe(link);
  const second = await sender.clipboard();
  await expect((await open(link, { beside: sender })).banner).toContainText('You made this link');

  const friend = await open(link);
  await expect(friend.banner).toContainText('A secret from Ana');
  await friend.enter('cat');
  await friend.expectStage(2);
  await (await open(second, { beside: friend })).expectStage(1);
  await (await open(link, { beside: friend })).expectStage(2);
});

test('on a phone, a link goes to the share sheet', async ({ open }) => {
  const before = (page) =>
    page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  const player = await open('', { ...PHONE, before });
  await player.field.fill('cat');
  await player.click('Copy link');
  await expect.poll(() => player.page.evaluate(() => window.shared?.text)).toMatch(/#v2x\w+$/);
  await expect(player.page.getByLabel('Your name')).toBeVisible();
});
