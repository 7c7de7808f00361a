// Plays notes, one after another, with Web Audio.

export type Note = readonly [hertz: number, seconds: number];

const VOLUME = 0.25;
const SILENCE = 0.001;
/** In seconds: a note swells, so that it doesn't click, and rings on into the next. */
const [ATTACK, RING] = [0.01, 0.12];
/** In milliseconds. A browser may hold sound back until the next press, and by then it would mislead. */
const LATEST = 500;

let speakers: AudioContext | undefined;

export async function playNotes(notes: readonly Note[]): Promise<void> {
  const asked = performance.now();
  speakers ??= new AudioContext();
  await speakers.resume();
  if (performance.now() - asked < LATEST && !window.speechSynthesis?.speaking) schedule(speakers, notes);
}

export function schedule(context: BaseAudioContext, notes: readonly Note[]): void {
  let start = context.currentTime;
  for (const [frequency, seconds] of notes) {
    const end = start + seconds + RING;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(SILENCE, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    start += seconds;
  }
}
