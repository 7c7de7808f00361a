// Carries out what `update` asks of the world. Whatever comes of it goes back as an action.
import type { Shared } from '../links/link.ts';
import { message } from '../messages/message.ts';
import type { Effect } from '../play/actions.ts';
import { copy, offerToShare } from '../platform/clipboard.ts';
import { findSaves, loadSaved, saveSession, takeOver } from '../platform/savedSessions.ts';
import { saveSettings } from '../platform/savedSettings.ts';
import { speak } from '../platform/speech.ts';
import { reportOutOfDate } from '../platform/storage.ts';
import { think } from '../platform/thinking.ts';
import { closeDialogs } from './dialogs/dialog.ts';
import { dialogsPart, linksPart, vettingPart, wordsPart } from './parts.ts';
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
    case 'vet': {
      const { turn, text, language } = effect;
      return dispatch({
        type: 'vetted',
        turn,
        text,
        objection: (await vettingPart()).objection(text, language),
      });
    }
    case 'wait':
      await pause(effect.milliseconds);
      return dispatch(effect.action);
    case 'pick':
      return dispatch({ type: 'picked', turn: effect.turn, pick: (await wordsPart()).pickFor(effect.wish) });
    case 'record':
      return (await wordsPart()).recordRound(effect.view);
    case 'copyLink':
      return copyLink(store, effect.shared);
    case 'showLink':
      return (await dialogsPart()).openShare(store, effect.shared);
    case 'shareResult':
      return shareResult(store, (await linksPart()).makeResult(effect.view, say, effect.guesser));
    case 'saveList':
      return (await dialogsPart()).saveSharedList(store, effect.shared);
    case 'playInTeams':
      return (await dialogsPart()).playSharedInTeams(store, effect.shared);
    case 'noteWord':
      return (await dialogsPart()).noteWord(effect.result, effect.language, effect.listId);
    case 'speak':
      return speak(effect.text, effect.language);
    case 'closeDialogs':
      return closeDialogs();
  }
}

async function copyLink(store: Store, shared: Shared): Promise<void> {
  const { url, warnings } = (await linksPart()).linkTo(shared);
  if (url === null || !(await copy(url))) return (await dialogsPart()).openShare(store, shared);
  const [warning] = warnings;
  const copied = warning ? message('link.copiedWithWarning', { warning }) : message('link.copied');
  store.dispatch({ type: 'notify', message: copied, until: 'stage' });
}

async function shareResult(store: Store, result: string): Promise<void> {
  if (await offerToShare(result)) return;
  if (await copy(result)) {
    store.dispatch({ type: 'notify', message: message('result.copied'), until: 'stage' });
  } else (await dialogsPart()).openResult(result);
}
