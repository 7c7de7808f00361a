import { defineConfig } from 'vitest/config';
import { dictionaryPlugin } from './src/build/dictionary.ts';
import { licencesPlugin } from './src/build/licences.ts';
import { messagesPlugin } from './src/build/messages.ts';
import { offlinePlugins } from './src/build/offline.ts';
import { policyPlugin } from './src/build/policy.ts';
import { previewPlugin } from './src/build/preview.ts';
import { sharedCodePlugin } from './src/build/sharedCode.ts';
import { singleFilePlugin } from './src/build/singleFile.ts';

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: 'src/public',
  plugins: [
    dictionaryPlugin(),
    messagesPlugin(mode === 'single'),
    licencesPlugin(true),
    mode === 'single'
      ? singleFilePlugin()
      : [previewPlugin(), sharedCodePlugin(), policyPlugin(), offlinePlugins()],
  ],
  worker: { format: 'es', plugins: () => [dictionaryPlugin(), licencesPlugin(false)] },
  build: {
    outDir: 'dist/site',
    // test/floor checks scripts and styles against the oldest browsers that are supported.
    target: 'es2022',
    cssTarget: ['chrome110', 'firefox125', 'safari15.4', 'ios15.4'],
    // p5 is the largest chunk, in kB.
    chunkSizeWarningLimit: 700,
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed.ts'],
    // The pure modules keep no state that matters, so the test files can share a process.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    coverage: { include: ['src/{play,game,messages,lists,links,solver,words,canvas/layout}/**'] },
  },
}));
