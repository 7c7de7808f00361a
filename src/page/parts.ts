// All that the first screen can do without. Each is fetched at its first use.
import { loadPart } from '../platform/loadPart.ts';

export const linksPart = loadPart(() => import('../platform/address.ts'));
export const wordsPart = loadPart(() => import('../platform/computerWords.ts'));
export const speechPart = loadPart(() => import('../platform/speech.ts'));
