import { expect, test } from './player.ts';

/** Runs in the page: a speech engine with no voices yet, which notes what it is asked to say. */
function fakeSpeech() {
  const engine = Object.assign(new EventTarget(), { voices: [], said: [], cancel() {} });
  engine.getVoices = () => engine.voices;
  engine.speak = ({ text, voice }) => engine.said.push([text, voice.name]);
  Object.defineProperty(window, 'speechSynthesis', { value: engine });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}

test('Say it comes with a voice on the device, and never uses another', async ({ open }) => {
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
