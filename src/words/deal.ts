// Several of the computer's words at once, for a match.
import type { Entry } from '../game/game.ts';
import { shuffled, type Random } from '../game/random.ts';
import { refusalOf } from '../game/stages.ts';
import { message, type Message } from '../messages/message.ts';
import { LEVELS } from './levels.ts';
import type { PickRequest } from './pick.ts';
import type { PoolWord } from './pool.ts';

export interface DealtWords {
  readonly entries: readonly Entry[];
  /** The words not to pick next time, oldest first. */
  readonly used: readonly string[];
  /** Says so if some are not of the level or category asked for. */
  readonly widened: Message | null;
}

/** The unused words nearest to the request, then those used longest ago. Fewer only if the rules can play no more. */
export function dealWords(
  pool: readonly PoolWord[],
  { options, level, category }: PickRequest,
  count: number,
  used: readonly string[],
  random: Random,
): DealtWords {
  const turns = new Map(used.map((word, turn) => [word, turn]));
  const turnOf = ({ word }: PoolWord): number => turns.get(word) ?? -1;
  // Another category is further off than any other level.
  const distanceOf = (word: PoolWord): number =>
    (category === '' || word.category === category ? 0 : LEVELS.length) +
    Math.abs(LEVELS.indexOf(word.level) - LEVELS.indexOf(level));
  const playable = pool.filter(({ word }) => refusalOf(word, options) === null);
  const chosen = shuffled(playable, random)
    .sort((a, b) => turnOf(a) - turnOf(b) || distanceOf(a) - distanceOf(b))
    .slice(0, count);
  const words = chosen.map(({ word }) => word);
  const others = chosen.filter((word) => distanceOf(word) > 0).length;
  return {
    entries: shuffled(chosen, random).map(({ word, clue }) => ({ word, clue })),
    used: [...used.filter((word) => !words.includes(word)), ...words],
    widened: others > 0 ? message('match.widened', { count: others }) : null,
  };
}
