// Named texts in localStorage. Where storage is blocked, even naming `localStorage` throws.

/** Other games may live on the same origin, as they do on itch.io. */
const PREFIX = "vineguard/";
let hasAskedToKeep = false;
let isKept = true;

/**
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw full ? "fault-storage-full" : "fault-storage-blocked";
  }
}

/** @param {string} name */
export function readStored(name) {
  return attempt(() => localStorage.getItem(PREFIX + name));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeStored(name, text) {
  attempt(() => localStorage.setItem(PREFIX + name, text));
  if (name === "scores.json" || name === "progress.json") askToKeepIt();
}

/** Otherwise a browser may clear the storage to make room. Firefox asks the player, so it waits for a first score. */
async function askToKeepIt() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  isKept = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Whether the browser has been asked to keep the storage, and would not promise to. */
export function mayForget() {
  return !isKept;
}

/** @param {string} name */
export function removeStored(name) {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

export function storedNames() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}
