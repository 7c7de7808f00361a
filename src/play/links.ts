// Links: making them, and what opening one does.
import { startWith } from '../game/clue.ts';
import { matchOfList } from '../game/match.ts';
import { refusalOf } from '../game/stages.ts';
import { tidy } from '../game/text.ts';
import type { Shared } from '../links/link.ts';
import type { ActionOf } from './actions.ts';
import { matchSession, type InMatch } from './modes/inMatch.ts';
import { replacing } from './questions.ts';
import { resume } from './resuming.ts';
import { step, withGame, withMessage, withSession, type Session, type State, type Step } from './state.ts';

/** A match needs a name for each player, but that of a player alone is never shown. */
const ALONE = ['1'];

export function copySecretLink(state: State): Step {
  const { options, clue } = state.session.game;
  const refusal = refusalOf(state.draft, options);
  if (refusal !== null) return step(withMessage(state, refusal));
  const entries = [{ word: tidy(state.draft), ...(clue && { clue: clue.text }) }];
  return step(
    { ...state, linked: clue && { secret: tidy(state.draft), clue } },
    {
      kind: 'copyLink',
      shared: { options, cluesShown: clue?.shown ?? true, name: null, entries },
    },
  );
}

/** A clue that has gone out in a link stays with that secret. */
export function withDraft(state: State, draft: string): State {
  const {
    linked,
    session: { game },
  } = state;
  const clue = linked && (linked.secret === tidy(draft) ? linked.clue : null);
  return withGame({ ...state, draft }, linked && clue !== game.clue ? { ...game, clue } : game);
}

export function shareMatch(state: State, { match: { cluesShown, entries }, name }: InMatch): Step {
  const shared = {
    options: state.session.game.options,
    cluesShown,
    name: name ?? '',
    entries: entries ?? [],
  };
  return step(state, { kind: 'showLink', shared });
}

/** A link that was opened before goes back to where it stood. */
export function openLink(state: State, action: ActionOf<'linkOpened'>): Step {
  const { shared, link, saved } = action;
  if (link === state.session.link) return step(state);
  return replacing(state, action, 'ask.cause.link', () => {
    const opened = saved ? resume(state, saved) : step(withSession(state, sessionFrom(shared, link)));
    return step(opened.state, { kind: 'closeDialogs' }, ...opened.effects);
  });
}

function sessionFrom({ options, cluesShown, name, entries }: Shared, link: string): Session {
  const [first] = entries;
  return name === null && first
    ? { game: startWith(first, options, cluesShown), mode: { kind: 'twoPlayers' }, link }
    : matchSession(matchOfList(ALONE, entries, cluesShown), options, name || null, link);
}
