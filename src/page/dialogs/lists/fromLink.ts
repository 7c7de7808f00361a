import type { Entry } from '../../../game/game.ts';
import type { Shared } from '../../../links/link.ts';
import type { Store } from '../../store.ts';
export function saveSharedList(_: Store, _s: Shared): void {}
export function playSharedInTeams(_: Store, _s: Shared): void {}
