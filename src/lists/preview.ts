import type { Options } from '../game/options.ts';
import type { Message } from '../messages/message.ts';
import { refusalsOf } from './playable.ts';
import { readSource, type Choices, type Reading } from './reading.ts';
import { openSource } from './source.ts';

export interface PreviewRequest {
  readonly input: string | Uint8Array;
  readonly chosen: Partial<Choices>;
  readonly options: Options;
}

export interface Preview extends Reading {
  /** For each of `lines`, why these rules can't play it, or null. */
  readonly refusals: readonly (Message | null)[];
}

/** Rejects with a `Problem` for what is no list. */
export async function makePreview({ input, chosen, options }: PreviewRequest): Promise<Preview> {
  const reading = readSource(await openSource(input), chosen);
  return {
    ...reading,
    refusals: refusalsOf(
      reading.lines.map(({ entry }) => entry),
      options,
    ),
  };
}
