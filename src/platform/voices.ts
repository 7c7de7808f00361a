// Which of a browser's voices should say a word. Pure, so that each browser's habits can be tested.
import { findLanguage } from '../game/languages.ts';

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
