// A word list in the form that searching needs: each letter is one code unit, so a word is a plain string.
import { isLetter, toSlots } from '../../../game/letters/slots.ts';

export interface Word {
  readonly text: string;
  /** Its symbols without repeats. */
  readonly distinct: string;
  /** How familiar it is. */
  readonly weight: number;
  /** Tells words apart in a hash. */
  readonly salt: number;
}

/** Symbol 0 is the gap between words, 1 to 26 are a to z, and the list's other letters follow. */
export const GAP = 0;
const FIRST_CODE = 'a'.charCodeAt(0) - 1;

export const symbolAt = (text: string, position: number): number => text.charCodeAt(position) - FIRST_CODE;
export const encodeSymbol = (symbol: number): string => String.fromCharCode(symbol + FIRST_CODE);

export class Lexicon {
  /** The letter that each symbol stands for. */
  readonly alphabet: string[] = ' abcdefghijklmnopqrstuvwxyz'.split('');
  readonly words = new Map<string, Word>();
  readonly #byLength = new Map<number, Word[]>();
  readonly #symbols = new Map(this.alphabet.map((letter, symbol) => [letter, symbol]));

  constructor(entries: readonly string[], weights: readonly number[], language: string) {
    entries.forEach((entry, index) => {
      for (const text of this.#encode(entry, language)) this.#add(text, weights[index] ?? 1);
    });
  }

  ofLength(length: number): readonly Word[] {
    return this.#byLength.get(length) ?? [];
  }

  /** -1 for a character that no word has. */
  findSymbol(identity: string): number {
    return this.#symbols.get(identity) ?? -1;
  }

  decode(text: string): string {
    return Array.from(text, (_, position) => this.alphabet[symbolAt(text, position)]).join('');
  }

  /** An entry of several words gives each of them. */
  #encode(entry: string, language: string): string[] {
    if (/^[a-z]+$/.test(entry)) return [entry];
    const symbols = toSlots(entry, language).map((slot) => {
      if (!isLetter(slot)) return GAP;
      if (!this.#symbols.has(slot.identity)) {
        this.#symbols.set(slot.identity, this.alphabet.push(slot.identity) - 1);
      }
      return this.findSymbol(slot.identity);
    });
    return symbols.map(encodeSymbol).join('').split(encodeSymbol(GAP)).filter(Boolean);
  }

  #add(text: string, weight: number): void {
    if (this.words.has(text)) return;
    const distinct = [...new Set(text.split(''))].join('');
    const word = { text, distinct, weight, salt: mixed(this.words.size + 1) };
    this.words.set(text, word);
    const sameLength = this.#byLength.get(text.length) ?? [];
    this.#byLength.set(text.length, sameLength);
    sameLength.push(word);
  }
}

export function totalWeight(words: readonly { readonly weight: number }[]): number {
  return words.reduce((sum, { weight }) => sum + weight, 0);
}

/** Spreads small numbers over 30 bits. */
export function mixed(value: number): number {
  const stirred = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const again = Math.imul(stirred ^ (stirred >>> 12), 0x297a2d39);
  return (again ^ (again >>> 15)) >>> 2;
}
