/** Short tones, made on the spot so that there is nothing to download. */

import { settings } from "../base/settings.js";

/** Pitches are in hertz. An alert is news about a race, which a player who is looking elsewhere needs. */
const SOUNDS = {
  move: { pitches: [330], seconds: 0.05, alert: false },
  refusal: { pitches: [160, 130], seconds: 0.07, alert: false },
  suit: { pitches: [523, 784], seconds: 0.09, alert: false },
  goodNews: { pitches: [587, 740], seconds: 0.06, alert: false },
  news: { pitches: [494, 415], seconds: 0.06, alert: false },
  win: { pitches: [523, 659, 784, 1047], seconds: 0.12, alert: false },
  loss: { pitches: [392, 311], seconds: 0.18, alert: false },
  attention: { pitches: [659, 880], seconds: 0.14, alert: true },
  start: { pitches: [1047], seconds: 0.3, alert: true },
};

/** @type {AudioContext | null} */
let audio = null;

/** Browsers let a page make sound only from an audio context that a click or a key has started. */
export function unlockSound() {
  const unlock = () => {
    if (settings.sound === "off" || !navigator.userActivation?.isActive) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  };
  addEventListener("click", unlock);
  addEventListener("keyup", unlock);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  const { pitches, seconds, alert } = SOUNDS[name];
  if (!audio || settings.sound === "off" || (settings.sound === "alerts" && !alert)) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * seconds;
    const end = start + 2 * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
