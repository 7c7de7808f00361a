// What differs from one device to the next: its speech, and its offline copy.
import { offlineHandlers } from './offline.ts';
import { speechHandlers } from './speech.ts';
import type { Handlers } from './state.ts';

export const deviceHandlers: Handlers = { ...speechHandlers, ...offlineHandlers };
