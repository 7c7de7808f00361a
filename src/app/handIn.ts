// Carries out what the panel at a match's end asks for.
import { hardWordsOf, practiceOf } from '../game/practice.ts';
import {
  NO_HAND_IN,
  updateHandIn,
  type HandIn,
  type HandInAction,
  type HandInEffect,
} from '../homework/handIn.ts';
import { pileIdOf } from '../homework/matching.ts';
import { linkWith } from '../links/address.ts';
import { homeworkOf, makeHomework, type Homework } from '../links/homework.ts';
import { causeOf, message, Problem } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { asHeard, matchOf, type InMatch } from '../play/modes/matchMode.ts';
import { nextOptionsOf } from '../play/session.ts';
import type { State } from '../play/state.ts';
import { noteResults } from '../saves/classWords.ts';
import { openResultStore } from '../saves/resultBundles.ts';
import { addFragment, keepSentList, sortedResults } from '../saves/results.ts';
import { saveHardWords } from './hardWords.ts';
import type { World } from './world.ts';

export function startHandIn(world: World): Store<HandIn, HandInAction> {
  const store = createStore<HandIn, HandInAction, HandInEffect>({
    initial: NO_HAND_IN,
    update: updateHandIn,
    perform: (effect, dispatch) => perform(effect, dispatch, world),
    failed: (error) => ({ type: 'tell', news: causeOf(error) }),
  });
  const begin = ({ session, settings }: State): void => {
    const mode = matchOf(session);
    const isShared = mode?.attempt !== undefined && keptFor(world, mode).length > 0;
    store.dispatch({ type: 'begin', name: settings.name, isShared });
  };
  world.game.watch((state, before) => {
    if (state === before || matchOf(state.session)?.match !== matchOf(before.session)?.match) begin(state);
  });
  return store;
}

async function perform(
  effect: HandInEffect,
  dispatch: (action: HandInAction) => void,
  world: World,
): Promise<void> {
  const { game } = world;
  const mode = matchOf(game.state.session);
  if (!mode) return;
  const { match, name, attempt = 0, isSpoken, spokenWords, isClass, task } = mode;
  const options = nextOptionsOf(game.state.session);
  const resultOf = (pupil: string): Homework =>
    homeworkOf(match, name ?? '', pupil, attempt, mode.player, task);
  switch (effect.kind) {
    case 'makeLink': {
      game.dispatch({ type: 'configure', change: { name: effect.name } });
      const link = linkWith(makeHomework(resultOf(effect.name)), world.site);
      const isScannable = link.isScannable && world.site !== null;
      // Nothing tells the page that a code was scanned, so showing it counts.
      if (isScannable) game.dispatch({ type: 'resultSent', attempt });
      return dispatch({ type: 'linkMade', link: { ...link, isScannable } });
    }
    case 'keep': {
      const list = { name: name ?? '', options, entries: match.entries ?? [], ...(isSpoken && { isSpoken }) };
      const [{ saves }, result] = [world, resultOf(effect.name)];
      const saving = keepSentList(saves, list) ? addFragment(saves, makeHomework(result)) : 'failed';
      if (saving === 'failed') throw new Problem(message('handIn.notKept'));
      if (saving === 'added') {
        noteResults(saves, [result], sortedResults(saves, options.lives).tables, world.today());
      }
      game.dispatch({ type: 'resultSent', attempt });
      return dispatch({ type: 'kept', next: effect.next });
    }
    case 'nextPupil': {
      const [time, playerId] = [Math.floor(world.saves.now() / 1000), Math.floor(world.random() * 2 ** 32)];
      game.dispatch({ type: 'nextPupil', time, playerId });
      return game.dispatch({ type: 'notify', message: message('handIn.kept'), until: 'stage' });
    }
    case 'collect':
      return world.dialogs.sendAll({ name: name ?? '', fragments: keptFor(world, mode), offersTable: true });
    case 'done':
      return game.dispatch({ type: 'closeMatch' });
    case 'share':
    case 'copy': {
      // Safari copies and shares only straight after a press, so nothing is awaited first.
      const isShared = effect.kind === 'share' && world.offerToShare(effect.url);
      if (await world.copy(effect.url)) dispatch({ type: 'tell', news: message('dialog.share.copied') });
      else if (!(await isShared)) {
        dispatch({ type: 'tell', news: message('dialog.share.copyYourself') });
        return world.focus('dialog.send input');
      }
      return game.dispatch({ type: 'resultSent', attempt });
    }
    case 'playAgain':
      return game.dispatch({ type: 'replayList' });
    case 'playHard': {
      const spoken = spokenWords ? { spokenWords } : isSpoken && { isSpoken };
      return game.dispatch({
        type: 'startMatch',
        mode: {
          match: practiceOf(match),
          name,
          ...spoken,
          ...(isClass && { isClass }),
          ...(task && { task }),
        },
        options,
      });
    }
    case 'saveHard': {
      const entries = hardWordsOf(match).map((entry) => asHeard(mode, entry));
      const news = saveHardWords(world, { name, options, entries });
      return game.dispatch({ type: 'notify', message: news, until: 'stage' });
    }
  }
}

/** The results on this device for the list that is being played. */
function keptFor({ saves }: World, { name, match }: InMatch): string[] {
  return openResultStore(saves).read([pileIdOf(homeworkOf(match, name ?? '', '', 0))]);
}
