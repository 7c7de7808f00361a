// The abbreviations of dictionaries: labels such as `adj.`, and placeholders such as `sth`.
import { splitWords, wordSet } from './words.ts';

/** Labels that are no word, so they need no full stop. */
const LABELS = wordSet(`m f n mf nm nf nmf nt mpl fpl npl nmpl nfpl pl sg adj adv vt vtr vpr vb agg avv sost
  м сущ прил гл нареч ז' נ' ז׳ נ׳ BE AE BrE AmE n/v v/n`);
/** Labels that count only with a full stop, since they are also words or initials. */
const DOTTED_LABELS = wordSet(`v vi vr s sm sf tr intr refl irr prep prép conj pron interj phr subst masc fem
  fém inv fam ugs Pl Sg Adj Adv Akk Dat Gen zn ww bn mv ж ч ср мр жр мн сов несов нсв св ім дк ndk επίθ ουσ`);
/** A part of speech, a Turkish case (`-e bakmak`) or the last letter of a German article (`r Tisch`). */
const OPENING_LABEL = /^(?:(?:n|v|vt|vi|adj|adv)\. |-\p{Ll}{1,3} (?=.+m[ae]k$)|[res] (?=\p{Lu}\p{Ll}+$))/u;
/** What follows one of these is no label: `500 nm`, `the letter f`. */
const BEFORE_NO_LABEL = /\d$|^(?:to|letter|letra|lettre|lettera|Buchstabe|буква)$/;

/** What a word governs: `+ Dat.`, `+ -ing`. */
const GOVERNED =
  /^(?:nom|gen|dat|a[ck]k?c?|instr|loc|inf|ind|subj|cong|konj|ger)(?:\.|$|[ia]ti[vf]|initi[vf]|usati[vf]|unctive|onctif|untivo|und)|^(?:v|verb)?-?ing\b|^(?:род|дат|вин|твор|инф)\./i;

/** Each placeholder, under the words that it stands for. */
const PLACEHOLDERS = Object.entries({
  something: 'sth smth sthg',
  'somebody,someone': 'sb smb sbd s.o',
  "somebody's,someone's": "sb's sb.'s smb's",
  etwas: 'etw',
  jemand: 'jd jmd',
  jemanden: 'jdn jmdn jn j-n',
  jemandem: 'jdm jmdm jm j-m',
  jemandes: 'jds jmds',
  "quelqu'un": 'qn qqn',
  'quelque chose': 'qc qch qqch qqc',
  alguien: 'algn',
  qualcuno: 'qcn qlcu qlcn',
  qualcosa: 'qcs qlco qlcs',
  iemand: 'iem',
  // These stand for several words or cases, so they are not spelt out.
  '': 'alg ngn ngt ngns jku jk jkn jtk jkta jklle jhk jssk jstk bş κπ κτ',
}).flatMap(([words, marks]) => splitWords(marks).map((mark) => [mark, words.split(',')] as const));
const FULL_WORDS: ReadonlyMap<string, readonly string[]> = new Map(PLACEHOLDERS);
/** Russian and Ukrainian shorten any case of "someone" alike: `кому-л.` */
const CYRILLIC_PLACEHOLDER = /^[кч]\p{L}+-[лн]\.?$/u;

function findFullWords(word: string): readonly string[] | undefined {
  return CYRILLIC_PLACEHOLDER.test(word) ? [] : FULL_WORDS.get(word.replace(/\.$/, '').replace('’', "'"));
}

export const isPlaceholder = (word: string): boolean => findFullWords(word) !== undefined;

export function isLabel(word: string, language?: string): boolean {
  // In Czech, "v" is a preposition.
  if (word === 'v') return language !== 'cs';
  const letters = word.replaceAll('.', '');
  const isOne = (label: string): boolean =>
    LABELS.has(label) || (word !== letters && DOTTED_LABELS.has(label));
  return isOne(letters) || letters.split('/').every(isOne);
}

export function withoutLabels(text: string, language?: string): string {
  const [head = '', governed = ''] = text.split(/ ?\+ ?/, 2);
  // A lone A, D or G is a German case, but not in `Ctrl + A`.
  const governs = GOVERNED.test(governed) || (/^[ADG]\.?$/.test(governed) && /(?:^| )\p{Ll}+$/u.test(head));
  const words = splitWords((governs ? head : text).replace(OPENING_LABEL, ''));
  while (isLabel(words.at(-1) ?? '', language) && !BEFORE_NO_LABEL.test(words.at(-2) ?? '')) words.pop();
  return words.join(' ');
}

/** A text without its placeholders, then with them as written and spelt out. */
export function expandPlaceholders(text: string): string[] {
  const words = splitWords(text);
  const bare = words.filter((word) => !isPlaceholder(word)).join(' ');
  if (bare === text) return [text];
  const filled = (index: number): string =>
    words.map((word) => findFullWords(word)?.at(index) || word).join(' ');
  return [bare, text, filled(0), filled(-1)];
}
