// The languages that a game can be played in, with their scripts and alphabets.
export type Script = 'Latin' | 'Cyrillic' | 'Greek' | 'Hebrew' | 'Arabic';

export interface Language {
  /** The language's name for itself. */
  readonly name: string;
  readonly script: Script;
  /** Every key, in order. A letter listed here matches only itself. */
  readonly alphabet: string;
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

/** The keys for a secret that is not in its language's script. */
const SCRIPT_ALPHABETS: Readonly<Record<Script, string>> = {
  Latin: A_TO_Z,
  // Russian and Ukrainian together: to choose between them by the secret would hint at its letters.
  Cyrillic: 'абвгґдеєжзиіїйклмнопрстуфхцчшщъыьэюя',
  Greek: 'αβγδεζηθικλμνξοπρστυφχψω',
  Hebrew: 'אבגדהוזחטיכלמנסעפצקרשת',
  Arabic: 'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
};

const latin = (name: string, alphabet: string = A_TO_Z): Language => ({ name, script: 'Latin', alphabet });

export const LANGUAGES: Readonly<Record<string, Language>> = {
  cs: latin('Čeština', 'abcčdefghijklmnopqrřsštuvwxyzž'),
  da: latin('Dansk', `${A_TO_Z}æøå`),
  de: latin('Deutsch', `${A_TO_Z}äöüß`),
  en: latin('English'),
  es: latin('Español', 'abcdefghijklmnñopqrstuvwxyz'),
  fr: latin('Français'),
  it: latin('Italiano'),
  nl: latin('Nederlands'),
  nb: latin('Norsk bokmål', `${A_TO_Z}æøå`),
  pl: latin('Polski', 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'),
  pt: latin('Português'),
  fi: latin('Suomi', `${A_TO_Z}åäö`),
  sv: latin('Svenska', `${A_TO_Z}åäö`),
  tr: latin('Türkçe', 'abcçdefgğhıijklmnoöpqrsştuüvwxyz'),
  el: { name: 'Ελληνικά', script: 'Greek', alphabet: SCRIPT_ALPHABETS.Greek },
  ru: { name: 'Русский', script: 'Cyrillic', alphabet: 'абвгдежзийклмнопрстуфхцчшщъыьэюя' },
  uk: { name: 'Українська', script: 'Cyrillic', alphabet: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
  he: { name: 'עברית', script: 'Hebrew', alphabet: SCRIPT_ALPHABETS.Hebrew },
  ar: { name: 'العربية', script: 'Arabic', alphabet: SCRIPT_ALPHABETS.Arabic },
};

/** What a language is spelt with besides its alphabet: accented letters, ligatures and final forms. */
export const SPELLING_LETTERS: Readonly<Record<string, string>> = {
  ar: 'ءآأإؤئةى',
  cs: 'áďéěíňóťúůý',
  da: 'é',
  de: 'é',
  el: 'ςάέήίόύώϊϋΐΰ',
  en: 'é',
  es: 'áéíóúü',
  fi: 'šž',
  fr: 'àâæçéèêëîïôœùûüÿ',
  he: 'ךםןףץ',
  it: 'àèéìòóù',
  nb: 'àéèêóòô',
  nl: 'áéèêëíïóöúü',
  pt: 'áàâãçéêíóôõú',
  ru: 'ё',
  sv: 'àé',
  tr: 'âîû',
};

export const SCRIPTS: readonly Script[] = ['Latin', 'Cyrillic', 'Greek', 'Hebrew', 'Arabic'];

const SCRIPT_PATTERNS = SCRIPTS.map((script) => new RegExp(`^\\p{Script=${script}}`, 'u'));

const OTHER_CODES: ReadonlyMap<string, string> = new Map([
  ['no', 'nb'],
  ['nn', 'nb'],
  ['iw', 'he'],
]);

/** The table's code for a language tag (`es-MX` gives `es`), or null if the table lacks it. */
export function findLanguage(tag: string): string | null {
  const primary = tag.trim().toLowerCase().split(/[-_]/, 1)[0] ?? '';
  const code = OTHER_CODES.get(primary) ?? primary;
  return Object.hasOwn(LANGUAGES, code) ? code : null;
}

/** The script of a letter, or undefined if no language in the table is written in it. */
export function findScript(letter: string): Script | undefined {
  if (letter >= 'a' && letter <= 'z') return 'Latin';
  return SCRIPTS[SCRIPT_PATTERNS.findIndex((pattern) => pattern.test(letter))];
}

/** The keys for a script: the language's own if it is written in it, else the script's plain alphabet. */
export function alphabetFor(script: Script, language: string): string {
  const chosen = LANGUAGES[language];
  return chosen?.script === script ? chosen.alphabet : SCRIPT_ALPHABETS[script];
}
