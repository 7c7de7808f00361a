// Starts the matches that follow from one that has ended.
import { dataIn } from '../../play/mode.ts';
import { nextOptions } from '../../play/session.ts';
import type { Store } from '../../play/store.ts';
import { makePractice } from './match.ts';
import { startMatch, TEAMS } from './mode.ts';
import { findMatch, hasSpelling, listLetters } from './rounds.ts';
import { rematch } from './setup.ts';

export function connectTeams(store: Store): void {
  store.addMode(TEAMS);
  // Whatever keeps the saved lists starts their rematches.
  store.on('rematch', () => dataIn(store.state.session, TEAMS)?.listId || rematch(store, null));
  store.on('playHard', () => {
    const { session } = store.state;
    const data = findMatch(session);
    if (!data) return;
    const { match, name, task, isSpoken, spokenWords } = data;
    const letters = hasSpelling(data) ? listLetters(data, session.game.options.language) : undefined;
    const plan = { match: makePractice(match), name, task, isSpoken, spokenWords, letters };
    store.dispatch(startMatch(store.state, plan, nextOptions(session), 'practice'));
  });
}
