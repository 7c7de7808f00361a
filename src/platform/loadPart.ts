// Code that is fetched on demand.
import { NOT_LOADED, Problem } from '../messages/message.ts';

/** The bundler asks for a part's stylesheet only once, so one that failed is added again here. */
const failedStyles = new Set<HTMLLinkElement>();
globalThis.addEventListener?.(
  'error',
  ({ target }) => target instanceof HTMLLinkElement && failedStyles.add(target),
  true,
);

/** Fetches a part of the game at its first use, and again at the next use if that failed. */
export function loadPart<Part>(fetchPart: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  let failedAddress: string | undefined;
  let failures = 0;
  // Some browsers remember that a module failed, so it is asked for again under a new query.
  const attempt = (): Promise<Part> => {
    for (const link of failedStyles) link.replaceWith(link.cloneNode());
    failedStyles.clear();
    return failedAddress ? import(/* @vite-ignore */ `${failedAddress}?try=${failures}`) : fetchPart();
  };

  return () =>
    (loading ??= attempt().catch((error: unknown) => {
      loading = undefined;
      failures++;
      failedAddress ??= /https?:\S+\.js/.exec(String(error))?.[0];
      throw new Problem(NOT_LOADED);
    }));
}

/** Text files from `import.meta.glob`, by path. One that doesn't exist gives undefined. */
export function loadFiles(
  files: Record<string, () => Promise<{ default: string }>>,
): (path: string) => Promise<string | undefined> {
  const parts = new Map(Object.entries(files).map(([path, fetchFile]) => [path, loadPart(fetchFile)]));
  return async (path) => (await parts.get(path)?.())?.default;
}
