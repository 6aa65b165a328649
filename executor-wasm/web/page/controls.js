// Shares the keyboard between the game and the browser, and notices when somebody presses something.

import { element, stage } from "./cover.js";

/**
 * Reloading, zooming and the like stay with the browser. AltGr looks like Ctrl+Alt on Windows, but types letters.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
  if (event.key === "Control") return false;
  return /^F\d+$/.test(event.code) || ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph"));
}

/** Any plain key can be a game key, so none may scroll, search or go back, even while the game is loading. */
export function shareKeyboard() {
  window.addEventListener(
    "keydown",
    (event) => {
      if (stage() === "trouble") return;
      // The engine cancels every key that reaches its canvas, so the browser's keys must not get there.
      if (belongsToBrowser(event)) event.stopPropagation();
      else event.preventDefault();
    },
    true,
  );
}

function padIsPressed() {
  try {
    return navigator.getGamepads().some((pad) => pad?.buttons.some((button) => button.pressed));
  } catch {
    // A page that embeds the game can forbid gamepads.
    return false;
  }
}

/**
 * Calls `listener` on each key press or click, and while a pad's button is down.
 * @param {(device: "key" | "pointer" | "pad") => void} listener
 */
export function onAnyPress(listener) {
  window.addEventListener("keydown", () => listener("key"), true);
  window.addEventListener("pointerup", () => listener("pointer"), true);
  const poll = () => {
    if (padIsPressed()) listener("pad");
    requestAnimationFrame(poll);
  };
  poll();
}

/** A phone is told what it needs before it spends its data on a game that it cannot control. */
export async function waitForControls() {
  if (!matchMedia("(any-pointer: coarse)").matches || matchMedia("(any-pointer: fine)").matches) return;
  /** @param {boolean} asking */
  const ask = (asking) => {
    for (const id of ["needs-controls", "load-anyway"]) element(id).hidden = !asking;
    for (const id of ["bar", "status"]) element(id).hidden = asking;
  };
  ask(true);
  await new Promise((resolve) => {
    onAnyPress((device) => device !== "pointer" && resolve(device));
    element("load-anyway").addEventListener("click", resolve);
  });
  ask(false);
}

/**
 * What is printed on each physical key, where the browser tells (Chromium does, unless embedded).
 * @returns {Promise<Map<string, string>>}
 */
export async function keyLabels() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  try {
    return new Map(await keyboard?.getLayoutMap());
  } catch {
    return new Map();
  }
}

/**
 * Puts the layout's letters on the keys that the page shows, and later on the game's.
 * @param {Map<string, string>} labels
 */
export function labelKeys(labels) {
  // The game learns a key's letter from its events, and the release of a key that is not held does nothing else.
  window.addEventListener("stagechange", () => {
    const canvas = stage() === "playing" ? document.querySelector("canvas") : null;
    for (const [code, key] of labels) canvas?.dispatchEvent(new KeyboardEvent("keyup", { code, key }));
  });
  for (const key of document.querySelectorAll("kbd")) {
    const label = labels.get(key.dataset.code ?? "");
    if (label) key.textContent = label.toUpperCase();
  }
}
