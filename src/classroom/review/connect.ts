// Notes each word of a match as it is played, and plays a pupil's hard words again when they are due.
import { message } from '../../messages/message.ts';
import { matchAlone, toEntry } from '../../modes/teams/match.ts';
import { LIST_SCENE, TEAMS } from '../../modes/teams/mode.ts';
import { beginWord, findMatch, isWordSpoken } from '../../modes/teams/rounds.ts';
import { dataIn, type Control } from '../../play/mode.ts';
import { GAME_PREFIX } from '../../play/saveFormats.ts';
import { isFirstScreen, plainSession, type Session } from '../../play/session.ts';
import type { State } from '../../play/state.ts';
import type { Store } from '../../play/store.ts';
import { DOOR } from '../homework/door.ts';
import { HOMEWORK } from '../homework/mode.ts';
import { PUPILS } from '../homework/pupils.ts';
import { LIST_PREFIX } from '../lists/saves.ts';
import { noteMatch } from '../results/matches.ts';
import type { World } from '../world.ts';
import { chooseRules, type WordNote } from './cards.ts';
import { cardKey, dueFor, findOwner, offerReview, PRACTICE_PLACE, WAITS } from './due.ts';
import { REVIEW, type InReview } from './mode.ts';
import { changeCards, forgetWord, moveOldPractice, noteWord } from './saves.ts';

/** As many as one review plays. */
const REVIEW_WORDS = 10;

export function connectReview(world: World): void {
  const { store, saves } = world;
  moveOldPractice(world);
  changeCards(saves);
  for (const prefix of [LIST_PREFIX, PUPILS.key]) {
    saves.onChange(prefix, (_, isOwn) => isOwn && changeCards(saves));
  }
  // The button counts the words that are due.
  for (const prefix of [LIST_PREFIX, PRACTICE_PLACE.key]) {
    saves.onChange(prefix, (_, isOwn) => isOwn && store.refresh());
  }
  store.addMode(REVIEW);
  store.addControls(offerInHomework);
  store.on('review', ({ pupil }) => playReview(world, pupil));
  store.on('leaveReview', () => {
    const id = dataIn(store.state.session, REVIEW)?.from;
    const session = id &&
      saves.has('device', GAME_PREFIX + id) && { ...plainSession(store.state.options), id };
    store.dispatch(session ? { type: 'open', session } : { type: 'home' });
  });
  store.watch((state, before) => state.done !== before.done && followPlay(world, state, before.session));
}

/** A name that two pupils have does not tell whose words to offer. */
function offerInHomework(store: Store): Control[] {
  const { session, isSaved } = store.state;
  const [named, namesake] = dataIn(session, DOOR)?.asked?.pupils ?? [];
  if (named && !namesake) return offerReview(store, named.id, 'secret');
  const pupil = store.screen.isEnd && isSaved && dataIn(session, HOMEWORK)?.pupil;
  return pupil ? offerReview(store, pupil.id, 'end') : [];
}

/** Plays the oldest of her due words, all in one language. */
function playReview({ store, saves, say, today }: World, pupil: number | null): void {
  const { session, options } = store.state;
  const due = dueFor(saves, pupil, today());
  const language = due[0]?.language;
  if (language === undefined || dataIn(session, REVIEW)) return;
  const cards = due.filter((card) => card.language === language).slice(0, REVIEW_WORDS);
  const { rules, entries } = chooseRules(cards.map(toEntry), language);
  const data: InReview = {
    kind: 'review',
    pupil,
    from: isFirstScreen(session) ? null : session.id,
    match: matchAlone(entries, true),
    name: say(message('review.name')),
    // Without a clue, only guessing it tells which word to spell.
    task: cards.every(({ wasMisspelt, clue }) => wasMisspelt && clue) ? 'spell' : 'both',
    spokenWords: cards.filter(({ isSpoken }) => isSpoken).map(({ word }) => word),
  };
  const first = {
    ...plainSession({ ...options, rules, language }),
    id: `review-${pupil ?? ''}`,
    scene: LIST_SCENE,
  };
  store.dispatch({ type: 'start', session: beginWord(first, data) });
}

/** A match that is loaded, or played on in another tab, has had its words noted already. */
function followPlay(world: World, { session, done }: State, before: Session): void {
  const { saves, today } = world;
  if (done?.type === 'dropWord') dropCard(world, before, done.round);
  if (!['next', 'endMatch', 'undo'].includes(done?.type ?? '')) return;
  const teams = dataIn(session, TEAMS);
  if (teams) noteMatch(saves, teams, session.game.options.language);
  const [added, undone] = [findNewWord(world, session, before), findNewWord(world, before, session)];
  if (added) noteWord(saves, added, today());
  if (undone) forgetWord(saves, undone);
}

/** It stays as a learnt word, so that an old backup can't bring it back. */
function dropCard({ store, saves, today }: World, session: Session, round: number): void {
  const { match, pupil } = dataIn(session, REVIEW) ?? {};
  const entry = match?.entries?.[round];
  const key =
    entry && cardKey({ ...entry, language: session.game.options.language, pupil: pupil ?? undefined });
  const learnt = { box: WAITS.length, day: today() };
  changeCards(saves, (cards) => cards.map((card) => (cardKey(card) === key ? { ...card, ...learnt } : card)));
  if (match?.rounds === 1) store.dispatch({ type: 'leaveReview' });
}

/** The result that `later` has and `earlier` lacks. Only one who plays a list alone has words to review. */
function findNewWord({ saves }: World, later: Session, earlier: Session): WordNote | null {
  const data = findMatch(later);
  const result = data?.match.results[findMatch(earlier)?.match.results.length ?? 0];
  if (!data || !result || data.match.players.length > 1 || dataIn(later, TEAMS)?.deal?.builtIn) return null;
  return {
    result: isWordSpoken(data, result.word) ? { ...result, isSpoken: true } : result,
    entries: data.match.entries,
    language: earlier.game.options.language,
    pupil: dataIn(later, HOMEWORK)?.pupil.id ?? dataIn(later, REVIEW)?.pupil ?? findOwner(saves) ?? undefined,
  };
}
