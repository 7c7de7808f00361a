import { defineConfig } from '@playwright/test';
import { chromiumPath } from './browsers.ts';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: chromiumPath() }, actionTimeout: 15_000 },
});
