import type { Choices } from './choices.ts';
import { readSource, type Reading } from './reading.ts';
import { openSource } from './source.ts';

export interface PreviewRequest {
  readonly input: string | Uint8Array;
  readonly chosen: Partial<Choices>;
}

/** Rejects with a `Problem` for what is no list. */
export async function makePreview({ input, chosen }: PreviewRequest): Promise<Reading> {
  return readSource(await openSource(input, chosen), chosen);
}
