// The browser's two stores. Any call may throw, where storage is blocked or full.
import type { KeyStore } from './saves.ts';

export function browserStorage(name: 'localStorage' | 'sessionStorage'): KeyStore {
  return {
    get: (key) => window[name].getItem(key),
    set: (key, text) => window[name].setItem(key, text),
    remove: (key) => window[name].removeItem(key),
    keys: () => Object.keys(window[name]),
    onChange: (listener) => addEventListener('storage', ({ key }) => listener(key)),
  };
}

let hasAsked = false;

/** Without this, a browser may clear the saves when it is short of room or the page goes unused. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => false);
  hasAsked = true;
}
