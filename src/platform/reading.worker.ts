// Five megabytes take a moment to read, and the page must stay responsive meanwhile.
import { makePreview } from '../lists/read/preview.ts';
import { answerCalls } from './worker.ts';

answerCalls(makePreview);
