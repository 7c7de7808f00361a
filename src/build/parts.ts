// A browser may remember that a file failed to load, and the page can ask again only for the file that it named.
import type { Plugin, Rolldown } from 'vite';

export function partsPlugin(): Plugin {
  return { name: 'parts', apply: 'build', generateBundle: (_, bundle) => checkParts(bundle) };
}

/** Throws if a file needs any other than the first screen's script. */
export function checkParts(bundle: Rolldown.OutputBundle): void {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  for (const { name, imports } of chunks) {
    const shared = chunks.find(({ fileName, isEntry }) => !isEntry && imports.includes(fileName));
    if (shared) {
      throw new Error(
        `${name} shares ${shared.moduleIds.join(', ')} with another part. Reach it through src/page/parts.ts.`,
      );
    }
  }
}
