import type { Store } from '../../store.ts';
export function openResultLink(_: Store): void {}
export function openResults(_: Store): void {}
