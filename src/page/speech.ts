// The browser's speech.
import { findLanguage } from '../game/letters/languages.ts';

/** Until the player has pressed something, most browsers refuse to speak. iOS stays silent, and raises no event. */
export type Spoken = 'done' | 'refused' | 'silent' | 'failed';

/** How long a word may take to start, in milliseconds. */
const START_LIMIT = 2000;

/** A little slower than talk, and slow enough to tell each sound. */
const RATES = { usual: 0.85, slow: 0.55 };

/** Leaves out the voices that are marked as sending the text away. Android can't tell which those are. */
const voices = (): SpeechSynthesisVoice[] =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** Voices load late, or not at all. */
export function watchVoices(listener: (languages: string[]) => void): void {
  const report = (): void =>
    listener([...new Set(voices().flatMap(({ lang }) => languageOfTag(lang) ?? []))]);
  // Safari 15 has no events here, but has its voices at once.
  window.speechSynthesis?.addEventListener?.('voiceschanged', report);
  report();
}

/** A word that is cut off counts as failed, because WebKit reports every failure as `canceled`. */
export async function speak(text: string, language: string, isSlow: boolean): Promise<Spoken> {
  const rate = isSlow ? RATES.slow : RATES.usual;
  const voice = chooseVoice(voices(), language, navigator.languages);
  if (!voice) return 'failed';
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve('silent'), START_LIMIT);
    utterance.addEventListener('start', () => clearTimeout(timer));
    utterance.addEventListener('end', () => resolve('done'));
    utterance.addEventListener('error', ({ error }) =>
      resolve(error === 'not-allowed' ? 'refused' : 'failed'),
    );
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

/** Settles at the next click or key, once the page has dealt with it. */
export function nextPress(): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const heard = (): void => {
      listening.abort();
      resolve();
    };
    for (const type of ['click', 'keydown']) addEventListener(type, heard, { signal: listening.signal });
  });
}

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'default'>;

/** Apple's novelty and Eloquence voices, which no child could spell from. A name may be translated, but not a URI. */
const ODD_VOICE =
  /(^|\.)(eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|Hysterical|Jacques|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)($|\.| \()/;

/** Android writes `en_US`, and Firefox there `eng-US-f000`. `Intl.Locale` refuses both, but knows `eng`. */
export function languageOfTag(tag: string): string | null {
  const [code] = /^[a-z]{2,3}(?![a-z])/i.exec(tag) ?? [];
  return code ? findLanguage(new Intl.Locale(code).language) : null;
}

function regionOfTag(tag: string): string | undefined {
  return /[-_]([a-z]{2})(?![a-z\d])/i.exec(tag)?.[1]?.toUpperCase();
}

/** `preferred` is the player's own language tags, best first. */
export function chooseVoice<Own extends Voice>(
  voices: readonly Own[],
  language: string,
  preferred: readonly string[],
): Own | undefined {
  const regions = [
    ...preferred.filter((tag) => languageOfTag(tag) === language),
    ...preferred,
    new Intl.Locale(language).maximize().baseName,
  ].flatMap((tag) => regionOfTag(tag) ?? []);
  const distance = ({ lang }: Voice): number => {
    const place = regions.indexOf(regionOfTag(lang) ?? '');
    return place < 0 ? regions.length : place;
  };
  const oddness = ({ name, voiceURI }: Voice): number =>
    Number(ODD_VOICE.test(name) || ODD_VOICE.test(voiceURI));
  // Safari marks every voice as the default, so that only breaks a tie.
  return voices
    .filter(({ lang }) => languageOfTag(lang) === language)
    .sort(
      (a, b) => oddness(a) - oddness(b) || distance(a) - distance(b) || Number(b.default) - Number(a.default),
    )[0];
}
