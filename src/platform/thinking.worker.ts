import dictionary from 'virtual:dictionary';
import type { Facts } from '../game/view.ts';
import { thinkerFor } from '../solver/dictionary.ts';
import { answerCalls } from './worker.ts';

const think = thinkerFor(dictionary);

// The worker is told a view, never a game, so the computer can't cheat.
answerCalls((view: Facts) => think(view));
