/** Reads `'ab cd'` as a → b and c → d. */
function pairs(list: string): ReadonlyMap<string, string> {
  return new Map(list.split(' ').map((entry) => [entry.slice(0, 1), entry.slice(1)]));
}

/** Letters that play as two slots in a language that has no key for them. */
export const DIGRAPHS = pairs('œoe æae ßss װוו ױוי ײיי');

/** The key for a letter that Unicode does not decompose, in a language that has no key for it. */
export const BASE_LETTERS = pairs(
  [
    'łl øo đd ðd þt ħh ŧt ıi ŋn ĸk ŀl ŉn əe ǝe ɛe ɔo ɓb ɗd ɖd ƙk ƴy ƒf ɣg ɲn ʋv ʒz ǥg ɨi ʉu',
    'ґг єе іи ыи эе ъь јй љл њн ђд ћч џч ѕз қк ғг ңн әа өо үу ұу һх ҳх ҷч җж',
    'ςσ',
    'ךכ םמ ןנ ףפ ץצ',
    'ٱا ءا ىي ةه پب چج ژز کك گك یي ڤف ہه ھه ےي ںن ٹت ڈد ڑر',
  ].join(' '),
);

/** Punctuation that keyboards and word processors swap for the plain kind. */
export const PLAIN_PUNCTUATION = pairs(`’' ‘' ´' \`' ʼ' ʻ' ′' ׳' “" ”" „" ״" ‐- ‑- –- —- −- ־-`);
