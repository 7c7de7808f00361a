import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let say;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('document', { documentElement: {} });
  say = await import('../../src/platform/say.ts');
});
afterEach(() => vi.unstubAllGlobals());

const makeCatalogue = (de = async () => ({ default: { extra: 'mehr' } })) => ({
  english: { extra: 'more', untranslated: 'only English' },
  translations: { de },
});

async function choose(language) {
  await say.fetchLanguage(language);
  say.speakIn(language);
}

test('an added catalogue is said in the current language, and else in English', async () => {
  await choose('de');
  await say.addCatalogue(makeCatalogue());
  expect(['rules.classic', 'extra', 'untranslated'].map((id) => say.text(id))).toEqual([
    'Klassisch',
    'mehr',
    'only English',
  ]);
});

test('a change of language reaches a catalogue that is added while it is fetched', async () => {
  const choosing = choose('de');
  await say.addCatalogue(makeCatalogue());
  await choosing;
  expect(say.text('extra')).toBe('mehr');
});

test('a translation that failed to load is fetched again', async () => {
  const de = vi.fn().mockRejectedValueOnce(new Error('offline'));
  const catalogue = makeCatalogue(de.mockResolvedValue({ default: { extra: 'mehr' } }));
  await choose('de');
  await expect(say.addCatalogue(catalogue)).rejects.toThrow('notice.notLoaded');
  await say.addCatalogue(catalogue);
  expect(say.text('extra')).toBe('mehr');
});
