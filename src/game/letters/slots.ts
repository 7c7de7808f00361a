// Splits text into slots, the positions on the board, and decides which letters count as the same.
import { alphabetFor, findScript } from './languages.ts';
import { characters, tidy } from './text.ts';

/** One position of a secret or a guess. */
export interface Slot {
  /** What the board shows: the capital, with its accents. */
  readonly shown: string;
  /** Equal for two slots exactly when the language counts them as the same. */
  readonly identity: string;
  /** The plainest guess that reveals the slot, or null if it is no letter. */
  readonly key: string | null;
  /** In a cluster, the identities of the letters inside it. */
  readonly parts?: readonly string[];
  /** Typed as one character with the slot before it, like the e of œ. */
  readonly isJoined?: boolean;
}

const LETTER = /^(?!\p{Extended_Pictographic})\p{L}/u;
/** A mark that belongs to one script, as the vowels of Devanagari and Thai do. */
const SIGN = /^(?!\p{Script=Inherited})\p{M}/u;
const JOINERS = /[\p{Join_Control}\p{Variation_Selector}]/gu;

const MAX_CACHED_CHARACTERS = 5000;
const slotCache = new Map<string, readonly Slot[]>();

/** The slots of a text, in reading order. */
export function toSlots(text: string, language: string): Slot[] {
  const slots: Slot[] = [];
  for (const character of characters(text)) slots.push(...cachedSlots(character, language));
  return slots;
}

/** The one comparison of letters: does guessing `guess` uncover `slot`? */
export function reveals(guess: Slot, slot: Slot): boolean {
  return (
    isLetter(slot) && (guess.identity === slot.identity || (slot.parts?.includes(guess.identity) ?? false))
  );
}

export function isLetter(slot: Slot): boolean {
  return slot.key !== null;
}

/** Whether the slots were typed as a single character. */
export function isOneCharacter(slots: readonly Slot[]): boolean {
  return slots.filter((slot) => !slot.isJoined).length === 1;
}

/** Equal for two runs of slots exactly when they spell the same thing. */
export function joinSlots(slots: readonly Slot[]): string {
  return slots.map((slot) => slot.identity).join('\0');
}

/** A text in capitals, character for character: ß stays ß, and Turkish i keeps its dot. */
export function capitals(text: string, language: string): string {
  return characters(text)
    .map((character) => toCapital(character, language))
    .join('');
}

function toCapital(character: string, language: string): string {
  // Georgian has capitals in Unicode, but its readers don't spell with them.
  if (/^\p{Script=Georgian}/u.test(character)) return character;
  const upper = language === 'tr' ? character.toLocaleUpperCase('tr') : character.toUpperCase();
  return (characters(upper).length === 1 ? upper : character).normalize('NFC');
}

function toSmall(character: string, language: string): string {
  return language === 'tr' ? character.toLocaleLowerCase('tr') : character.toLowerCase();
}

/** Cached, because clues, keys and guesses use the same few characters again and again. */
function cachedSlots(character: string, language: string): readonly Slot[] {
  let slots = slotCache.get(language + character);
  if (!slots) {
    slots = characterSlots(character, language).map((slot, index) =>
      index > 0 ? { ...slot, isJoined: true } : slot,
    );
    if (slotCache.size >= MAX_CACHED_CHARACTERS) slotCache.clear();
    slotCache.set(language + character, slots);
  }
  return slots;
}

function characterSlots(character: string, language: string): Slot[] {
  if (/^[\s\u0085]+$/.test(character)) return [{ shown: ' ', identity: ' ', key: null }];
  const plain = PLAIN_PUNCTUATION.get(character) ?? character.replace(JOINERS, '').normalize('NFKC');
  const parts = characters(plain);
  if (![character, ...parts].every((part) => LETTER.test(part) || (SIGN.test(part) && !findScript(part)))) {
    return [{ shown: character, identity: PLAIN_PUNCTUATION.get(plain) ?? plain, key: null }];
  }
  // A ligature such as ﬁ gives a slot for each of its letters.
  if (parts.length > 1 && findScript(plain)) return parts.flatMap((part) => letterSlots(part, language));
  return findScript(plain) ? letterSlots(plain, language) : [clusterSlot(character, plain, language)];
}

/** A letter of a script that has keys. */
function letterSlots(letter: string, language: string): Slot[] {
  const script = findScript(letter);
  if (!script) return [clusterSlot(letter, letter, language)];
  const alphabet = alphabetFor(script, language);
  const shown = toCapital(letter, language);
  const lower = toSmall(letter, language);

  // Marks come off one at a time, so that Swedish ǟ stops at ä.
  const decomposed = [...lower.normalize('NFD')];
  for (let length = decomposed.length; length > 0; length--) {
    const key = decomposed.slice(0, length).join('').normalize('NFC');
    if (key.length === 1 && alphabet.includes(key)) return [{ shown, identity: key, key }];
  }

  const base = decomposed[0] ?? lower;
  const digraph = DIGRAPHS.get(base);
  if (digraph) return toSlots(digraph, language);
  const key = BASE_LETTERS.get(base);
  // A letter with no key is shown from the start, like a digit, so the keys alone can always win.
  return [
    key && alphabet.includes(key) ? { shown, identity: key, key } : { shown, identity: lower, key: null },
  ];
}

