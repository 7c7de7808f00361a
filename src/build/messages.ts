// Compiles the catalogues while the site is built, so that the page needs no parser for them.
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { cataloguePath, CATALOGUES, readCatalogue, readTexts, TRANSLATED } from './catalogues.ts';

/** Followed by a catalogue's name, and for one language's texts by a slash and their file's name. */
const PREFIX = 'virtual:messages/';

function fileName(language: string, catalogue: string): string {
  return `messages-${language}-${catalogue}`;
}

function compileTexts(language: string, catalogue: string): string {
  const patterns = [...readCatalogue(language, catalogue)].map(([id, text]) => [id, compile(text)]);
  return JSON.stringify(Object.fromEntries(patterns));
}

/** A catalogue's module holds its English. Translations are fetched on demand, or unpacked in the single file. */
function makeModule(catalogue: string, isPacked: boolean): string {
  const loaders = TRANSLATED.map((code) => {
    const file = fileName(code, catalogue);
    return isPacked
      ? `'${code}': async () => ({ default: JSON.parse(unpack('/${file}.json')) })`
      : `'${code}': () => import('${PREFIX}${catalogue}/${file}')`;
  });
  return `${isPacked ? "import { unpack } from '/src/platform/packed.ts';" : ''}
export const catalogue = { english: ${compileTexts('en', catalogue)}, translations: { ${loaders.join()} } };`;
}

export function messagesPlugin(isPacked: boolean): Plugin {
  return {
    name: 'messages',
    // The leading \0 tells other plugins that there is no such file.
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const [, catalogue = '', file] = id.split('/');
      if (!CATALOGUES.includes(catalogue)) throw new Error(`There is no src/${catalogue}/messages/en.json`);
      const language = TRANSLATED.find((code) => fileName(code, catalogue) === file);
      this.addWatchFile(cataloguePath(language ?? 'en', catalogue));
      return language
        ? `export default ${compileTexts(language, catalogue)}`
        : makeModule(catalogue, isPacked);
    },
    generateBundle() {
      if (!isPacked) return;
      for (const catalogue of CATALOGUES) {
        for (const code of TRANSLATED) {
          const source = compileTexts(code, catalogue);
          this.emitFile({ type: 'asset', fileName: `${fileName(code, catalogue)}.json`, source });
        }
      }
    },
    // Fills in the texts that index.html shows before any script has loaded.
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const texts = new Map([...readTexts('en'), ['languages', TRANSLATED.join('|')]]);
        return html.replace(/\{\{([\w.]+)\}\}/g, (_, id: string) => {
          const text = texts.get(id);
          if (text === undefined) throw new Error(`index.html asks for ${id}, which the catalogue lacks`);
          return text.replace(/["&<]/g, (character) => `&#${character.charCodeAt(0)};`);
        });
      },
    },
  };
}
