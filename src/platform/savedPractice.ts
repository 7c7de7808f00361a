import type { Result } from '../game/match.ts';
export function noteWord(_: Result, _language: string, _listId: string | null): void {}
