// Carries out what `update` asks of the world. Whatever comes of it goes back as an action.
import type { Shared } from '../links/invitation.ts';
import { message } from '../messages/message.ts';
import type { Effect } from '../play/actions.ts';
import { dailyLink } from '../play/modes/daily.ts';
import { copy, offerToShare } from '../platform/clipboard.ts';
import { findSaves, loadSaved, savedFor, saveSession, takeOver } from '../platform/savedSessions.ts';
import { saveSettings } from '../platform/savedSettings.ts';
import { reportOutOfDate } from '../platform/storage.ts';
import { think } from '../platform/thinking.ts';
import { dialogsPart, openDialog } from './opening.ts';
import { linksPart, speechPart, wordsPart } from './parts.ts';
import { say } from './say.ts';
import type { Store } from './store.ts';

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function perform(effect: Effect, store: Store): Promise<void> {
  const { dispatch } = store;
  switch (effect.kind) {
    case 'save':
      return saveSession(effect.session, effect.isKept);
    case 'saveSettings':
      return saveSettings(effect.change);
    case 'findSaves':
      reportOutOfDate();
      // The field comes first.
      await pause(0);
      return dispatch({ type: 'foundSaves', saves: findSaves() });
    case 'load':
      return dispatch({ type: 'resume', saved: loadSaved(effect.id) });
    case 'takeOver':
      return takeOver(effect.id);
    case 'think':
      return dispatch({
        type: 'thought',
        turn: effect.turn,
        thought: await think(effect.view),
      });
    case 'openDaily': {
      const { language } = effect;
      const today = await (await wordsPart()).dailyFor(language);
      if (!today) return dispatch({ type: 'notify', message: message('pick.noWords'), until: 'stage' });
      return dispatch({
        type: 'dailyOpened',
        language,
        ...today,
        saved: savedFor(dailyLink(language, today.day)),
      });
    }
    case 'wait':
      await pause(effect.milliseconds);
      return dispatch(effect.action);
    case 'pick':
      return dispatch({
        type: 'picked',
        turn: effect.turn,
        pick: await (await wordsPart()).pickFor(effect.request),
      });
    case 'record':
      return dispatch({
        type: 'recorded',
        record: (await wordsPart()).recordRound(effect.view, effect.day, effect.isNew),
      });
    case 'copyLink':
      return copyLink(store, effect.shared);
    case 'showLink':
      return (await dialogsPart()).openShare(store, effect.shared);
    case 'shareResult': {
      const { view, guesser, day } = effect;
      const result = linksPart().then(({ makeResult, dailyAddress }) =>
        makeResult(view, say, guesser, day === null ? undefined : { day, url: dailyAddress(view.language) }),
      );
      return shareResult(store, result);
    }
    case 'saveList':
      return (await dialogsPart()).saveSharedList(store, effect.shared);
    case 'playInTeams':
      return (await dialogsPart()).playSharedInTeams(store, effect.shared);
    case 'noteWord':
      return (await dialogsPart()).noteWord(effect.result, effect.language, effect.listId);
    case 'speak':
      return (await speechPart()).speak(effect.text, effect.language);
    case 'open':
      return openDialog(store, effect.dialog);
    case 'fillScreen':
      return document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    case 'closeDialogs':
      return document.querySelector('dialog') ? (await dialogsPart()).closeDialogs() : undefined;
  }
}

async function copyLink(store: Store, shared: Shared): Promise<void> {
  const link = linksPart().then(({ linkTo }) => linkTo(shared));
  // With no link, neither a share nor a copy happens, and the dialog says why.
  const address = link.then(({ url }) => url ?? Promise.reject(new Error()));
  const isShared = await offerToShare(address);
  const isCopied = !isShared && (await copy(address));
  const [warning] = (await link).warnings;
  if (isShared) return warning && store.dispatch({ type: 'notify', message: warning, until: 'stage' });
  if (!isCopied) return (await dialogsPart()).openShare(store, shared);
  const copied = warning ? message('link.copiedWithWarning', { warning }) : message('link.copied');
  store.dispatch({ type: 'notify', message: copied, until: 'stage' });
}

async function shareResult(store: Store, result: Promise<string>): Promise<void> {
  if (await offerToShare(result)) return;
  if (await copy(result)) {
    store.dispatch({ type: 'notify', message: message('result.copied'), until: 'stage' });
  } else (await dialogsPart()).openResult(await result);
}
