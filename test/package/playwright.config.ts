import { defineConfig } from '@playwright/test';

// No browser is used here: only the runner, for its fixtures and its patience with installs.
export default defineConfig({
  outputDir: '../../test-results',
  testMatch: '*.spec.ts',
  reporter: 'list',
  workers: 1,
  timeout: 600_000,
});
