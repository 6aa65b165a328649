// Plays the game's mix in short blocks, as little ahead of the loudspeakers as this computer can keep up.

import { onAnyPress } from "./controls.js";
import { stage } from "./cover.js";

/** @typedef {(left: Float32Array, right: Float32Array) => void} Mix */

const RATE = 44_100;
/** 6 ms. This and the leads are counted in samples. */
const BLOCK = 256;
const LEAST_LEAD = 4 * BLOCK;
const MOST_LEAD = 32 * BLOCK;
/** A computer that has had one gap will have more, so the lead grows by this, and takes a minute to lose it again. */
const LEAD_GAINED_A_GAP = 2 * BLOCK;
const LEAD_LOST_A_BLOCK = (LEAD_GAINED_A_GAP * BLOCK) / (60 * RATE);

const Speakers = window.AudioContext;

/** The engine opens an output of its own, with long blocks and nothing to play. It gets one that has no device. */
export function silenceTheEnginesSound() {
  if (!Speakers) return;
  class Nowhere extends OfflineAudioContext {
    constructor() {
      super(2, 1, RATE);
    }
    /** @override */
    async resume() {}
    async close() {}
  }
  Object.assign(window, { AudioContext: Nowhere });
}

/** @param {Mix} mix */
export function playSoundFrom(mix) {
  if (!Speakers) return;
  // Or an iPhone's silent switch would silence the game, as it does a page that only beeps.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });
  const context = new Speakers({ sampleRate: RATE, latencyHint: "interactive" });
  let [next, lead] = [0, LEAST_LEAD];
  let timer = 0;
  const topUp = () => {
    if (stage() !== "playing") return;
    const now = Math.ceil(context.currentTime * RATE);
    if (next < now) [next, lead] = [now + BLOCK, Math.min(lead + LEAD_GAINED_A_GAP, MOST_LEAD)];
    for (; next < now + lead; next += BLOCK) {
      const buffer = context.createBuffer(2, BLOCK, RATE);
      mix(buffer.getChannelData(0), buffer.getChannelData(1));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(next / RATE);
      lead = Math.max(lead - LEAD_LOST_A_BLOCK, LEAST_LEAD);
    }
  };
  // A silent page sets no timer, and so can rest.
  const keepTime = () => {
    window.clearInterval(timer);
    if (context.state === "running") timer = window.setInterval(topUp, 5);
  };
  context.addEventListener("statechange", keepTime);
  keepTime();
  keepInStep(context);
}

/**
 * Browsers allow sound only after a press, and stop it when its device goes, so this asks again at each press.
 * @param {AudioContext} context
 */
function keepInStep(context) {
  const update = () => {
    const wanted = !document.hidden && stage() !== "trouble";
    if (context.state === "closed" || wanted === (context.state === "running")) return;
    // With no sound device the browser refuses, and the game plays on silently.
    (wanted ? context.resume() : context.suspend()).catch(() => {});
  };
  onAnyPress(update);
  document.addEventListener("visibilitychange", update);
  window.addEventListener("stagechange", () => stage() === "trouble" && update());
  // Starting takes a moment, and the tab may have been hidden by the time it is done.
  context.addEventListener("statechange", () => context.state === "running" && update());
}
