import { expect, test } from './player.ts';

const expectScores = (player, ...scores) =>
  expect(player.page.getByRole('list', { name: 'Scores' }).first().getByRole('listitem')).toHaveText(scores);

test('two teams take turns, through an undo and a closed tab, to a rematch', async ({ open }) => {
  const first = await open();
  await first.makeList('apple\ndog');
  await first.setList('Task', 'guess');
  await first.click('Play in class');
  await first.page.getByLabel('Name 1').fill('Owls');
  await first.page.getByLabel('Name 2').fill('Bees');
  await first.click('Start');
  await expect(first.banner).toContainText('Owls to guess');
  await first.enter('p');
  await expect(first.banner.locator('[aria-live]')).toContainText('Owls: 2 points. Bees to guess');
  await first.enter('l');
  await expectScores(first, 'Owls: 2', 'Bees: 1');
  await first.click('Undo');
  await expectScores(first, 'Owls: 2', 'Bees: 0');
  await first.field.focus();
  await first.enter('z', 'e');
  await expectScores(first, 'Owls: 3', 'Bees: 0');
  await first.page.close();

  const room = await open('', { beside: first });
  await room.click('Continue');
  await expect(room.banner).toContainText('Bees to guess');
  await room.enter('apple');
  await expectScores(room, 'Owls: 3', 'Bees: 4');
  await room.click('Next word');
  await expect(room.banner).toContainText('Word 2 of 2 · Bees to guess');
  await room.enter('d', 'dog');
  await room.click('See the result');
  await room.expectDrawn('Owls wins!');
  await room.click('Rematch');
  await expect(room.banner).toContainText('Word 1 of 2 · Bees to guess');
  await expectScores(room, 'Owls: 0', 'Bees: 0');
});
