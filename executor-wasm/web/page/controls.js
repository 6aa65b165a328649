// Shares the keyboard between the game and the browser, and notices when somebody presses something.

import { stage } from "./cover.js";

/** @returns {{isComposing: boolean} | null | undefined} what typing.js has put on the canvas */
function editing() {
  return Reflect.get(document.querySelector("canvas") ?? {}, "editContext");
}

/**
 * Reloading, zooming and the like stay with the browser. AltGr looks like Ctrl+Alt on Windows, but types letters.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
  if (event.key === "Control") return false;
  if (editing()?.isComposing || ["Dead", "Process", "Compose"].includes(event.key)) return Boolean(editing());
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

/** @param {Gamepad | null} pad */
function isPressed(pad) {
  // On other pads, an axis may be a trigger that rests at its end.
  const isPushed = pad?.mapping === "standard" && pad.axes.some((axis) => Math.abs(axis) > 0.7);
  return isPushed || pad?.buttons.some((button) => button.pressed);
}

function padIsPressed() {
  try {
    return navigator.getGamepads().some(isPressed);
  } catch {
    // A page that embeds the game can forbid gamepads.
    return false;
  }
}

/** @type {((device: "key" | "pointer" | "pad", fresh: boolean) => void)[]} */
const listeners = [];

/**
 * Calls `listener` on each key press, click or tap, and while a pad is pressed, when only the first call is `fresh`.
 * @param {typeof listeners[0]} listener
 */
export function onAnyPress(listener) {
  listeners.push(listener);
}

export function watchForPresses() {
  /** @type {typeof listeners[0]} */
  const tell = (device, fresh) => listeners.forEach((listener) => listener(device, fresh));
  // A phone's volume buttons are no keyboard, and nor is the key that presses.js makes up.
  window.addEventListener("keydown", ({ key }) => tell("key", !/^(AudioVolume|Fn)/.test(key)), true);
  // Safari counts a tap only at the second of these.
  for (const type of ["pointerup", "touchend"]) window.addEventListener(type, () => tell("pointer", true), true);
  let wasPressed = false;
  const poll = () => {
    const pressed = padIsPressed();
    if (pressed) tell("pad", !wasPressed);
    wasPressed = pressed;
    requestAnimationFrame(poll);
  };
  poll();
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
