// Compiles the catalogues while the site is built, so that the page needs no parser for them.
import { createHash } from 'node:crypto';
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { pathOf, textsOf, TRANSLATED } from './catalogues.ts';

const PREFIX = '\0virtual:messages/';

/** By how its id starts, the part that an English message is fetched with. The rest come with the first screen. */
const PARTS = {
  dialogs: /^(dialog|list|ask|players)\./,
  sketch: /^(notebook|figure|canvas)\./,
  words: /^(record|daily\.streak)\b/,
  links: /^(link|result)\./,
};

function partOf(id: string): string {
  return Object.entries(PARTS).find(([, start]) => start.test(id))?.[0] ?? 'first';
}

function moduleOf(language: string, belongs: (id: string) => boolean = () => true): string {
  const patterns = [...textsOf(language)].flatMap(([id, text]) => (belongs(id) ? [[id, compile(text)]] : []));
  return `export default ${JSON.stringify(Object.fromEntries(patterns))}`;
}

/** One hash for all translations, so that the page can work out a file's name from its language alone. */
function editionOf(): string {
  return createHash('sha256')
    .update(JSON.stringify(TRANSLATED.map((code) => [...textsOf(code)])))
    .digest('hex')
    .slice(0, 8);
}

/** With `areApart`, a built site has each translation in a file of its own. */
export function messagesPlugin(areApart: boolean): Plugin {
  let isApart = areApart;
  return {
    name: 'messages',
    configResolved: ({ command }) => void (isApart &&= command === 'build'),
    resolveId: (id) => (`\0${id}`.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      if (id === `${PREFIX}fetch`) {
        if (isApart) {
          return `export default (code) => import(/* @vite-ignore */ './messages-' + code + '-${editionOf()}.js')`;
        }
        return `export default (code) => ({ ${TRANSLATED.map((code) => `${code}: () => import('virtual:messages/${code}')`).join()} })[code]()`;
      }
      const isTranslation = TRANSLATED.includes(name);
      this.addWatchFile(pathOf(isTranslation ? name : 'en'));
      return isTranslation ? moduleOf(name) : moduleOf('en', (each) => partOf(each) === name);
    },
    generateBundle() {
      const edition = editionOf();
      for (const code of isApart ? TRANSLATED : []) {
        this.emitFile({
          type: 'asset',
          fileName: `assets/messages-${code}-${edition}.js`,
          source: moduleOf(code),
        });
      }
    },
    // What index.html shows before any script has come, and what it needs to ask for a translation early.
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const texts = new Map([
          ...textsOf('en'),
          ['languages', TRANSLATED.join('|')],
          ['edition', isApart ? editionOf() : ''],
        ]);
        return html.replace(/\{\{([\w.]+)\}\}/g, (_, id: string) => {
          const text = texts.get(id);
          if (text === undefined) throw new Error(`index.html asks for ${id}, which the catalogue lacks`);
          return text.replace(/["&<]/g, (character) => `&#${character.charCodeAt(0)};`);
        });
      },
    },
  };
}
