import type { Entry } from '../../../game/game.ts';
import type { Options } from '../../../game/options.ts';
import type { Store } from '../../store.ts';
export interface HardWords {
  readonly name: string | null;
  readonly options: Options;
  readonly entries: readonly Entry[];
}
export function playHardWords(_: Store, _h: HardWords): void {}
export function saveHardWords(_: Store, _h: HardWords): void {}
