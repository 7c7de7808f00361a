// The browser's speech. Only voices on the device are used, because the others send the text away.
import { findLanguage } from '../game/languages.ts';

const voices = (): SpeechSynthesisVoice[] =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** Voices load late, or not at all. */
export function watchVoices(listener: (languages: string[]) => void): void {
  const report = (): void => listener([...new Set(voices().flatMap(({ lang }) => findLanguage(lang) ?? []))]);
  // Safari 15 has no events here, but has its voices at once.
  window.speechSynthesis?.addEventListener?.('voiceschanged', report);
  report();
}

export function speak(text: string, language: string): void {
  const fitting = voices().filter(({ lang }) => findLanguage(lang) === language);
  const voice =
    fitting.find((each) => each.default) ??
    fitting.find(({ lang }) => navigator.languages.includes(lang)) ??
    fitting[0];
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
