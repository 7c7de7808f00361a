// The whole game as one file that runs from a disk: `vite build --mode single`, after the site.
import { cpSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { addPolicy, P5_SPINNER } from './policy.ts';
import { mustReplace } from './replace.ts';

const NAME = 'hushword.html';
const MOST_BYTES = 3_000_000;
/** Filled in when a site hands the file out. The policy's hashes don't cover it. */
const HOME = '<meta name="home" content="">';

const IN_ONE_PIECE = { output: { codeSplitting: false } };

const SETTINGS: UserConfig = {
  base: '/',
  publicDir: false,
  // A page on a disk may not start a module as a worker.
  worker: { format: 'iife', rolldownOptions: IN_ONE_PIECE },
  css: {
    postcss: {
      plugins: [
        {
          postcssPlugin: 'woff2-only',
          Once: (root) =>
            void root.walkDecls('src', (source) => {
              source.value = source.value.replace(/,\s*url\([^)]*\.woff\)[^,]*/, '');
            }),
        },
      ],
    },
  },
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    assetsInlineLimit: (path) => path.endsWith('.woff2'),
    chunkSizeWarningLimit: MOST_BYTES / 1000,
    reportCompressedSize: false,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: IN_ONE_PIECE,
  },
};

export function singleFilePlugin(): Plugin {
  return {
    name: 'single-file',
    config: () => SETTINGS,
    transform: {
      order: 'pre',
      filter: { id: /src\/platform\//, code: 'new Worker(new URL(' },
      handler: startPacked,
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const source = joinFiles(bundle, readFileSync(P5_SPINNER, 'utf8'));
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: 'asset', fileName: NAME, source });
      },
    },
    writeBundle: () => cpSync(`dist/${NAME}`, `dist/site/${NAME}`),
  };
}

/** Makes a module start its worker from the packed copy. */
function startPacked(code: string): string {
  const [start = '', path] = /new Worker\(new URL\(['"](.*?)['"].*?\}\)/.exec(code) ?? [];
  if (!path) throw new Error('The build found a worker that it cannot pack');
  return `import workerPath from '${path}?worker&url';
import { packedWorker } from './packed.ts';
${code.replace(start, 'packedWorker(workerPath)')}`;
}

/** The page, with its styles and script inside it, and every other file packed for src/platform/packed.ts. */
export function joinFiles(bundle: Rolldown.OutputBundle, p5Source: string): string {
  const page = bundle['index.html'];
  const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
  if (page?.type !== 'asset' || entry?.type !== 'chunk') {
    throw new Error('The build has no page or no script');
  }

  let html = inlineStyles(String(page.source), bundle);
  html = mustReplace(html, /<script type="module".*?<\/script>|<link rel="[\w-]*icon".*?>/g, () => '');
  html = mustReplace(html, /<title>/, (title) => HOME + title);
  // Either text would change where the browser thinks that the script ends.
  const script = entry.code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  html = addPolicy(html, p5Source, script);

  const packed = Object.values(bundle)
    .filter((file) => file !== page && file !== entry)
    .map((file) => pack(file.fileName, file.type === 'chunk' ? file.code : file.source));
  html = mustReplace(html, /<\/body>/, (end) =>
    [...packed, `<script type="module">${script}</script>`, end].join('\n'),
  );

  const bytes = Buffer.byteLength(html);
  if (bytes > MOST_BYTES) throw new Error(`${NAME} has ${bytes} bytes, and may have ${MOST_BYTES}`);
  return html;
}

function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return mustReplace(html, /<link rel="stylesheet"[^>]*href="\/(.*?)">/g, (_, path) => {
    const styles = bundle[path];
    if (styles?.type !== 'asset') throw new Error(`The build has no stylesheet ${path}`);
    delete bundle[path];
    return `<style>${String(styles.source).trim()}</style>`;
  });
}

function pack(name: string, contents: string | Uint8Array): string {
  return `<script type="text/plain" id="/${name}">${deflateRawSync(contents).toString('base64')}</script>`;
}
