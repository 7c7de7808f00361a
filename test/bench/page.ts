// Measures the built site in Chromium. Name parts to run only those: loading drawing heap worker.
import { serve } from '../browser/serve.ts';
import { browser } from './browser.ts';
import { measureLoading } from './loading.ts';
import { measureDrawing, measureHeap } from './playing.ts';
import { printTable } from './report.ts';
import { measureWorker } from './worker.ts';

const PARTS = { loading: measureLoading, drawing: measureDrawing, heap: measureHeap, worker: measureWorker };

const site = await serve();
const rows = [];
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    console.error(`Measuring ${name}…`);
    rows.push(...(await PARTS[name](site.url)));
  }
} finally {
  await browser.close();
  site.close();
}
printTable(['Figure', 'Hushword', 'Stock p5 / friendly errors off / p5.min.js', 'Aim'], rows);
