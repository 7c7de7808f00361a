import type { PreviewRequest } from '../lists/read/preview.ts';
import type { Reading } from '../lists/read/reading.ts';
import { callWorker } from './worker.ts';

export const previewOf = callWorker<PreviewRequest, Reading>(
  () => new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' }),
);
