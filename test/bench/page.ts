// Measures the built site in Chromium. Name parts to run only those: loading fetching drawing heap worker.
// For a short, rough run: RUNS=5 npm run bench:page -- loading drawing
import { browser } from './browser.ts';
import { measureFetching, measureLoading } from './loading.ts';
import { measureDrawing, measureHeap } from './playing.ts';
import { printTable } from './report.ts';
import { BASELINE, serveSites } from './sites.ts';
import { measureWorker } from './worker.ts';

const PARTS = {
  loading: measureLoading,
  fetching: measureFetching,
  drawing: measureDrawing,
  heap: measureHeap,
  worker: measureWorker,
};

const sites = await serveSites();
const rows = [];
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    console.error(`Measuring ${name}…`);
    rows.push(...(await PARTS[name](sites)));
  }
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
printTable(['Figure', 'Now', `Commit ${BASELINE}`, 'Ratio', 'Guard'], rows);
