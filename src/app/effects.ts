// Carries out what `update` asks of the world. Whatever comes of it goes back as an action.
import type { Shared } from '../links/invitation.ts';
import { message } from '../messages/message.ts';
import { copy, offerToShare } from '../platform/clipboard.ts';
import { loadPart } from '../platform/loadPart.ts';
import { takeNewVersion } from '../platform/offline.ts';
import { think } from '../platform/thinking.ts';
import type { Dispatch, Effect } from '../play/actions.ts';
import { noteSending } from '../saves/sentLinks.ts';
import type { Sessions } from '../saves/sessions.ts';
import { saveSettings } from '../saves/settings.ts';
import type { Saves } from '../saves/storage.ts';
import type { Extras } from './extras.ts';
import { sayWord } from './speech.ts';

export interface Outside {
  readonly saves: Saves;
  readonly sessions: Sessions;
  /** Fetches them at their first use, and again at the next if that failed. */
  readonly extras: () => Promise<Extras>;
}

const tunesPart = loadPart(() => import('./tunes.ts'));

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function perform(
  effect: Effect,
  dispatch: Dispatch,
  { saves, sessions, extras }: Outside,
): Promise<void> {
  switch (effect.kind) {
    case 'save':
      return sessions.save(effect.session, effect.isKept, location.search);
    case 'saveSettings':
      return void saveSettings(saves, effect.change);
    case 'findSaves':
      // The field comes first.
      await pause(0);
      return dispatch({ type: 'foundSaves', saves: sessions.find() });
    case 'load':
      return dispatch({ type: 'resume', saved: sessions.load(effect.id) });
    case 'takeOver':
      return sessions.takeOver(effect.id);
    case 'think':
      return dispatch({ type: 'thought', turn: effect.turn, thought: await think(effect.view) });
    case 'wait':
      await pause(effect.milliseconds);
      return dispatch(effect.action);
    case 'speak':
      return sayWord(effect, dispatch);
    case 'sound':
      // The screen has said it all, so a sound that can't be fetched or played is no loss.
      return tunesPart()
        .then(({ play }) => play(effect.sounds))
        .catch(() => undefined);
    case 'takeNewVersion':
      if (await takeNewVersion()) return;
      return dispatch({ type: 'notify', message: message('offline.otherTabs'), until: 'stage' });
    case 'fillScreen':
      return document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    case 'copyLink':
      return copyLink(noteSending(saves, effect.shared), dispatch, extras());
    case 'shareResult':
      return shareResult(
        extras().then((loaded) => loaded.resultOf(effect)),
        dispatch,
      );
    default:
      return (await extras()).perform(effect);
  }
}

async function copyLink(shared: Shared, dispatch: Dispatch, extras: Promise<Extras>): Promise<void> {
  const link = extras.then((loaded) => loaded.linkTo(shared));
  // With no link, neither a share nor a copy happens, and the dialog says why.
  const address = link.then(({ url }) => url ?? Promise.reject(new Error()));
  const isShared = await offerToShare(address);
  const isCopied = !isShared && (await copy(address));
  const [warning] = (await link).warnings;
  if (isShared) return warning && dispatch({ type: 'notify', message: warning, until: 'stage' });
  if (!isCopied) return (await extras).dialogs.share(shared);
  const copied = warning ? message('link.copiedWithWarning', { warning }) : message('link.copied');
  dispatch({ type: 'notify', message: copied, until: 'stage' });
}

async function shareResult(result: Promise<string>, dispatch: Dispatch): Promise<void> {
  if (await offerToShare(result)) return;
  if (await copy(result)) dispatch({ type: 'notify', message: message('result.copied'), until: 'stage' });
  else dispatch({ type: 'show', dialog: { name: 'result', text: await result } });
}
