import dictionary from 'virtual:dictionary';
import type { Facts } from '../../game/view.ts';
import { answerCalls } from '../../platform/worker.ts';
import { thinkerFor } from './solver/thinker.ts';
import { callWordIfSure } from './sureWord.ts';

const think = thinkerFor(dictionary);

// The worker is told a view, never a game, so the computer can't cheat.
answerCalls((view: Facts) => callWordIfSure(think(view), view, dictionary));
