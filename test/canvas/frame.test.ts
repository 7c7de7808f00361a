import { expect, test } from 'vitest';
import { createTimeline, sayNotes, SETTLES, splitDraft } from '../../src/canvas/frame.ts';
import { PLAIN } from '../../src/play/twoPlayers.ts';
import { startWith } from '../../src/game/clues/clue.ts';
import { screenOf } from '../../src/play/screen.ts';
import { defaultSettings } from '../../src/play/settings.ts';
import { initialState } from '../../src/play/state.ts';
import { play } from '../play.ts';

const PAGE = { drawing: null, scroll: 0, still: false };

function screenAfter(texts, draft = '', mask = false) {
  const state = initialState({ ...defaultSettings(['en']), mask });
  return screenOf({ ...state, draft, session: { ...state.session, game: play({}, ...texts) } }, PLAIN);
}

test.each([false, true])('a move keeps the canvas moving until it settles (reduced motion: %s)', (still) => {
  const frameAt = createTimeline();
  const [before, after] = [screenAfter(['apple']), screenAfter(['apple', 'p'])];
  frameAt(before, { ...PAGE, still }, 0);
  const frames = [0, SETTLES.move - 1, SETTLES.move].map((time) =>
    frameAt(after, { ...PAGE, still }, 5000 + time),
  );
  expect(frames.map(({ isMoving }) => isMoving)).toEqual([!still, !still, false]);
  expect(frames.map((frame) => frame.before.board)).toEqual(['_____', '_____', '_____']);
});

test("a mode's end screen starts its animation afresh, and a part under the word does not", () => {
  const frameAt = createTimeline();
  const reveal = screenAfter(['a', 'a']);
  frameAt(reveal, PAGE, 0);
  expect(frameAt(reveal, { ...PAGE, drawing: { underWord() {} } }, 5000).sinceStage).toBe(5000);
  const times = [6000, 6000 + SETTLES.end - 1, 6000 + SETTLES.end];
  const moving = times.map((time) => frameAt(reveal, { ...PAGE, drawing: { end() {} } }, time).isMoving);
  expect(moving).toEqual([true, true, false]);
});

test('only the tiles that were just typed are new', () => {
  const frameAt = createTimeline();
  frameAt(screenAfter([], 'ca'), PAGE, 0);
  const grown = screenAfter([], 'cats');
  frameAt(grown, PAGE, 5000);
  expect(frameAt(grown, PAGE, 5050)).toMatchObject({ draft: [...'CATS'], firstTyped: 2, sinceTyping: 50 });
});

test('a masked secret is nowhere in the frame, and a pasted page gets few tiles', () => {
  const frame = createTimeline()(screenAfter([], 'zebra', true), PAGE, 0);
  expect(frame.draft).toEqual([...'•••••']);
  expect(JSON.stringify(frame)).not.toMatch(/zebra/i);
  expect(splitDraft(screenAfter([], 'a'.repeat(2000)))).toHaveLength(241);
});

test.each([
  ['classic', 'It purrs', { emoji: '', question: 'Clue: It purrs', text: '' }],
  ['classic', '🐈', { emoji: '🐈', question: '', text: '' }],
  ['spell', 'It purrs', { emoji: '', question: 'Clue: It purrs', text: 'Now spell it' }],
])('in %s, the clue %s is the question', (rules, clue, notes) => {
  const state = initialState(defaultSettings(['en']));
  const game = startWith({ word: 'cat', clue }, { ...state.options, rules }, true);
  expect(sayNotes(screenOf({ ...state, session: { ...state.session, game } }, PLAIN))).toEqual(notes);
});
