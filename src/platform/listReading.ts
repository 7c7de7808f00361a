import type { PreviewRequest } from '../lists/preview.ts';
import type { Reading } from '../lists/reading.ts';
import { callWorker } from './worker.ts';

export const previewOf = callWorker<PreviewRequest, Reading>(
  () => new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' }),
);
