// The whole game as one file that runs from a disk: `vite build --mode single`, after the site.
import { cpSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { addPolicy, mustReplace, P5_SPINNER } from './html.ts';

const NAME = 'hushword.html';
const MOST_BYTES = 3_000_000;
/** A site writes its address here when the file is downloaded from it. That changes no hash in the policy. */
const HOME = '<meta name="home" content="">';

/** Matches `new Worker(new URL('path', import.meta.url), { … })`, on one line or several. */
const WORKER =
  /new Worker\(\s*new URL\(\s*['"](.*?)['"],\s*import\.meta\.url,?\s*\)(?:,\s*\{[^}]*\})?,?\s*\)/g;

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
      filter: { id: { exclude: /node_modules/ }, code: /new Worker\(\s*new URL\(/ },
      handler: packWorkers,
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

/** Rewrites a module to start each of its workers from the copy that is packed into the page. */
export function packWorkers(code: string): string {
  const paths: string[] = [];
  const rewritten = mustReplace(code, WORKER, (_, path) => {
    paths.push(path);
    return `packedWorker(workerPath${paths.length - 1})`;
  });
  const imports = paths.map((path, index) => `import workerPath${index} from '${path}?worker&url';`);
  return ["import { packedWorker } from '/src/platform/packed.ts';", ...imports, rewritten].join('\n');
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
  // A `</script` or `<!--` inside the script would make the browser end it in the wrong place.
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
