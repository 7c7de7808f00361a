// Reading the releases' folders, and the values that went into them.
import { readFileSync } from 'node:fs';

export const RELEASES = ['30f3371', '3ba813d'];

export const bytesOf = (path) => new Uint8Array(readFileSync(new URL(path, import.meta.url)));
export const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
export const jsonOf = (path) => JSON.parse(textOf(path));

export const SPANISH = { rules: 'classic', language: 'es', lives: 4 };

export const NINO = { word: 'niño', clue: 'A child' };
export const ACDC = { word: 'AC/DC', literal: true };
export const GATO = { word: 'gato (m)', clue: 'It purrs' };
export const SOL = { word: 'sol' };
export const WEEK = [NINO, ACDC, GATO, SOL];
/** 30f3371 had no literal entries, and no notes in a word. */
export const FIRST_WEEK = [NINO, SOL, { word: 'gato', clue: 'It purrs' }];

export const CLEAN = { won: true, effort: { hints: 0, misses: 0, wasClose: false } };
export const MISSED = { won: false, effort: { hints: 0, misses: 2, wasClose: false } };
export const CLOSE = { won: true, effort: { hints: 1, misses: 3, wasClose: true } };

const ZOE = { pupil: 'Zoë', fingerprint: 0x884a892420b1f1cen, mark: 32825 };
const ONE_SLIP = { won: true, effort: { hints: 0, misses: 1, wasClose: false } };
/** Outcomes are in the order AC/DC, gato, niño, sol. */
export const FIRST_TRY = { ...ZOE, attempt: 1798189200, outcomes: [MISSED, CLOSE, CLEAN, null] };
export const SECOND_TRY = { ...ZOE, attempt: 1798189201, outcomes: [CLEAN, CLEAN, CLEAN, ONE_SLIP] };
