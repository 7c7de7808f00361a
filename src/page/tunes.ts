// The game's sounds, as notes. This file is fetched only once they are switched on.
import type { Sound } from '../play/sounds.ts';

type Note = readonly [hertz: number, seconds: number];

const [G3, A3, C4, E4, G4, C5, E5, G5, C6] = [196, 220, 262, 330, 392, 523, 659, 784, 1047];

/** Bad news is low and soft, and never a buzzer. */
// prettier-ignore
const TUNES: Record<Sound, readonly Note[]> = {
  hit: [[E5, 0.08], [G5, 0.12]],
  miss: [[A3, 0.18]],
  turn: [[G4, 0.06], [G4, 0.08]],
  win: [[C5, 0.1], [E5, 0.1], [G5, 0.1], [C6, 0.3]],
  loss: [[E4, 0.16], [C4, 0.16], [G3, 0.3]],
  podium: [[G4, 0.12], [C5, 0.12], [E5, 0.12], [G5, 0.24], [E5, 0.12], [C6, 0.4]],
};

const VOLUME = 0.25;
const SILENCE = 0.001;
/** In seconds: a note swells, so that it doesn't click, and rings on into the next. */
const [ATTACK, RING] = [0.01, 0.12];
/** In milliseconds. A browser may hold sound back until the next press, and by then it would mislead. */
const LATEST = 500;

let speakers: AudioContext | undefined;

export async function playSounds(sounds: readonly Sound[]): Promise<void> {
  const asked = performance.now();
  speakers ??= new AudioContext();
  await speakers.resume();
  if (performance.now() - asked < LATEST && !window.speechSynthesis?.speaking) schedule(speakers, sounds);
}

function schedule(context: AudioContext, sounds: readonly Sound[]): void {
  let start = context.currentTime;
  for (const [frequency, seconds] of sounds.flatMap((sound) => TUNES[sound])) {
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
