/** `tricky` is not a kind of word but a way of playing: see tricky.ts. */
export const LEVELS = ['easy', 'medium', 'hard', 'tricky'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  tricky: 'Tricky',
};

export const TRICKY_EXPLAINED = 'Tricky: the computer keeps changing its word to dodge you, but never lies.';
