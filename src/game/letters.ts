import { foldKana, partsOf } from './clusters.ts';
import { alphabetFor, scriptOf } from './languages.ts';
import { BASE_LETTERS, DIGRAPHS, PLAIN_PUNCTUATION } from './lookalikes.ts';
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

const MOST_KNOWN_SLOTS = 5000;
const knownSlots = new Map<string, readonly Slot[]>();

/** The slots of a text, in reading order. */
export function spell(text: string, language: string): Slot[] {
  const slots: Slot[] = [];
  for (const character of characters(text)) slots.push(...cachedSlotsOf(character, language));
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
export function spelling(slots: readonly Slot[]): string {
  return slots.map((slot) => slot.identity).join('\0');
}

/** A text in capitals, character for character: ß stays ß, and Turkish i keeps its dot. */
export function capitals(text: string, language: string): string {
  return characters(text)
    .map((character) => capital(character, language))
    .join('');
}

function capital(character: string, language: string): string {
  // Georgian has capitals in Unicode, but its readers don't spell with them.
  if (/^\p{Script=Georgian}/u.test(character)) return character;
  const upper = language === 'tr' ? character.toLocaleUpperCase('tr') : character.toUpperCase();
  return (characters(upper).length === 1 ? upper : character).normalize('NFC');
}

function small(character: string, language: string): string {
  return language === 'tr' ? character.toLocaleLowerCase('tr') : character.toLowerCase();
}

/** Clues, keys and guesses spell the same few characters, so each is worked out once. */
function cachedSlotsOf(character: string, language: string): readonly Slot[] {
  let slots = knownSlots.get(language + character);
  if (!slots) {
    slots = slotsOf(character, language).map((slot, index) =>
      index > 0 ? { ...slot, isJoined: true } : slot,
    );
    if (knownSlots.size >= MOST_KNOWN_SLOTS) knownSlots.clear();
    knownSlots.set(language + character, slots);
  }
  return slots;
}

function slotsOf(character: string, language: string): Slot[] {
  if (/^[\s\u0085]+$/.test(character)) return [{ shown: ' ', identity: ' ', key: null }];
  const plain = PLAIN_PUNCTUATION.get(character) ?? character.replace(JOINERS, '').normalize('NFKC');
  const parts = characters(plain);
  if (![character, ...parts].every((part) => LETTER.test(part) || (SIGN.test(part) && !scriptOf(part)))) {
    return [{ shown: character, identity: PLAIN_PUNCTUATION.get(plain) ?? plain, key: null }];
  }
  // A ligature such as ﬁ is its letters.
  if (parts.length > 1 && scriptOf(plain)) return parts.flatMap((part) => letterSlots(part, language));
  return scriptOf(plain) ? letterSlots(plain, language) : [clusterSlot(character, plain, language)];
}

/** A letter of a script that has keys. */
function letterSlots(letter: string, language: string): Slot[] {
  const script = scriptOf(letter);
  if (!script) return [clusterSlot(letter, letter, language)];
  const alphabet = alphabetFor(script, language);
  const shown = capital(letter, language);
  const lower = small(letter, language);

  // Marks come off one at a time, so that Swedish ǟ stops at ä.
  const decomposed = [...lower.normalize('NFD')];
  for (let length = decomposed.length; length > 0; length--) {
    const key = decomposed.slice(0, length).join('').normalize('NFC');
    if (key.length === 1 && alphabet.includes(key)) return [{ shown, identity: key, key }];
  }

  const base = decomposed[0] ?? lower;
  const digraph = DIGRAPHS.get(base);
  if (digraph) return spell(digraph, language);
  const key = BASE_LETTERS.get(base);
  // What no key can reach shows from the start, like a digit, so that the keys can always win.
  return [
    key && alphabet.includes(key) ? { shown, identity: key, key } : { shown, identity: lower, key: null },
  ];
}

/** In any other script, a cluster answers to itself and to any letter in it. */
function clusterSlot(typed: string, plain: string, language: string): Slot {
  const identity = foldKana(small(plain, language));
  const [base = identity] = identity.normalize('NFD');
  return {
    shown: capital(typed, language),
    identity,
    key: base,
    parts: [base, ...partsOf(small(typed, language))],
  };
}

/** How messages and keys name a guessed letter: French é is the key E. */
export function letterName(slot: Slot, language: string): string {
  return scriptOf(slot.identity) ? capital(slot.identity, language) : slot.shown;
}

/** Equal for two words that differ only in case, spacing or encoding. Accents count: `papa` is not `papá`. */
export function wordKey(word: string, language: string): string {
  // Outside Turkish, İ is lower-cased to an i with a second dot.
  const slots = spell(small(tidy(word), language).replaceAll('i\u0307', 'i'), language);
  return small(slots.map((slot) => (isLetter(slot) ? slot.shown : slot.identity)).join(''), language);
}
