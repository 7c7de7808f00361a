import { defineConfig } from 'vitest/config';
import { dictionaryPlugin } from './src/build/dictionary.ts';

export default defineConfig({
  base: './',
  plugins: [dictionaryPlugin()],
  worker: { format: 'es', plugins: () => [dictionaryPlugin()] },
  publicDir: 'src/public',
  build: { outDir: 'dist/site' },
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/seed.ts'], testTimeout: 30_000 },
});
