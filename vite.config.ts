import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  publicDir: 'src/public',
  build: { outDir: 'dist/site' },
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/seed.ts'], testTimeout: 30_000 },
});
