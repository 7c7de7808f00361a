// Just enough grammar to spot an answer in its clue. All of it is spelt as slots' identities are:
// in small letters, with no final forms, and with no accent that the language ignores.

/** A rule is `end:forms`. Where a word matches the pattern `end`, the pattern `forms` may stand in its place. */
const LATIN_RULES: Readonly<Record<string, string>> = {
  cs: '[aeo]?$:([aeiouy]|em|ou|ami|ech)',
  da: 'e?$:(e[nrt]?|er?ne)s?',
  de: 'e?$:(e[mnrs]?|ern|s) e[lr]$:$&n s$:ssen? en$:(e|e?s?t|te) a(u?[^aeiou]+)$:ä$1e[rn]* o([^aeiou]+)$:ö$1e[rn]* u([^aeiou]+)$:ü$1e[rn]*',
  en: [
    '$:s [sxzho]$:$&es (..[^s])s$:$1 fe?$:ves ([^aeiou])y$:$1i(e[sdr]|est) ie$:(ied|ying)',
    // Hop doubles its last letter, so "hoping" is hope's.
    '(?:^|[^aeiou]|qu)[aeiou]([^aeiouwxy])$:$&$1(ed|ing|est)',
    '^(?![^aeiou]*[aeiou][^aeiouwxy]$).*[^e]$:$&(ed|ing|est) ([aeiouy].*[^e])e$:$1(ed|ing|est) ee$:eeing',
  ].join(' '),
  es: '[aeiou]$:$&s [^aeo]$:$&es z$:ces [aei]r$:([aeo]|[ae][ns]|[aei]mos|[ai]d[ao]s?|(a|ie)ndo)',
  fi: '$:([nt]|[ls][lst][aä]|lle|n[aä]|ksi) [aä]$:$&$&n?',
  fr: '$:s u$:ux ai?l$:aux (..)er$:$1(ee?s?|ez|ent|ons|ant|ai[st])',
  it: '[oe]$:i a$:e ([cg])[ao]$:$1h[ei] io$:i [aei]re$:([aeio]|[aiu]t[aeio]|[ae]ndo)',
  nb: 'e?$:(e[nrt]?|ene|a)s?',
  nl: '$:(s|e?n|t?jes?) [^aeiou]$:$&$&en ([aeou])\\1(.)$:$1$2en',
  pl: '[aeo]?$:([aąeęiouy]|em|ie|ów|om|ami|ach)',
  pt: '$:s [rsz]$:$&es ao$:[ao]es m$:ns l$:is [aei]r$:([aeo]|[ae]m|[ai]d[ao]s?|[aei]ndo)',
  sv: '$:(s|e?[nt]) [ae]?$:[aeo]r(na)?',
  tr: '$:(l[ae]r)?([ny]?[ıiuü]n?|y?[ae]|[dt][ae]n?)?',
};

/** These go by script, since a secret need not be in its game's language. */
const OTHER_RULES = [
  '[аеийоьыя]?$:([аеиіїоуыюя]|[ое][вйм]|[ое]ю|ів|[ая](ми?|х))',
  '([αηι]|[αηο]σ?)$:([αεηο]σ?|ια|οι|ουσ?|ων)',
  'ה?$:(ימ|ות)',
  'ה$:ת',
  'ه?$:(ات|ون|ين|ان)',
  '$:(ें|ों|கள்)',
].join(' ');

/** An article or "to", which leaves the answer's main word when it is taken off. */
export const SMALL_WORD =
  /^(?:(?:to|the|an?|d(?:e[nrt]?|ie|as)|eine?|sich|e[lnt]|ett|l[aeo]?s?|un[aeo]?|uma?|il|gli|[oa]s?|s'|se|het|een|att?|å|[οη]|το)[ ']+|ال)(?=..)| (?:der|die|das)$/;

/** Hebrew and Arabic join "and", "the" and "in" to the next word. Most only count before three letters or more. */
export const PREFIX = 'ו?[הבל]?|[وف]?(?:[بك]?ال|لل)|(?:ו?ש?[בכלמ]?ה?|[وف]?[بل]?)(?=\\p{L}{3})';

/** Korean joins its particles to the word before. */
export const PARTICLES =
  '(?:[들이가은는을를의에와과도만로랑다야]|에[서게]|으로|입니다|[예에]요|처럼|보다|부터|까지|하고|한테){0,3}';

/** A pattern for a word's plain inflections. */
export function inflectionsOf(word: string, language: string): string {
  const rules = `${LATIN_RULES[language] ?? '$:s'} ${OTHER_RULES}`.split(' ');
  const forms = rules.map((rule) => {
    const colon = rule.lastIndexOf(':');
    return word.replace(new RegExp(rule.slice(0, colon)), rule.slice(colon + 1));
  });
  return `(?:${forms.join('|')})`;
}
