// The interface's language: from the address, the settings or the browser.
import { findLanguage, LANGUAGES } from '../game/languages.ts';
import { causeOf, message } from '../messages/message.ts';
import { defaultSettings, type Settings } from '../play/settings.ts';
import { fetchLanguage, speakIn } from '../platform/say.ts';
import type { GameStore } from '../page/store.ts';

const wantedBy = ({ ui }: Settings): string => ui || defaultSettings(navigator.languages).language;

/** Follows the setting. Settles once the first language has come, or failed to. */
export function connectLanguage(store: GameStore): Promise<void> {
  takeFromAddress(store);
  const report = (error: unknown): void => store.dispatch({ type: 'notify', message: causeOf(error) });
  const follow = async (): Promise<void> => {
    const language = wantedBy(store.state.settings);
    if (language === store.state.ui) return;
    await fetchLanguage(language);
    if (language !== wantedBy(store.state.settings)) return;
    speakIn(language);
    store.dispatch({ type: 'translated', language });
  };
  store.watch(
    ({ settings }, before) =>
      settings !== before.settings && wantedBy(settings) !== before.ui && void follow().catch(report),
  );
  return follow().catch(report);
}

/** `?ui=es` is remembered, and taken out of the address so that it can't overrule a later choice. */
function takeFromAddress({ dispatch }: GameStore): void {
  const address = new URL(location.href);
  const given = address.searchParams.get('ui')?.slice(0, 40);
  if (given === undefined) return;
  address.searchParams.delete('ui');
  history.replaceState(null, '', address);
  const ui = findLanguage(given);
  const cause = message('options.unknownLanguage', { given, known: Object.keys(LANGUAGES).sort() });
  dispatch(
    ui
      ? { type: 'configure', change: { ui } }
      : { type: 'notify', message: message('notice.badAddress', { cause }) },
  );
}
