// What opening a link to a secret or a list does.
import { startWith } from '../game/clue.ts';
import { matchAlone } from '../game/match.ts';
import { message } from '../messages/message.ts';
import type { ActionOf } from './actions.ts';
import { goOnWithHomework } from './modes/homework.ts';
import type { InMatch } from './modes/matchMode.ts';
import { nextRound } from './modes/matchRounds.ts';
import { received } from './modes/rally.ts';
import { withNotice, withoutNotices } from './notices.ts';
import type { Session } from './session.ts';
import { ending, resume, step, withSession, type Handlers } from './state.ts';

export const invitationHandlers: Handlers = {
  linkOpened(before, action) {
    const state = withoutNotices(before, 'link');
    if (action.link === state.session.link) return step(goOnWithHomework(state));
    // A link that was opened before goes back to where it stood, and homework that was ended early goes on.
    const opened = action.saved
      ? resume(state, action.saved)
      : step(withSession(state, sessionFrom(action, state.settings.name)));
    return ending(
      'ask.cause.link',
      step(goOnWithHomework(opened.state), { kind: 'closeDialogs' }, ...opened.effects),
    );
  },
  linkRefused: (state, { problem }) =>
    step(withNotice(withoutNotices(state, 'link'), message(`link.${problem}`))),
};

function sessionFrom(
  { shared, link, time, playerId, isOwn = false }: ActionOf<'linkOpened'>,
  ownName: string,
): Session {
  const { options, cluesShown, name, entries, scene, isSpoken, task } = shared;
  const [first] = entries;
  const from = { link, ...(scene && { scene }) };
  if (name === null && first) {
    const [mode, news] = received(shared, ownName, isOwn);
    return { ...from, game: { ...startWith(first, options, cluesShown), message: news }, mode };
  }
  const match = matchAlone(entries, cluesShown);
  const mode: InMatch = {
    kind: 'inMatch',
    match,
    name: name || null,
    attempt: time,
    player: { id: playerId, tryNumber: 1 },
    ...(isSpoken && { isSpoken }),
    ...(task && { task }),
  };
  return { ...from, ...nextRound(mode, options) };
}
