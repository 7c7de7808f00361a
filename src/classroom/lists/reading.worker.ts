// Five megabytes take a moment to read, and the page must stay responsive meanwhile.
import { makePreview } from './read/reading.ts';
import { answerCalls } from '../../platform/worker.ts';

answerCalls(makePreview);
