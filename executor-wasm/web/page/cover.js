// The cover hides the canvas while the game loads, and comes back with a message if anything goes wrong.

/** What can go wrong: a title and what to do about it. */
const TROUBLES = {
  webgl: [
    "This browser cannot draw the game",
    "Vineguard needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try a newer browser.",
  ],
  webassembly: [
    "This browser cannot run the game",
    "Vineguard needs WebAssembly. Allow it for this site, or try a newer browser.",
  ],
  download: ["The download stopped", "Check your connection and try again."],
  link: ["This link has a mistake in it", "Check the link, or play without it."],
  graphics: ["The picture was lost", "The browser reset its graphics. Your saved scores are safe."],
  crash: ["The game has crashed", "Sorry! Your saved scores are safe. This is what it said:"],
};
const LONGEST_DETAIL = 600;
const NOTICE_MS = 10_000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** "loading", "playing" or "trouble". */
export function stage() {
  return document.documentElement.dataset.stage;
}

/** @param {"playing" | "trouble"} next */
function enter(next) {
  document.documentElement.dataset.stage = next;
  window.dispatchEvent(new Event("stagechange"));
}

/**
 * @param {number} share from 0 to 1
 * @param {string} words
 */
export function showProgress(share, words) {
  element("bar").style.setProperty("--done", String(share));
  element("bar").setAttribute("aria-valuenow", String(Math.floor(share * 100)));
  element("status").textContent = words;
}

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_DETAIL ? `${text.slice(0, LONGEST_DETAIL)}…` : text;
}

/**
 * Shows a line over the game for a while.
 * @param {string} words
 */
export function showNotice(words) {
  element("notice").textContent = shortened(words);
  window.clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => element("notice").replaceChildren(), NOTICE_MS);
}

export function showGame() {
  if (stage() !== "loading") return;
  performance.mark("first-frame");
  enter("playing");
}

/**
 * Only the first trouble is shown, because whatever follows is caused by it.
 * @param {keyof typeof TROUBLES} kind
 * @param {unknown} [cause]
 */
export function showTrouble(kind, cause = "") {
  if (stage() === "trouble") return;
  const [title, advice] = TROUBLES[kind];
  element("trouble-title").textContent = title;
  element("trouble-advice").textContent = advice;
  element("trouble-detail").textContent = shortened(cause instanceof Error ? cause.message : String(cause));
  if (kind === "link") {
    element("retry").textContent = "Play without it";
    element("retry").dataset.address = location.href.split(/[?#]/)[0];
  }
  enter("trouble");
  if (document.hasFocus()) element("retry").focus({ preventScroll: true });
}
