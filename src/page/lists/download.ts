import type { Entry } from '../../game/index.ts';
import { element } from '../dom.ts';

export async function downloadList(name: string, entries: readonly Entry[]): Promise<void> {
  const { makeCsv } = await import('../../lists/csv.ts');
  const href = URL.createObjectURL(new Blob([makeCsv(entries)], { type: 'text/csv' }));
  element('a', { href, download: `${name}.csv` }).click();
  // The download has to start before the address stops working.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
