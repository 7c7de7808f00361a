// One player sets the secret and another guesses it, at one keyboard.
import * as v from 'valibot';
import { message } from '../../messages/message.ts';
import { viewOf, type Session } from '../session.ts';
import type { ModeRules } from './mode.ts';

export const twoPlayers: ModeRules<{ readonly kind: 'twoPlayers' }> = {
  schema: v.object({ kind: v.literal('twoPlayers') }),
  // A secret can still be sent until its first guess.
  show: ({ session }, _, { stage, controls }) =>
    stage === 1 && session.game.moves.length === 0
      ? { controls: [...controls, 'copyLink'], banner: message('way.sendIt') }
      : {},
  where: (_, session) => message('continue.round', { status: viewOf(session).status ?? '' }),
};

export function isFirstScreen({ mode, game }: Session): boolean {
  return mode.kind === 'twoPlayers' && game.secret === null;
}
