// The regular endings of each language: plurals, feminines, comparatives, cases and verb forms.

/**
 * An ending, and what may replace it in the word's base form. Rules are written as slots' identities are:
 * in small letters, with no final forms and no accent that the language ignores.
 */
type Rule = readonly [ending: RegExp, ...bases: string[]];

const PLURAL_S: Rule = [/([^s])s$/, '$1'];

/** What follows a German umlaut that the base form lacks: Häuser, Ärztin, Äpfel, jüngste, größte. */
const AFTER_UMLAUT = [
  '(u?[^aeiou]+)(e[rn]*|in|innen)',
  '(u?[^aeiou]*e[lnr])(n?|in|innen)',
  '([^aeiou]+?)(er|e?st)e[mnrs]?',
  '(ss)te[mnrs]?',
];
const UMLAUTS = Object.entries({ ä: 'a', ö: 'o', ü: 'u' }).flatMap(([umlaut, plain]) =>
  AFTER_UMLAUT.map((rest): Rule => [new RegExp(`${umlaut}${rest}$`), `${plain}$1`]),
);

// prettier-ignore
const RULES_BY_LANGUAGE: Readonly<Record<string, readonly Rule[]>> = {
  cs: [[/([aeiouy]|em|ou|ami|ech)$/, ''], [/^(?:nej)?(.{3,}?)(ej)?ši$/, '$1'], [/(..[eo][lr]|nt|ař)k[ay]$/, '$1']], // novější, učitelka
  da: [[/(e|e[nrt]|er?ne)s?$/, ''], [/(.)\1(e|e[nrt]|er?ne|ere|este?)$/, '$1'], PLURAL_S, [/(...)(t|ere|este?|inder?)$/, '$1'], [/igste?$/, 'ig']],
  de: [
    [/(e[mnrs]?|ern)$/, ''], [/(e[lr])n$/, '$1'], [/ssen?$/, 's'], PLURAL_S, ...UMLAUTS, // Kinder, Nudeln, Busse
    [/(e|e?s?t|ten?)$/, 'en'], [/^ge(.{3,}?)(e?t|en)$/, '$1en'], [/(..[^aeiou])in(nen)?$/, '$1'], // gespielt, Lehrerin
    [/^(.{3,}?)(er|e?st)e[mnrs]?$/, '$1'], [/([bdk]|[ae]u)([lr])(er)?e[mnrs]?$/, '$1e$2'], // kleinste, dunkler
  ],
  en: [
    PLURAL_S, [/([sxzo]|[cs]h)es$/, '$1'], [/([lr]|[eo]a)ves$/, '$1f'], [/(kni|wi|li)ves$/, '$1fe'], // boxes, wolves
    [/([^aeiou])i(e[sdr]|est)$/, '$1y'], [/^(.)(ying|ied)$/, '$1ie'], [/eeing$/, 'ee'], // babies, tying
    [/((?:^|[^aeiou]|qu)[aeiou]([^aeiouwxy]))\2(e[dr]|ing|est)$/, '$1'], // running, bigger
    [/([aeiouy].*[^e]|..u|fre)(e[dr]|ing|est)$/, '$1e'], // baking, bluer
    // "Hop" gives "hopping", so "hoping" must match only "hope".
    [/^(?![^aeiou]*[aeiou][^aeiouwxy](?:e[dr]|ing|est)$)(?=.*[aeiouy].*(?:e[dr]|ing|est)$)(.*[^e])(e[dr]|ing|est)$/, '$1'],
  ],
  es: [
    [/([aeiou])s$/, '$1'], [/([dijlnrsuy])es$/, '$1'], [/ces$/, 'z'], // flores, luces
    [/(..)as?$/, '$1o'], [/(...[lnsz]|..or)as?$/, '$1'], [/(...nt|jef)as?$/, '$1e'], // roja, leona, clienta
    [/isim[ao]s?$/, 'o', 'e', ''], [/quisim[ao]s?$/, 'co'], [/guisim[ao]s?$/, 'go'], [/cisim[ao]s?$/, 'z'], // altísimo
    [/(...)(o|a[ns]?|amos|ad[ao]s?|ando)$/, '$1ar'], [/(...)(o|e[ns]?|[ei]mos|id[ao]s?|iendo)$/, '$1er', '$1ir'],
  ],
  fi: [
    [/([aeiouyäö])([nt]|(ss|st|ll|lt|n)[aä]|lle|ksi|mpi|in)$/, '$1'], [/([aeiouyäö])\1n?$/, '$1'], // talossa, isompi, kissaa
    [/([kpt])([aeiouyäö])([nt]|(ss|st|ll|lt)[aä]|lle|ksi)$/, '$1$1$2'], [/(...)(empi|in)$/, '$1a', '$1ä', '$1i'], // kukat, vanhin
  ],
  fr: [
    PLURAL_S, [/ux$/, 'u'], [/aux$/, 'al', 'ail'], [/(^b|nouv|jum)elles?$/, '$1eau'], // chevaux, travaux, belle
    [/(...[dilnrstu]|^[dp]ur|^fin)es?$/, '$1'], [/([nlt])\1es?$/, '$1'], [/(gr[ao]s|bas|pais)ses?$/, '$1'], // grise, chienne
    [/euses?$/, 'eux', 'eur'], [/trices?$/, 'teur'], [/(i|eu)ves?$/, '$1f'], [/(...e)sses?$/, '$1'], // actrice, tigresse
    [/(an|se)ches?$/, '$1c'], [/(..)ques?$/, '$1c'], [/gues?$/, 'g'], [/(^[dr]|jal)ou[cs]+es?$/, '$1oux'], // blanche, longue, douce
    [/(...)(ee?s?|ez|ent|ons|ant|ai[st])$/, '$1er'], [/(...)(i[est]?|issent|issons|issez)$/, '$1ir'],
  ],
  it: [
    [/(..)[aie]$/, '$1o'], [/i$/, 'e', 'io'], [/e$/, 'a'], [/([cg])h[ei]$/, '$1o'], // gatti, rossa, laghi
    [/h?issim[aeio]$/, 'o'], [/(....)ess[ae]$/, '$1o'], [/tric[ei]$/, 'tore'], // altissimo, leonessa, attrice
    [/(...)([aio]|at[aeio]|ando|iamo|ano)$/, '$1are'], [/(...)([eio]|[iu]t[aeio]|endo|iamo|ono)$/, '$1ere', '$1ire'],
  ],
  nb: [[/(e|e[nrt]|ene|a)s?$/, ''], PLURAL_S, [/(...)(t|ere|este?|inner?)$/, '$1'], [/igste?$/, 'ig']], // finere, venninne
  nl: [
    PLURAL_S, [/(en?|[tp]?jes?)$/, ''], [/en$/, 'e'], [/(.)\1(en?|ere?|etjes?)$/, '$1'], // katten, dikker
    [/([^aeiou])([aeou])([^aeiou])(en?|ere?)$/, '$1$2$2$3'], [/ze(n|re?)$/, 's'], [/ve(n|re?)$/, 'f'], // bomen, groter, huizen
    [/([aeiou].*[^aeiou]|ooi)(ere?|ste?|in|innen|es)$/, '$1'], [/rdere?$/, 'r'], // kleinste, vriendin, duurder
  ],
  pl: [[/([aąeęiouy]|em|ie|ów|om|ami|ach)$/, ''], [/^(?:naj)?(.{3,}?)(i?ej)?sz[aey]$/, '$1'], [/(..[eo][lr]|nt)k[ai]$/, '$1'], [/ark[ai]$/, 'arz']], // nowszy, aktorka
  pt: [
    PLURAL_S, [/([rsz])es$/, '$1'], [/[ao]es$/, 'ao'], [/ns$/, 'm'], [/([aeou])is$/, '$1l'], // flores, animais
    [/(..)as?$/, '$1o'], [/(...[lsz]|or)as?$/, '$1'], [/(..)on?as?$/, '$1ao'], [/(irm|alem|campe)as?$/, '$1ao'], // inglesa, leoa
    [/(...)eias?$/, '$1eu'], [/issim[ao]s?$/, 'o', 'e', ''], [/quissim[ao]s?$/, 'co'], // europeia, altíssimo
    [/(...)(o|a[ms]?|ad[ao]s?|ando)$/, '$1ar'], [/(...)(o|e[ms]?|id[ao]s?|[ei]ndo)$/, '$1er', '$1ir'],
  ],
  sv: [[/([ae][nt]?|[aeo]r(na)?)$/, ''], [/(...)(t|are|aste?)$/, '$1'], [/inn(a|or)$/, '', 'e'], PLURAL_S], // stort, finare, lärarinna
  tr: [
    [/l[ae]r([ıi]n?|[ae]|d[ae]n?)?$/, ''], [/([aeıioöuü])([nys][ıiuü]n?|y[ae]|d[ae]n?)$/, '$1'], // evler, kediyi
    [/([^aeıioöuü])([ıiuü]n?|[ae]|[dt][ae]n?)$/, '$1'], // evde
    [/ğ([ıiuü]n?|[ae])$/, 'k'], [/b([ıiuü]n?|[ae])$/, 'p'], [/c([ıiuü]n?|[ae])$/, 'ç'], // köpeği, kitabı
  ],
};

