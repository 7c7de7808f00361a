import { expect, it } from 'vitest';
import { createTimeline, SETTLES } from '../../src/canvas/timeline.ts';

const picture = (stage, guessCount, points, still = false) => ({
  view: { stage, guessCount, guesses: 'letters' },
  scoreboard: { scores: points.map((each) => ({ points: each })) },
  draft: [],
  finale: null,
  still,
});

function gainsOf(old, next) {
  const frameAt = createTimeline();
  frameAt(old, 0);
  return frameAt(next, 5000).gains;
}

it('a guess gains what it added to a score', () => {
  expect(gainsOf(picture(1, 1, [2, 0]), picture(1, 2, [2, 3]))).toEqual([{ team: 1, points: 3 }]);
  expect(gainsOf(picture(1, 1, [2, 0]), picture(1, 2, [2, 0]))).toEqual([]);
});

it('scores that rise without a guess gain nothing', () => {
  expect(gainsOf(picture(0, 0, [0, 0]), picture(1, 3, [4, 2]))).toEqual([]);
  expect(gainsOf(picture(1, 3, [0, 0]), picture(1, 2, [4, 2]))).toEqual([]);
});

it('the canvas moves until the points have landed, and not at all with reduced motion', () => {
  for (const still of [false, true]) {
    const frameAt = createTimeline();
    const scored = picture(1, 1, [2, 0], still);
    frameAt(picture(1, 0, [0, 0], still), 0);
    const moving = [0, SETTLES.points - 1, SETTLES.points].map(
      (time) => frameAt(scored, 5000 + time).isMoving,
    );
    expect(moving).toEqual([!still, !still, false]);
  }
});
