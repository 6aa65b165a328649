// Browsers allow sound only after a press, and the engine asks only once, at its start. This asks again.

import { onAnyPress } from "./controls.js";
import { stage } from "./cover.js";

export function adoptTheEnginesSound() {
  if (!("AudioContext" in window)) return;
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      keepInStep(this);
    }
  };
}

/** @param {AudioContext} context */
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