/** In a script without keys, a cluster is revealed by guessing it whole or any letter in it. */
function clusterSlot(typed: string, plain: string, language: string): Slot {
  const identity = foldKana(toSmall(plain, language));
  const [base = identity] = identity.normalize('NFD');
  return {
    shown: toCapital(typed, language),
    identity,
    key: base,
    parts: [base, ...splitCluster(toSmall(typed, language))],
  };
}

/** How messages and keys name a guessed letter: French é is the key E. */
export function letterName(slot: Slot, language: string): string {
  return findScript(slot.identity) ? toCapital(slot.identity, language) : slot.shown;
}

/** Equal for two words that differ only in case, spacing or encoding. Accents count: `papa` is not `papá`. */
export function wordKey(word: string, language: string): string {
  // Outside Turkish, İ is lower-cased to an i with a second dot.
  const slots = toSlots(toSmall(tidy(word), language).replaceAll('i\u0307', 'i'), language);
  return toSmall(slots.map((slot) => (isLetter(slot) ? slot.shown : slot.identity)).join(''), language);
}

/** Reads `'ab cd'` as a → b and c → d. */
function parsePairs(list: string): ReadonlyMap<string, string> {
  return new Map(list.split(' ').map((entry) => [entry.slice(0, 1), entry.slice(1)]));
}

/** Letters that play as two slots in a language that has no key for them. */
const DIGRAPHS = parsePairs('œoe æae ßss װוו ױוי ײיי');

/** The key for a letter that Unicode does not decompose, in a language that has no key for it. */
const BASE_LETTERS = parsePairs(
  [
    'łl øo đd ðd þt ħh ŧt ıi ŋn ĸk ŀl ŉn əe ǝe ɛe ɔo ɓb ɗd ɖd ƙk ƴy ƒf ɣg ɲn ʋv ʒz ǥg ɨi ʉu',
    'ґг єе іи ыи эе ъь јй љл њн ђд ћч џч ѕз қк ғг ңн әа өо үу ұу һх ҳх ҷч җж',
    'ςσ',
    'ךכ םמ ןנ ףפ ץצ',
    'ٱا ءا ىي ةه پب چج ژز کك گك یي ڤف ہه ھه ےي ںن ٹت ڈد ڑر',
  ].join(' '),
);

/** Punctuation that keyboards and word processors swap for the plain kind. */
export const PLAIN_PUNCTUATION = parsePairs(`’' ‘' ´' \`' ʼ' ʻ' ′' ׳' “" ”" „" ״" ‐- ‑- –- —- −- ־-`);

/** Hangul's final consonants as a keyboard types them, in Unicode's order. */
const FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
const FIRST_FINAL = 0x11a8;

/** Each Hangul letter that is typed as two, followed by those two. */
const COMPOUNDS =
  'ㄳㄱㅅ,ㄵㄴㅈ,ㄶㄴㅎ,ㄺㄹㄱ,ㄻㄹㅁ,ㄼㄹㅂ,ㄽㄹㅅ,ㄾㄹㅌ,ㄿㄹㅍ,ㅀㄹㅎ,ㅄㅂㅅ,ㅘㅗㅏ,ㅙㅗㅐ,ㅚㅗㅣ,ㅝㅜㅓ,ㅞㅜㅔ,ㅟㅜㅣ,ㅢㅡㅣ';

const toCompatible = (text: string): string => text.normalize('NFKC');

const SMALL_KANA = 'ぁぃぅぇぉゕゖっゃゅょゎㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ';
const FULL_KANA = 'あいうえおかけつやゆよわくしすとぬはひふへほむらりるれろ';
const KATAKANA_OFFSET = 0x60;

/** Katakana as hiragana, and small kana at full size: like capitals, they are the same letters. */
function foldKana(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[ァ-ヶヽ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/./g, (kana) => FULL_KANA[SMALL_KANA.indexOf(kana)] ?? kana)
    .normalize('NFC');
}

/** The identity of every guess that is a part of the cluster: ㅅ, ㅏ and ㄴ in 산; स, त, ा and ता in स्ता. */
function splitCluster(cluster: string): string[] {
  const syllables = cluster.match(/.*?\p{M}(?=\p{L})|.+/gsu) ?? [''];
  const letters = [...cluster.normalize('NFC'), ...cluster.normalize('NFD')].flatMap((part) => {
    const letter = toCompatible(FINALS[part.charCodeAt(0) - FIRST_FINAL] ?? part);
    const compound = COMPOUNDS.split(',').find((entry) => toCompatible(entry.charAt(0)) === letter);
    return [part, letter, ...(compound ?? '')];
  });
  return [...syllables, ...letters].map((part) => foldKana(toCompatible(part)));
}
