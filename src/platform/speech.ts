// The browser's speech.
import { chooseVoice, languageOfTag } from './voices.ts';

/** `needsPress`: browsers say nothing until the player has pressed something on the page. */
export type Spoken = 'done' | 'needsPress' | 'failed';

/** A little slower than talk. */
const USUAL_RATE = 0.85;

/** Leaves out the voices that are marked as sending the text away. Android can't tell which those are. */
const voices = (): SpeechSynthesisVoice[] =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** Voices load late, or not at all. */
export function watchVoices(listener: (languages: string[]) => void): void {
  const report = (): void =>
    listener([...new Set(voices().flatMap(({ lang }) => languageOfTag(lang) ?? []))]);
  // Safari 15 has no events here, but has its voices at once.
  window.speechSynthesis?.addEventListener?.('voiceschanged', report);
  report();
}

export async function speak(text: string, language: string, rate = USUAL_RATE): Promise<Spoken> {
  const voice = chooseVoice(voices(), language, navigator.languages);
  if (!voice) return 'failed';
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate });
  return new Promise((resolve) => {
    utterance.addEventListener('end', () => resolve('done'));
    utterance.addEventListener('error', ({ error }) => {
      // Giving way to the next word is no failure.
      if (error === 'canceled' || error === 'interrupted') resolve('done');
      else resolve(error === 'not-allowed' ? 'needsPress' : 'failed');
    });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

/** Settles at the next click or key, once the page has dealt with it. */
export function nextPress(): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const heard = (): void => {
      listening.abort();
      resolve();
    };
    for (const type of ['click', 'keydown']) addEventListener(type, heard, { signal: listening.signal });
  });
}
