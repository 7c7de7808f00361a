import { expect, test } from 'vitest';
import { cellsIn, podiumOrder } from '../../../src/modes/teams/drawing.ts';
import { matchOfList } from '../../../src/modes/teams/match.ts';
import { makeFinale } from '../../../src/modes/teams/screen.ts';

function finaleAfter(...wins) {
  const results = wins.map((won) => ({ word: 'cat', won }));
  const match = { ...matchOfList(['A', 'B', 'C'], results, true), results };
  return makeFinale({ kind: 'match', match, name: null }, wins.length);
}

test('the winner stands in the middle, and equal scores share a place', () => {
  const order = podiumOrder(finaleAfter(false, false, true).placings);
  expect(order.map(({ name, place, team }) => `${name} ${place} ${team}`)).toEqual([
    'A 2 0',
    'C 1 2',
    'B 2 1',
  ]);
});

test('a draw names two teams, but not three', () => {
  expect(finaleAfter(true, true, false).verdict.id).toBe('match.draw');
  expect(finaleAfter(true, true, true).verdict.id).toBe('canvas.end.draw');
});

test('any number of stars stays in its box', () => {
  for (let count = 1; count <= 60; count++) {
    for (const { x, y, width, height } of cellsIn({ x: 0, y: 0, width: 340, height: 90 }, count, 48)) {
      expect(Math.min(x, y, 340 - x - width, 90 - y - height)).toBeGreaterThan(-1e-6);
    }
  }
});
