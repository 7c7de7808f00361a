import type { Preview, PreviewRequest } from '../lists/preview.ts';
import { callWorker } from './worker.ts';

export const previewOf = callWorker<PreviewRequest, Preview>(
  () => new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' }),
);
