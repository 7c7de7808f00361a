import dictionary from 'virtual:dictionary';
import type { View } from '../../game/index.ts';
import { thinkerFor } from '../../solver/dictionary.ts';
import { answerCalls } from '../worker.ts';

const think = thinkerFor(dictionary);

// The worker is told a view, never a game, so the computer can't cheat.
answerCalls((view: View) => think(view));
