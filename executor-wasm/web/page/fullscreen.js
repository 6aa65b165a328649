// Browsers go fullscreen only just after a press, so a wish that comes at any other time waits for the next one.

import { onAnyPress } from "./controls.js";
import { showNotice } from "./cover.js";

let waiting = false;

async function enter() {
  if (!waiting || navigator.userActivation?.isActive === false) return;
  waiting = false;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  } catch {
    waiting = true;
    return;
  }
  // Where the browser allows it, a tap on Esc then pauses the game, and holding Esc leaves fullscreen.
  const { keyboard } = /** @type {{keyboard?: {lock?(codes: string[]): Promise<void>}}} */ (navigator);
  keyboard?.lock?.(["Escape"]).catch(() => {});
}

onAnyPress(enter);

/** @param {boolean} on */
export function setFullscreen(on) {
  waiting = on && document.fullscreenEnabled;
  if (waiting) enter();
  else if (on) showNotice("The browser does not allow fullscreen on this page.");
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
