// Adds the computer's guesses to each English daily word. The number of its misses is the day's par.
//   npx tsx src/build/pars.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { startWith } from '../game/clues/clue.ts';
import { parseOptions } from '../game/options.ts';
import { submit } from '../game/game.ts';
import { view } from '../game/view.ts';
import { thinkerFor } from '../modes/computer/solver/thinker.ts';
import { parseDay } from '../modes/words/schedule.ts';
import { buildDictionary } from './dictionary.ts';

const file = new URL('../modes/words/schedules/en.txt', import.meta.url);
const think = thinkerFor(buildDictionary());

function withPar(line: string): string {
  const { word, clue } = parseDay(line);
  let game = startWith({ word }, parseOptions({ language: 'en' }), false);
  while (view(game).stage === 1) game = submit(game, think(view(game)).guess);
  const called = view(game).history.flatMap(({ letters }) => letters);
  return `${word}: ${clue} | ${called.join('')}`;
}

writeFileSync(file, readFileSync(file, 'utf8').replace(/^[^#[\n].*/gm, withPar));
