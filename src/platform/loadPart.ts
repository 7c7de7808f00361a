import { NOT_LOADED, Problem } from '../messages/message.ts';

/** Fetches a part of the game at its first use, and again at the next use if that failed. */
export function loadPart<Part>(fetchPart: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  let failedAddress: string | undefined;
  let failures = 0;
  // Some browsers remember that a module failed, so it is asked for again under a new query.
  const attempt = (): Promise<Part> =>
    failedAddress ? import(/* @vite-ignore */ `${failedAddress}?try=${failures}`) : fetchPart();

  return () =>
    (loading ??= attempt().catch((error: unknown) => {
      loading = undefined;
      failures++;
      failedAddress ??= /https?:\S+\.js/.exec(String(error))?.[0];
      throw new Problem(NOT_LOADED);
    }));
}
