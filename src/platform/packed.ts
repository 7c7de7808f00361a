// The files that hushword.html carries inside it, as src/build/singleFile.ts packs them.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

export function unpack(path: string): string {
  const packed = document.getElementById(path)?.textContent;
  if (!packed) throw new Error(`This file holds no ${path}`);
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}

export function packedWorker(path: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([unpack(path)], { type: 'text/javascript' })));
}
