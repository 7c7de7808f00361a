import type { Store } from '../store.ts';
export function showFinale(_: Store): void {}
