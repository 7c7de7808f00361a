import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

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
      // Every language is kept, since a file left for later may be gone from the host by then.
      globIgnores: ['hushword.html'],
      // Otherwise the worker would have a module loader too, from a package that licences.txt doesn't know of.
      inlineWorkboxRuntime: true,
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      // A new version waits until every tab is closed, or the only one asks for it, so no round loses the files it was started with.
      skipWaiting: false,
    },
  });
}
