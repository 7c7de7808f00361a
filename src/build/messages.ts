// Compiles the catalogue while the site is built, so that the page needs no parser for it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

const ENGLISH = fileURLToPath(new URL('../messages/en.json', import.meta.url));

const PREFIX = '\0virtual:messages/';

/** By how its id starts, the part that a message is fetched with. The rest come with the first screen. */
const PARTS = {
  dialogs: /^(dialog|list|ask)\./,
  sketch: /^(notebook|figure|canvas)\./,
  words: /^(record|daily\.streak)\b/,
  links: /^(link|result)\./,
};

function partOf(id: string): string {
  return Object.entries(PARTS).find(([, start]) => start.test(id))?.[0] ?? 'first';
}

function textsIn(path: string): [id: string, text: string][] {
  const all = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>);
  return all.filter(([id]) => !id.startsWith('@'));
}

export function messagesPlugin(): Plugin {
  return {
    name: 'messages',
    resolveId: (id) => (`\0${id}`.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      this.addWatchFile(ENGLISH);
      const patterns = textsIn(ENGLISH).flatMap(([name, text]) =>
        PREFIX + partOf(name) === id ? [[name, compile(text)]] : [],
      );
      return `export default ${JSON.stringify(Object.fromEntries(patterns))}`;
    },
    // What index.html shows before any script has come.
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const texts = new Map(textsIn(ENGLISH));
        return html.replace(/\{\{([\w.]+)\}\}/g, (_, id: string) => {
          const text = texts.get(id);
          if (text === undefined) throw new Error(`index.html asks for ${id}, which the catalogue lacks`);
          return text.replace(/["&<]/g, (character) => `&#${character.charCodeAt(0)};`);
        });
      },
    },
  };
}
