// Carries out what the panel at a match's end asks for.
import { hardWordsOf, practiceOf } from '../game/practice.ts';
import {
  NO_HAND_IN,
  updateHandIn,
  type HandIn,
  type HandInAction,
  type HandInEffect,
} from '../homework/handIn.ts';
import { linkWith } from '../links/address.ts';
import { homeworkOf, makeHomework } from '../links/homework.ts';
import { causeOf, message } from '../messages/message.ts';
import { createStore, type Store } from '../platform/store.ts';
import { asHeard, endedMatchOf } from '../play/modes/matchMode.ts';
import { nextOptionsOf } from '../play/session.ts';
import { saveHardWords } from './hardWords.ts';
import type { World } from './world.ts';

export function startHandIn(world: World): Store<HandIn, HandInAction> {
  const store = createStore<HandIn, HandInAction, HandInEffect>({
    initial: { ...NO_HAND_IN, name: world.game.state.settings.name },
    update: updateHandIn,
    perform: (effect, dispatch) => perform(effect, dispatch, world),
    failed: (error) => ({ type: 'tell', news: causeOf(error) }),
  });
  world.game.watch(({ session, settings }, before) => {
    const hasChanged = endedMatchOf(session)?.match !== endedMatchOf(before.session)?.match;
    if (hasChanged) store.dispatch({ type: 'begin', name: settings.name });
  });
  return store;
}

async function perform(
  effect: HandInEffect,
  dispatch: (action: HandInAction) => void,
  world: World,
): Promise<void> {
  const { game } = world;
  const mode = endedMatchOf(game.state.session);
  if (!mode) return;
  const { match, name, attempt = 0, isSpoken, spokenWords } = mode;
  const options = nextOptionsOf(game.state.session);
  switch (effect.kind) {
    case 'makeLink': {
      game.dispatch({ type: 'configure', change: { name: effect.name } });
      const fragment = makeHomework(homeworkOf(match, name ?? '', effect.name, attempt, mode.player));
      return dispatch({ type: 'linkMade', link: linkWith(fragment, world.site) });
    }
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
        mode: { match: practiceOf(match), name, ...spoken, ...(mode.isClass && { isClass: true }) },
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
