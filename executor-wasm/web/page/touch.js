// The buttons beside the picture on a touch screen. touch.css lays them out, and `fingers.js` says which are held.

import { onAnyPress } from "./controls.js";
import { element, put, stage } from "./cover.js";
import { followFingers } from "./fingers.js";
import { watchFingersOn } from "./presses.js";

/** In the order that game/src/input/devices/touch.rs expects. */
const CONTROLS = ["left", "right", "jump", "down", "start", "menu"];
const root = document.documentElement;
const upright = matchMedia("(orientation: portrait)");

let people = 1;
/** @type {HTMLElement[]} */
let held = [];
/**
 * How each side stood after each change that the game has not heard of yet.
 * @type {ReturnType<typeof readings>}
 */
let unheard = [];

function isShown() {
  return "touch" in root.dataset;
}

/** @param {HTMLElement} button */
function sideOf(button) {
  return people === 2 && element("right-hand").contains(button) ? 1 : 0;
}

/** @param {HTMLElement[]} down */
function readings(down) {
  return Array.from({ length: people }, (_, slot) => {
    const controls = down.filter((button) => sideOf(button) === slot).map((button) => button.dataset.control);
    const buttons = CONTROLS.map((control) => controls.includes(control));
    return { slot, name: "", standard: false, on_screen: true, buttons, axes: [] };
  });
}

/** Each side is read like a pad. */
export function readTouch() {
  return isShown() ? [...unheard.splice(0), ...readings(held)] : [];
}

/** @param {HTMLElement[]} now */
function hold(now) {
  held = now;
  unheard.push(...readings(held));
}

/** @param {HTMLElement} button */
function tap(button) {
  if (button.id !== "people") return void unheard.push(...readings([...held, button]), ...readings(held));
  people = 3 - people;
  put(button, people === 1 ? "page-two-players" : "page-one-player");
  show(true);
}

/**
 * While someone plays there, the button that would take their side away is hidden. They leave from the menu.
 * @param {boolean} taken
 */
export function setSecondSideTaken(taken) {
  element("people").toggleAttribute("data-taken", taken);
}

/** @param {boolean} shown */
function show(shown) {
  [held, unheard] = [[], []];
  if (shown) root.dataset.touch = String(people);
  else delete root.dataset.touch;
  put(element("copy-advice"), shown ? "page-copy-by-touch" : "page-copy");
}

/** Without the focus the game pauses, as it should behind the page that asks to be turned. */
function followTheScreen() {
  const canvas = document.querySelector("canvas");
  if (!isShown() || stage() !== "playing") return;
  if (upright.matches) canvas?.blur();
  else canvas?.focus({ preventScroll: true });
}

export function offerTouch() {
  show(matchMedia("(pointer: coarse)").matches);
  followFingers(element("touch"), { hold, tap, sideOf });
  watchFingersOn(element("touch"));
  /** @param {PointerEvent} event */
  const comeBack = (event) => {
    if (event.pointerType !== "touch" || isShown()) return;
    // The picture is about to move, so this touch must not pick what was under it.
    event.stopPropagation();
    show(true);
    followTheScreen();
  };
  window.addEventListener("pointerdown", comeBack, true);
  onAnyPress((device, fresh) => device !== "pointer" && fresh && isShown() && show(false));
  upright.addEventListener("change", followTheScreen);
  window.addEventListener("stagechange", followTheScreen);
  // In an embedding page, a button is as good as the picture for giving the game the focus.
  element("touch").addEventListener("pointerdown", followTheScreen);

  // Safari zooms and magnifies in spite of the style sheet, and Android has a menu for a long press.
  for (const type of ["touchstart", "touchend", "contextmenu"]) {
    element("touch").addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