/** These apply in every language, since a secret may be in another script. */
const RULES_BY_SCRIPT: readonly Rule[] = [
  [/([аеиіїйоуыьюя]|[ое][вймю]|ів|[ая](ми?|х)|ая|[ое]е|[ыи][йе])$/, ''],
  [/^(?:най)?(.{3,})(ей|і)ш(и[йе]|ая?|ее?|і)$/, '$1'],
  [/([αεηου]σ?|ια?|οι|ουσ?|ων|[ου]τ(ερ|ατ)(ο[ισ]?|[αη]|εσ))$/, ''],
  [/(ימ|ות|ה)$/, ''],
  [/ת$/, 'ה'],
  [/(ات|ون|ين|ان|ه)$/, ''],
  [/(ें|ों|கள்)$/, ''],
];

/** Everyday words that only look like a form of another: Spanish "pero" has nothing to do with "pera". */
const UNINFLECTED: Readonly<Record<string, string>> = {
  de: 'aber oder oft ist mit sehr unter wieder',
  es: 'pero para como cada nada sobre entre',
  fr: 'mais dans sous sans',
  it: 'come pero sono solo alla alle',
  pt: 'para como cada nada pela mais',
};

/** Words that have forms of their own, but whose ending is no ending: "corner" is not more "corn". */
const BASE_FORMS: Readonly<Record<string, string>> = {
  en: `news during evening forest pants shorts archer badger banner better bitter bother brother butter center clover
    copper corner counter cover crater dinner drawer ever flower former hammer hunger inner ladder letter litter liver
    manner master matter meter mother number offer pepper pitcher poster quarter rubber shoulder shower summer supper
    sweater tender tower wander whisker`,
  nl: 'achter beter boter hamer kamer kikker lekker letter meter moeder nummer peper water zomer',
};

/** The word itself, and each word that it could be a regular form of. */
export function findBaseForms(word: string, language: string): string[] {
  if (UNINFLECTED[language]?.split(/\s+/).includes(word)) return [];
  if (BASE_FORMS[language]?.split(/\s+/).includes(word)) return [word];
  const rules = [...(RULES_BY_LANGUAGE[language] ?? [PLURAL_S]), ...RULES_BY_SCRIPT];
  const bases = rules.flatMap(([ending, ...stems]) => stems.map((base) => word.replace(ending, base)));
  return [word, ...bases].filter((base) => base.length > 1);
}
