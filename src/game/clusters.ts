// The letters inside a cluster, in the scripts that have no keys.

/** Hangul's final consonants as a keyboard types them, in Unicode's order. */
const FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
const FIRST_FINAL = 0x11a8;

/** Each Hangul letter that is typed as two, followed by those two. */
const COMPOUNDS =
  'ㄳㄱㅅ,ㄵㄴㅈ,ㄶㄴㅎ,ㄺㄹㄱ,ㄻㄹㅁ,ㄼㄹㅂ,ㄽㄹㅅ,ㄾㄹㅌ,ㄿㄹㅍ,ㅀㄹㅎ,ㅄㅂㅅ,ㅘㅗㅏ,ㅙㅗㅐ,ㅚㅗㅣ,ㅝㅜㅓ,ㅞㅜㅔ,ㅟㅜㅣ,ㅢㅡㅣ';

const plain = (text: string): string => text.normalize('NFKC');

const SMALL_KANA = 'ぁぃぅぇぉゕゖっゃゅょゎㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ';
const FULL_KANA = 'あいうえおかけつやゆよわくしすとぬはひふへほむらりるれろ';
const KATAKANA_OFFSET = 0x60;

/** Katakana as hiragana, and small kana at full size: like capitals, they are the same letters. */
export function foldKana(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[ァ-ヶヽ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/./g, (kana) => FULL_KANA[SMALL_KANA.indexOf(kana)] ?? kana)
    .normalize('NFC');
}

/** The identity of every guess that is a part of the cluster: ㅅ, ㅏ and ㄴ in 산; स, त, ा and ता in स्ता. */
export function partsOf(cluster: string): string[] {
  const syllables = cluster.match(/.*?\p{M}(?=\p{L})|.+/gsu) ?? [''];
  const letters = [...cluster.normalize('NFC'), ...cluster.normalize('NFD')].flatMap((part) => {
    const letter = plain(FINALS[part.charCodeAt(0) - FIRST_FINAL] ?? part);
    const compound = COMPOUNDS.split(',').find((entry) => plain(entry.charAt(0)) === letter);
    return [part, letter, ...(compound ?? '')];
  });
  return [...syllables, ...letters].map((part) => foldKana(plain(part)));
}
