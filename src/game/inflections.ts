// Just enough grammar to spot an answer in its clue. All of it is spelt as slots' identities are:
// in small letters, with no final forms, and with no accent that the language ignores.

/** An ending, and what replaces it in the word's base form. */
type Rule = readonly [ending: RegExp, base: string];

const PLURAL_S: Rule = [/([^s])s$/, '$1'];

// prettier-ignore
const RULES_BY_LANGUAGE: Readonly<Record<string, readonly Rule[]>> = {
  cs: [[/([aeiouy]|em|ou|ami|ech)$/, '']],
  da: [[/(e|e[nrt]|er?ne)s?$/, ''], [/(.)\1(e|e[nrt]|er?ne)$/, '$1'], PLURAL_S], // hunde, katte
  de: [
    [/(e[mnrs]?|ern)$/, ''], [/(e[lr])n$/, '$1'], [/ssen?$/, 's'], PLURAL_S, // Kinder, Nudeln, Busse
    [/(e|e?s?t|ten?)$/, 'en'], [/^ge(.{3,}?)(e?t|en)$/, '$1en'], // spielt, gespielt
    [/ä(u?[^aeiou]+)e[rn]*$/, 'a$1'], [/ö([^aeiou]+)e[rn]*$/, 'o$1'], [/ü([^aeiou]+)e[rn]*$/, 'u$1'], // Häuser
    [/ä([^aeiou]+e[lnr])n?$/, 'a$1'], [/ö([^aeiou]+e[lnr])n?$/, 'o$1'], [/ü([^aeiou]+e[lnr])n?$/, 'u$1'], // Äpfel
  ],
  en: [
    PLURAL_S, [/([sxzo]|[cs]h)es$/, '$1'], [/([lr]|[eo]a)ves$/, '$1f'], [/(kni|wi|li)ves$/, '$1fe'], // boxes, wolves
    [/([^aeiou])i(e[sdr]|est)$/, '$1y'], [/^(.)(ying|ied)$/, '$1ie'], [/eeing$/, 'ee'], // babies, tying
    [/((?:^|[^aeiou]|qu)[aeiou]([^aeiouwxy]))\2(ed|ing|est)$/, '$1'], // running
    [/([aeiouy].*[^e])(ed|ing|est)$/, '$1e'], // baking
    // Hop doubles its last letter, so "hoping" is only hope's.
    [/^(?![^aeiou]*[aeiou][^aeiouwxy](?:ed|ing|est)$)(?=.*[aeiouy].*(?:ed|ing|est)$)(.*[^e])(ed|ing|est)$/, '$1'],
  ],
  es: [
    [/([aeiou])s$/, '$1'], [/([dijlnrsuy])es$/, '$1'], [/ces$/, 'z'], // flores, luces
    [/(..)as?$/, '$1o'], [/(...(?:or|es|on))as?$/, '$1'], // roja, profesora
    [/(...)(o|a[ns]?|amos|ad[ao]s?|ando)$/, '$1ar'],
    [/(...)(o|e[ns]?|emos|id[ao]s?|iendo)$/, '$1er'], [/(...)(o|e[ns]?|imos|id[ao]s?|iendo)$/, '$1ir'],
  ],
  fi: [
    [/([aeiouyäö])([nt]|(ss|st|ll|lt|n)[aä]|lle|ksi)$/, '$1'], [/([aeiouyäö])\1n?$/, '$1'], // talossa, kissaa
    [/([kpt])([aeiouyäö])([nt]|(ss|st|ll|lt)[aä]|lle|ksi)$/, '$1$1$2'], // kukat
  ],
  fr: [
    PLURAL_S, [/ux$/, 'u'], [/aux$/, 'al'], [/aux$/, 'ail'], // chevaux, travaux
    [/(...[dtiu]|eur|oir)es?$/, '$1'], [/([nlt])\1es?$/, '$1'], [/euses?$/, 'eux'], [/ives?$/, 'if'], // verte, chienne
    [/(...)(ee?s?|ez|ent|ons|ant|ai[st])$/, '$1er'], [/(...)(i[est]?|issent|issons|issez)$/, '$1ir'],
  ],
  it: [
    [/(..)[aie]$/, '$1o'], [/i$/, 'e'], [/e$/, 'a'], [/i$/, 'io'], [/([cg])h[ei]$/, '$1o'], // gatti, rossa, laghi
    [/(...)([aio]|at[aeio]|ando|iamo|ano)$/, '$1are'],
    [/(...)([eio]|ut[aeio]|endo|iamo|ono)$/, '$1ere'], [/(...)([eio]|it[aeio]|endo|iamo|ono)$/, '$1ire'],
  ],
  nb: [[/(e|e[nrt]|ene|a)s?$/, ''], PLURAL_S],
  nl: [
    PLURAL_S, [/(en?|[tp]?jes?)$/, ''], [/en$/, 'e'], [/(.)\1(en?|etjes?)$/, '$1'], // katten
    [/([^aeiou])([aeou])([^aeiou])en?$/, '$1$2$2$3'], [/zen$/, 's'], [/ven$/, 'f'], // bomen, huizen
  ],
  pl: [[/([aąeęiouy]|em|ie|ów|om|ami|ach)$/, '']],
  pt: [
    PLURAL_S, [/([rsz])es$/, '$1'], [/[ao]es$/, 'ao'], [/ns$/, 'm'], [/([aeou])is$/, '$1l'], // flores, animais
    [/(..)as?$/, '$1o'], [/oras?$/, 'or'], // gata, professora
    [/(...)(o|a[ms]?|ad[ao]s?|ando)$/, '$1ar'],
    [/(...)(o|e[ms]?|id[ao]s?|endo)$/, '$1er'], [/(...)(o|e[ms]?|id[ao]s?|indo)$/, '$1ir'],
  ],
  sv: [[/([ae][nt]?|[aeo]r(na)?)$/, ''], [/(...)t$/, '$1'], PLURAL_S], // flickor, stort
  tr: [
    [/l[ae]r([ıi]n?|[ae]|d[ae]n?)?$/, ''], [/([aeıioöuü])([nys][ıiuü]n?|y[ae]|d[ae]n?)$/, '$1'], // evler, kediyi
    [/([^aeıioöuü])([ıiuü]n?|[ae]|[dt][ae]n?)$/, '$1'], // evde
    [/ğ([ıiuü]n?|[ae])$/, 'k'], [/b([ıiuü]n?|[ae])$/, 'p'], [/c([ıiuü]n?|[ae])$/, 'ç'], // köpeği, kitabı
  ],
};

