// How the site is split into files, and kept for offline use.
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The page starts with one script and one stylesheet. Each part that loads on demand brings its own. */
export function chunksPlugin(): Plugin {
  return {
    name: 'chunks',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: { output: { chunkFileNames: nameChunk } },
        modulePreload: {
          polyfill: false,
          // Only pieces of the first script are preloaded: WebKit never asks again for a part whose preload failed.
          resolveDependencies: (_, scripts, { hostType }) => (hostType === 'html' ? scripts : []),
        },
      },
    }),
  };
}

/** Every feature has a page.ts, and every language two <code>.txt, so the folder goes into the name. */
function nameChunk({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const [, feature] = /\/(modes\/\w+|classroom)\/page\.ts$/.exec(facadeModuleId ?? '') ?? [];
  if (feature) return `assets/${feature.replace('modes/', '')}-[hash].js`;
  const [, folder] = /\/(lists|schedules)\/\w+\.txt\?raw$/.exec(facadeModuleId ?? '') ?? [];
  if (!folder) return 'assets/[name]-[hash].js';
  return `assets/${folder === 'lists' ? 'words' : 'days'}-[name]-[hash].js`;
}

/** The service worker that keeps the whole site, and the manifest that lets it be installed. */
export function offlinePlugins(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Hushword',
      short_name: 'Hushword',
      description: 'Hide a word, guess a word.',
      display: 'standalone',
      background_color: '#fbf7ec',
      theme_color: '#f1ead7',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,txt}'],
      // All else is kept, in every language, because an update removes the old files from the host.
      globIgnores: ['hushword.html'],
      // Without this, Workbox adds a module loader that licences.txt doesn't list.
      inlineWorkboxRuntime: true,
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      // A new version waits until all tabs close or the only tab asks for it, so a round never loses its files.
      skipWaiting: false,
    },
  });
}
