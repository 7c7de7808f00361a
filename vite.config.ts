import { defineConfig } from 'vitest/config';
import { dictionaryPlugin } from './src/build/dictionary.ts';
import { htmlPlugin } from './src/build/html.ts';
import { licencesPlugin } from './src/build/licences.ts';
import { messagesPlugin } from './src/build/messages.ts';
import { singleFilePlugin } from './src/build/singleFile.ts';
import { chunksPlugin, offlinePlugins } from './src/build/site.ts';

export default defineConfig(({ mode }) => ({
  base: './',
  publicDir: 'src/public',
  plugins: [
    dictionaryPlugin(),
    messagesPlugin(mode === 'single'),
    licencesPlugin(true),
    mode === 'single' ? singleFilePlugin() : [chunksPlugin(), htmlPlugin(), offlinePlugins()],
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
    maxWorkers: '100%',
    // Only a test that hangs should reach this, even on a busy machine.
    testTimeout: 600_000,
    coverage: { include: ['src/{play,game,messages,modes,classroom,canvas/layout}/**/*.ts'] },
  },
}));