/** These hold in every game, since a secret need not be in its language's script. */
const RULES_BY_SCRIPT: readonly Rule[] = [
  [/([аеиіїйоуыьюя]|[ое][вймю]|ів|[ая](ми?|х)|ая|ое|[ыи][йе])$/, ''],
  [/([αεηο]σ?|ια?|οι|ουσ?|ων)$/, ''],
  [/(ימ|ות|ה)$/, ''],
  [/ת$/, 'ה'],
  [/(ات|ون|ين|ان|ه)$/, ''],
  [/(ें|ों|கள்)$/, ''],
];

/** Everyday words that only look like a form of another: Spanish "pero" has nothing to do with "pera". */
const UNINFLECTED: Readonly<Record<string, readonly string[]>> = {
  de: ['aber', 'oder', 'oft', 'ist', 'mit', 'sehr', 'unter', 'wieder'],
  en: ['news', 'during', 'evening', 'forest', 'pants', 'shorts'],
  es: ['pero', 'para', 'como', 'cada', 'nada', 'sobre', 'entre'],
  fr: ['mais', 'dans', 'sous', 'sans'],
  it: ['come', 'pero', 'sono', 'solo', 'alla', 'alle'],
  pt: ['para', 'como', 'cada', 'nada', 'pela', 'mais'],
};

/** Whether two words are forms of one: they are if they may have the same base. The order doesn't matter. */
export function areFormsOfOneWord(one: string, other: string, language: string): boolean {
  if (one === other) return true;
  // One more letter makes another word of a very short one: "hi" and "his".
  if (one.length + other.length < 6) return false;
  const bases = basesOf(one, language);
  return basesOf(other, language).some((base) => bases.includes(base));
}

function basesOf(word: string, language: string): string[] {
  if (UNINFLECTED[language]?.includes(word)) return [];
  const rules = [...(RULES_BY_LANGUAGE[language] ?? [PLURAL_S]), ...RULES_BY_SCRIPT];
  return [word, ...rules.map(([ending, base]) => word.replace(ending, base))].filter(
    (base) => base.length > 1,
  );
}
