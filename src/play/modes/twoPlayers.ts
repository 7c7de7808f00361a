// One player sets the secret and another guesses it, at one keyboard.
import * as v from 'valibot';
import { message } from '../../messages/message.ts';
import { viewOf, type Session } from '../session.ts';
import type { ModeRules } from './mode.ts';

export const twoPlayers: ModeRules<{ readonly kind: 'twoPlayers' }> = {
  schema: v.object({ kind: v.literal('twoPlayers') }),
  show({ session, draft, settings: { name } }, _, { stage, controls }) {
    // A name is asked for only while there is a secret to send, which is until its first guess.
    if (stage === 0) return draft.trim() === '' ? {} : { name };
    return stage === 1 && session.game.moves.length === 0
      ? { controls: [...controls, 'copyLink'], banner: message('way.sendIt'), name }
      : {};
  },
  where: (_, session) => message('continue.round', { status: viewOf(session).status ?? '' }),
};

export function isFirstScreen({ mode, game }: Session): boolean {
  return mode.kind === 'twoPlayers' && game.secret === null;
}
