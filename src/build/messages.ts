// Compiles the catalogue while the site is built, so that the page needs no parser for it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

const ENGLISH = fileURLToPath(new URL('../messages/en.json', import.meta.url));

/** These come with the dialogs. The rest come with the first screen. */
const FOR_DIALOGS = /^(dialog|list)\./;

const MODULES = new Map<string, (id: string) => boolean>([
  ['\0virtual:messages/first', (id) => !FOR_DIALOGS.test(id)],
  ['\0virtual:messages/dialogs', (id) => FOR_DIALOGS.test(id)],
]);

function textsIn(path: string): [id: string, text: string][] {
  const all = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>);
  return all.filter(([id]) => !id.startsWith('@'));
}

export function messagesPlugin(): Plugin {
  return {
    name: 'messages',
    resolveId: (id) => (MODULES.has(`\0${id}`) ? `\0${id}` : null),
    load(id) {
      const belongs = MODULES.get(id);
      if (!belongs) return null;
      this.addWatchFile(ENGLISH);
      const patterns = textsIn(ENGLISH).flatMap(([name, text]) =>
        belongs(name) ? [[name, compile(text)]] : [],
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
