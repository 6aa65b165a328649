// Files that pass between the player and the game: downloaded, picked, or dropped on the page.

import { element, showNotice } from "./cover.js";
import { insideAPress, isAFingerOnAButton } from "./presses.js";

/** The game takes no file larger than this, so a larger one is not even read. */
const LARGEST_MIB = 40;
const MOST_AT_ONCE = 20;

/**
 * `contents` throws the id of a phrase if the file could not be read.
 * @type {{name: string, contents(): Uint8Array}[]}
 */
const waiting = [];

export function takeFile() {
  return waiting.shift();
}

/** @param {File} file */
async function read(file) {
  if (file.size > LARGEST_MIB << 20) return "fault-too-large";
  return file.arrayBuffer().catch(() => "fault-unreadable");
}

/** @param {FileList | null | undefined} list */
async function receive(list) {
  const files = [...(list ?? [])];
  if (files.length > MOST_AT_ONCE) return showNotice("page-too-many-files", MOST_AT_ONCE);
  for (const file of files) {
    const result = await read(file);
    const contents = () => {
      if (typeof result === "string") throw result;
      return new Uint8Array(result);
    };
    waiting.push({ name: file.name, contents });
  }
}

/** Left to itself, the browser would leave the game to show a dropped file. */
export function acceptDrops() {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files);
  });
}

/** Browsers open the picker only just after a press, and some do not count a gamepad's. */
export function pickFiles() {
  if (navigator.userActivation?.isActive === false && !isAFingerOnAButton()) return false;
  // Safari opens none for an input that is not in the page.
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.value = "";
  picker.onchange = () => receive(picker.files);
  insideAPress(() => picker.click());
  return true;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function saveFile(name, contents) {
  const address = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  insideAPress(() => Object.assign(document.createElement("a"), { href: address, download: name }).click());
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(address), 600_000);
}
