import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/game/letters/languages.ts';
import { chooseVoice, languageOfTag } from '../../src/page/speech.ts';

const voice = (name, lang, more = {}) => ({ name, voiceURI: name, lang, default: true, ...more });

test('Firefox’s three-letter tags name every language', () => {
  const codes = 'ara ces dan deu ell eng spa fin fra heb ita nob nld pol por rus swe tur ukr'.split(' ');
  expect(codes.map((code) => languageOfTag(`${code}-US-f000`))).toEqual(Object.keys(LANGUAGES).sort());
});

test('other tags are read, or passed over', () => {
  const tags = ['en_US', 'iw_IL', 'nor-NOR', 'PT-br', 'fil-PH', 'english', ''];
  expect(tags.map(languageOfTag)).toEqual(['en', 'he', 'nb', 'pt', null, null, null]);
});

test.each([
  [['en-GB'], 'en_GB'],
  [['fr-CA', 'en-AU'], 'eng-AU-f000'],
  [['fr-CA'], 'en-CA'],
  [['de'], 'en-US'],
])('a player of %j hears English from %s', (preferred, lang) => {
  const voices = ['fr-CA', 'en-IN', 'en-CA', 'en_GB', 'eng-AU-f000', 'en-US'].map((tag) => voice('A', tag));
  expect(chooseVoice(voices, 'en', preferred).lang).toBe(lang);
});

test('novelty and Eloquence voices come last, even from the player’s region', () => {
  const odd = [
    voice('Bad News', 'en-US'),
    voice('Eddy (English (United States))', 'en-US'),
    voice('Cloches', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bells' }),
    voice('Oma', 'en-US', { voiceURI: 'com.apple.eloquence.en-US.Grandma' }),
  ];
  expect(chooseVoice([...odd, voice('Florence', 'en-GB')], 'en', ['en-US']).name).toBe('Florence');
  expect(chooseVoice(odd, 'en', ['en-US'])).toBe(odd[0]);
  expect(chooseVoice(odd, 'de', ['en-US'])).toBeUndefined();
});

test('the default breaks a tie', () => {
  const voices = [voice('A', 'de-DE', { default: false }), voice('B', 'de-DE')];
  expect(chooseVoice(voices, 'de', []).name).toBe('B');
});
