// Challenges leave the page as a link on the clipboard, and come to it by being pasted.

import { onAnyPress } from "./controls.js";
import { element } from "./cover.js";
import { insideAPress } from "./presses.js";

/**
 * What became of each copy and paste. A browser answers only later. src/host.rs gives the kinds their names.
 * @type {{kind: number, text: string}[]}
 */
const news = [];
const [COPIED, COPY_REFUSED, PASTED, PASTE_REFUSED] = [0, 1, 2, 3];
/** The pad's button that asked for the copy may stay down this long. */
const HELD_MS = 1500;
let offeredAt = 0;

/** @param {number} kind */
function tell(kind, text = "") {
  news.push({ kind, text });
}

/**
 * Typed text that no key told of. The game takes it as it takes a paste.
 * @param {string} text
 */
export function tellOfText(text) {
  tell(PASTED, text);
}

export function takeClipboardNews() {
  return news.shift();
}

/** @param {string} code */
export function challengeLink(code) {
  const link = new URL(location.pathname, location.origin);
  link.searchParams.set("challenge", code);
  return link.href;
}

/** @param {string} text */
export function copyText(text) {
  insideAPress(() => copyNow(text));
}

/** @param {string} text */
async function copyNow(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell(COPIED);
  } catch {
    // There is no clipboard over plain http, and a page that embeds the game can forbid it.
    tell(COPY_REFUSED);
    offerToSelect(text);
  }
}

export function askToPaste() {
  insideAPress(pasteNow);
}

async function pasteNow() {
  try {
    tell(PASTED, await navigator.clipboard.readText());
  } catch {
    tell(PASTE_REFUSED);
  }
}

/**
 * Shows the text, selected, for the player to copy with their own keys or mouse.
 * @param {string} text
 */
function offerToSelect(text) {
  const field = /** @type {HTMLTextAreaElement} */ (element("to-copy"));
  field.value = text;
  offeredAt = Date.now();
  element("copy-by-hand").hidden = false;
  field.focus({ preventScroll: true });
  field.select();
}

function putAway() {
  element("copy-by-hand").hidden = true;
  document.querySelector("canvas")?.focus({ preventScroll: true });
}

export function watchTheClipboard() {
  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text) tell(PASTED, text);
  });
  element("copied").addEventListener("click", putAway);
  onAnyPress((device) => {
    if (device === "pad" && !element("copy-by-hand").hidden && Date.now() - offeredAt > HELD_MS) putAway();
  });
  // Whatever takes the focus back to the game has finished with the text.
  window.addEventListener("focusin", (event) => {
    if (event.target instanceof HTMLCanvasElement) element("copy-by-hand").hidden = true;
  });
  element("copy-by-hand").addEventListener("keydown", (event) => {
    const isForCopying = event.ctrlKey || event.metaKey || event.key === "Shift";
    if (!isForCopying && !event.repeat) putAway();
  });
}
