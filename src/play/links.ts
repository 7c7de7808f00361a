// Links: making them, and what opening one does.
import { startWith } from '../game/clue.ts';
import { matchAlone, nextGame } from '../game/match.ts';
import { tidy } from '../game/text.ts';
import type { Shared } from '../links/invitation.ts';
import type { ActionOf } from './actions.ts';
import type { InMatch } from './modes/inMatch.ts';
import { received } from './modes/rally.ts';
import { replacing } from './questions.ts';
import { resume } from './resuming.ts';
import {
  step,
  withGame,
  sceneOf,
  withoutNotices,
  withSession,
  type Session,
  type State,
  type Step,
} from './state.ts';

/** A clue that has gone out in a link stays with that secret. */
export function withDraft(state: State, draft: string): State {
  const {
    linked,
    session: { game },
  } = state;
  const clue = linked && (linked.secret === tidy(draft) ? linked.clue : null);
  return withGame({ ...state, draft }, linked && clue !== game.clue ? { ...game, clue } : game);
}

/** A match's whole list, as a link would carry it. */
export function sharedOf(state: State, { match: { cluesShown, entries }, name, isSpoken }: InMatch): Shared {
  const { options } = state.session.game;
  return {
    options,
    cluesShown,
    name: name ?? '',
    entries: entries ?? [],
    scene: sceneOf(state),
    ...(isSpoken && { isSpoken }),
  };
}

/** A link that was opened before goes back to where it stood. */
export function openLink(before: State, action: ActionOf<'linkOpened'>): Step {
  const { link, saved } = action;
  const state = withoutNotices(before, 'link');
  if (link === state.session.link) return step(state);
  return replacing(state, action, 'ask.cause.link', () => {
    const opened = saved
      ? resume(state, saved)
      : step(withSession(state, sessionFrom(action, state.settings.name)));
    return step(opened.state, { kind: 'closeDialogs' }, ...opened.effects);
  });
}

function sessionFrom({ shared, link, time }: ActionOf<'linkOpened'>, ownName: string): Session {
  const { options, cluesShown, name, entries, scene, isSpoken } = shared;
  const [first] = entries;
  const from = { link, ...(scene && { scene }) };
  if (name === null && first) {
    const [mode, message] = received(shared.rally, ownName);
    return { ...from, game: { ...startWith(first, options, cluesShown), message }, mode };
  }
  const match = matchAlone(entries, cluesShown);
  const mode: InMatch = {
    kind: 'inMatch',
    match,
    name: name || null,
    attempt: time,
    ...(isSpoken && { isSpoken }),
  };
  return { ...from, game: nextGame(match, options), mode };
}
