// Compiles the catalogues while the site is built, so that the page needs no parser for them.
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { pathOf, textsOf, TRANSLATED } from './catalogues.ts';

const INDEX = 'virtual:messages';
/** Followed by a language's code. A translation's file is named after it. */
const CATALOGUE = `${INDEX}/messages-`;

/** All English comes with the first script, and each translation is fetched when it is wanted. */
const INDEX_SOURCE = `export { default as english } from '${CATALOGUE}en';
const translations = { ${TRANSLATED.map((code) => `'${code}': () => import('${CATALOGUE}${code}')`).join()} };
export const fetchTranslation = (code) => translations[code]();`;

/** The single file carries them packed, at a third of their size. */
const PACKED_SOURCE = `export { default as english } from '${CATALOGUE}en';
import { unpack } from '/src/platform/packed.ts';
export const fetchTranslation = async (code) => ({ default: JSON.parse(unpack('/messages-' + code + '.json')) });`;

function compiled(language: string): string {
  return JSON.stringify(Object.fromEntries([...textsOf(language)].map(([id, text]) => [id, compile(text)])));
}

export function messagesPlugin(isPacked: boolean): Plugin {
  return {
    name: 'messages',
    // The leading \0 tells other plugins that there is no such file.
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${INDEX}`) return isPacked ? PACKED_SOURCE : INDEX_SOURCE;
      if (!id.startsWith(`\0${CATALOGUE}`)) return null;
      const language = id.replace(`\0${CATALOGUE}`, '');
      this.addWatchFile(pathOf(language));
      return `export default ${compiled(language)}`;
    },
    generateBundle() {
      for (const code of isPacked ? TRANSLATED : []) {
        this.emitFile({ type: 'asset', fileName: `messages-${code}.json`, source: compiled(code) });
      }
    },
    // What index.html shows before any script has come.
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const texts = new Map([...textsOf('en'), ['languages', TRANSLATED.join('|')]]);
        return html.replace(/\{\{([\w.]+)\}\}/g, (_, id: string) => {
          const text = texts.get(id);
          if (text === undefined) throw new Error(`index.html asks for ${id}, which the catalogue lacks`);
          return text.replace(/["&<]/g, (character) => `&#${character.charCodeAt(0)};`);
        });
      },
    },
  };
}
