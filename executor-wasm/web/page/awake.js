// Keeps the screen on during play, since a pad's buttons do not.

import { guardAgainstGoingBack } from "./going-back.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * The browser takes the lock back from a hidden tab. Play pauses then too, so going on asks afresh.
 * @param {boolean} inPlay a round or a replay is going on, with no menu in front
 */
export function setInPlay(inPlay) {
  if (inPlay === document.documentElement.hasAttribute("data-in-play")) return;
  document.documentElement.toggleAttribute("data-in-play", inPlay);
  if (inPlay) guardAgainstGoingBack();
  lock?.then((held) => held?.release());
  // Plain http has no locks, and a low battery or an embedding page may refuse one. The game plays on.
  lock = inPlay ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

window.addEventListener("stagechange", () => {
  if (document.documentElement.dataset.stage === "trouble") setInPlay(false);
});
