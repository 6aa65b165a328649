// Where the page starts: check the browser, download the game, and hand over to it.

import { adoptTheEnginesCanvas, hasWebGl2 } from "./canvas.js";
import { keyLabels, labelKeys, shareKeyboard, watchForPresses } from "./controls.js";
import { showLoadingTrouble, showProgress, showTrouble, stage } from "./cover.js";
import { FIRST_PACK, downloadPack, fetchTheRest, handDataTo, unpack } from "./data.js";
import { download } from "./download.js";
import { acceptDrops } from "./files.js";
import { takePhrasesFrom } from "./language.js";
import { watchTheClipboard } from "./share.js";
import { playSoundFrom, silenceTheEnginesSound } from "./sound.js";
import { takeStateFrom } from "./state.js";
import { offerTouch } from "./touch.js";

/**
 * What wasm-bindgen makes of src/lib.rs.
 * @typedef {object} Engine
 * @property {(options: {module_or_path: Promise<WebAssembly.Module>}) => Promise<unknown>} default
 * @property {(path: string, contents: Uint8Array) => void} receive
 * @property {(names: string[], values: string[]) => void} start
 * @property {() => string | undefined} state
 * @property {(id: string) => string} phrase
 * @property {import("./sound.js").Mix} mix
 */

const HERE = new URL(".", import.meta.url);
const LONG_DOWNLOAD_MS = 1500;

/** @returns {Promise<[Engine, {taken: Promise<WebAssembly.Module>}, Uint8Array]>} */
function fetchEngine() {
  const size = Number(document.body.dataset.engineBytes);
  /** @param {number} share */
  const onProgress = (share) => showProgress(share, "page-fetching");
  const glue = import(`${HERE}engine.js`).catch(async (error) => {
    if (error instanceof TypeError) await window.pageTrouble.showWhyAScriptFailed();
    throw error;
  });
  // Not every host gives it this type.
  const headers = { "Content-Type": "application/wasm" };
  const compile = (/** @type {ReadableStream} */ body) => WebAssembly.compileStreaming(new Response(body, { headers }));
  const program = download(new URL("engine_bg.wasm", HERE), size, onProgress, compile);
  return Promise.all([glue, program, downloadPack(FIRST_PACK)]);
}

/** An error in the game's own code stops it for good. One from a browser extension is none of our business. */
function watchForCrashes() {
  /** @param {unknown} error */
  const check = (error) => {
    const ours = error instanceof Error && error.stack?.includes(`${HERE}engine.js`);
    if (ours || error instanceof WebAssembly.RuntimeError) showTrouble("crash", error);
  };
  window.addEventListener("error", (event) => check(event.error));
  window.addEventListener("unhandledrejection", (event) => check(event.reason));
}

/** Leaving the page ends the run and closes the engine's window, so the Back button must not thaw what is left. */
function restartAfterGoingBack() {
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    event.stopImmediatePropagation();
    location.reload();
  });
}

/** Comes after the download, so that the worker finds the game in the browser's cache and fetches nothing twice. */
async function saveForOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.active) await registration.update();
  } catch {
    // Offline already, or somewhere without service workers: plain http, a sandbox or a private window.
  }
}

/**
 * A shared level comes after the #, which a browser never sends to the server. A chat or a mail may have escaped that
 * mark or put something before it, and the game's own reader puts it right or says that it cannot.
 */
function linkedLevel() {
  return /(#|%(25)?23).*level(=|%(25)?3D).*|level(=|%(25)?3D)1(\.|%2E)e.*/is.exec(location.search + location.hash)?.[0];
}

async function main() {
  // Left to itself, a browser does not load the page again for a link that differs only there.
  window.addEventListener("hashchange", () => {
    if (linkedLevel()) location.reload();
  });
  shareKeyboard();
  watchForPresses();
  acceptDrops();
  watchTheClipboard();
  offerTouch();
  if (!("WebAssembly" in window)) return showTrouble("webassembly");

  // engine.js takes note of the audio class as it loads, so this has to come first.
  silenceTheEnginesSound();
  await window.pagePainted;
  const labelled = keyLabels().then(labelKeys);
  // Asking about WebGL holds the page up. It is worth that only to spare someone a long download that is of no use.
  const asking = setTimeout(() => hasWebGl2() || showTrouble("webgl"), LONG_DOWNLOAD_MS);
  const fetched = await fetchEngine().catch((error) => showLoadingTrouble("download", error));
  clearTimeout(asking);
  if (!fetched) return;
  const [engine, { taken }, data] = fetched;
  document.documentElement.dataset.fetched = "";
  showProgress(1, "page-waking");
  await engine.default({ module_or_path: taken }).catch((error) => showLoadingTrouble("webassembly", error));
  await labelled;
  if (stage() === "trouble") return;

  watchForCrashes();
  restartAfterGoingBack();
  adoptTheEnginesCanvas();
  takeStateFrom(engine.state);
  takePhrasesFrom(engine.phrase);
  handDataTo(engine.receive);
  unpack(FIRST_PACK, data);
  const [address, level] = [location.search + location.hash, linkedLevel() ?? ""];
  const query = new URLSearchParams(address.slice(0, address.length - level.length).split("#")[0]);
  if (level) query.append("level", level);
  engine.start([...query.keys()], [...query.values()]);
  await new Promise((resolve) => window.addEventListener("stagechange", resolve, { once: true }));
  playSoundFrom(engine.mix);
  await fetchTheRest();
  await saveForOffline();
}

main().catch((error) => showTrouble("crash", error));
