// Small wooden sounds, from oscillators.

import { recall, remember } from "./storage.js";

/** @import { SoundName } from "./types.js" */

/** @type {Record<SoundName, {pitches: number[], seconds: number}>} */
const SOUNDS = {
  move: { pitches: [240], seconds: 0.07 },
  place: { pitches: [190], seconds: 0.1 },
  lift: { pitches: [340], seconds: 0.05 },
  bump: { pitches: [100], seconds: 0.1 },
  hint: { pitches: [660, 880], seconds: 0.2 },
  win: { pitches: [523, 659, 784, 1047], seconds: 0.5 },
};

/** @type {AudioContext | undefined} */
let audio;

export function isMuted() {
  return recall("settings").muted === true;
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("settings", { muted });
}

/**
 * Only ever called for something that the player did, so the page is silent until touched.
 * @param {SoundName} name
 */
export function sound(name) {
  if (isMuted() || !globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => {});
  const { pitches, seconds } = SOUNDS[name];
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.1;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}
