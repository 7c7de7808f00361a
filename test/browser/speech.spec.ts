import { makeLink } from '../../src/modes/friend/link.ts';
import { expect, PHONE, test } from './player.ts';

/** Runs in the page: a speech engine with no voices yet, which notes what it is asked to say. */
function fakeSpeech() {
  const engine = Object.assign(new EventTarget(), { voices: [], said: [], cancel() {} });
  engine.getVoices = () => engine.voices;
  engine.speak = (utterance) => {
    const { error } = engine;
    if (error) setTimeout(() => utterance.dispatchEvent(Object.assign(new Event('error'), { error })));
    else {
      engine.said.push([utterance.text, utterance.voice.name]);
      utterance.dispatchEvent(new Event('start'));
    }
  };
  Object.defineProperty(window, 'speechSynthesis', { value: engine });
  window.SpeechSynthesisUtterance = function (text) {
    return Object.assign(new EventTarget(), { text });
  };
}

test('Say it comes with a voice for the language, and uses none that is marked as remote', async ({
  open,
}) => {
  const player = await open('?lang=es', { before: (page) => page.addInitScript(fakeSpeech) });
  const addVoice = (voice) =>
    player.page.evaluate((added) => {
      speechSynthesis.voices.push(added);
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    }, voice);
  await player.enter('sol', 'sol');
  await addVoice({ name: 'far', lang: 'es-ES', localService: false, default: true });
  await addVoice({ name: 'English', lang: 'en-GB', localService: true });
  await expect(player.button('Share result')).toBeVisible();
  await expect(player.button('Say it')).toHaveCount(0);
  await addVoice({ name: 'near', lang: 'es_MX', localService: true });
  await player.click('Say it');
  expect(await player.page.evaluate(() => speechSynthesis.said)).toEqual([['sol', 'near']]);
});

/** Opens a spoken list's link, on a device whose speech gives this error. */
async function openSpoken(open, site, error) {
  const shared = {
    options: { rules: 'classic', language: 'en', lives: 6 },
    cluesShown: true,
    name: 'Pets',
    entries: [{ word: 'cat', clue: 'It purrs' }, { word: 'dog' }],
    isSpoken: true,
  };
  const voices = [{ name: 'Android', lang: 'eng-US-f000', localService: true }];
  const before = (page) =>
    page.addInitScript(
      `(${String(fakeSpeech)})(); Object.assign(speechSynthesis, ${JSON.stringify({ voices, error })})`,
    );
  return (await open(makeLink(shared, site).url, { ...PHONE, before })).giveName();
}

for (const [press, doIt] of [
  ['Say it', (player) => player.click('Say it')],
  ['a tap anywhere', (player) => player.page.locator('#sheet').tap()],
  ['a key', (player) => player.page.keyboard.press('c')],
]) {
  test(`a link that may not speak yet says so, and speaks once at ${String(press)}`, async ({
    open,
    site,
  }) => {
    const player = await openSpoken(open, site, 'not-allowed');
    await expect(player.notices).toHaveText('Press “Say it” to hear the word.');
    await player.page.evaluate(() => delete speechSynthesis.error);
    await doIt(player);
    await expect(player.notices).toHaveText('');
    expect(await player.page.evaluate(() => speechSynthesis.said)).toEqual([['cat', 'Android']]);
  });
}

test('when speech fails, the written clue shows, with the reason', async ({ open, site }) => {
  const player = await openSpoken(open, site, 'synthesis-failed');
  await expect(player.notices).toContainText('could not say the word');
  await player.expectDrawn('It purrs');
});
