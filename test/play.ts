import { newGame, submit, view } from '../src/index.ts';

/** The game after each text is submitted in turn: the first is the secret. */
export const play = (options, ...texts) => texts.reduce(submit, newGame(options));

export const seen = (options, ...texts) => view(play(options, ...texts));

/** A repeatable stand-in for Math.random. */
export function seeded(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => ((state = (state * 48271) % 2147483647) - 1) / 2147483646;
  next();
  return next;
}
