// Fetches the packs that tools/packs.js makes of data/: what the first screen needs, and then the rest.

import { showLoadingTrouble, showNotice, stage } from "./cover.js";
import { download } from "./download.js";

/** @type {Record<string, [path: string, size: number][]>} */
const PACKS = JSON.parse(`{{packs}}`);
export const FIRST_PACK = "first.txt";
const RETRY_MS = 5000;

/** @type {(path: string, contents: Uint8Array) => void} */
let handToTheGame = () => {};
/** @type {Set<string>} */
const arrived = new Set();

/** @param {string} pack */
export async function downloadPack(pack) {
  const size = PACKS[pack].reduce((sum, [, size]) => sum + size, 0);
  const keep = (/** @type {ReadableStream} */ body) => new Response(body).arrayBuffer();
  const { taken } = await download(new URL(pack, import.meta.url), size, () => {}, keep);
  return new Uint8Array(await taken);
}

/** @param {typeof handToTheGame} receive */
export function handDataTo(receive) {
  handToTheGame = receive;
}

/**
 * @param {string} pack
 * @param {Uint8Array} bytes
 */
export function unpack(pack, bytes) {
  let at = 0;
  for (const [path, size] of PACKS[pack]) handToTheGame(path, bytes.subarray(at, (at += size)));
  arrived.add(pack);
}

/** @param {string} pack */
async function fetchPack(pack) {
  unpack(pack, await downloadPack(pack));
}

export function dataFiles() {
  return Object.values(PACKS).flatMap((files) => files.map(([path]) => path));
}

/**
 * For what a link or the settings ask for as the game opens.
 * @param {string[]} paths
 * @returns {Promise<boolean>} whether they came
 */
export async function fetchFiles(paths) {
  const wanted = new Set(paths);
  const packs = Object.keys(PACKS).filter((pack) => PACKS[pack].some(([path]) => wanted.has(`data/${path}`)));
  await Promise.all(packs.map(fetchPack)).catch((error) => showLoadingTrouble("download", error));
  return stage() !== "trouble";
}

/** Keeps trying for as long as the game is played. The menus wait for the text, so that comes before the sounds. */
export async function fetchTheRest() {
  for (let tries = 0; stage() === "playing"; tries++) {
    /** @type {string[]} */
    const faults = [];
    for (const kind of [/\.txt$/, /^sounds/, /^music/]) {
      const packs = Object.keys(PACKS).filter((pack) => kind.test(pack) && !arrived.has(pack));
      await Promise.all(packs.map((pack) => fetchPack(pack).catch((error) => faults.push(error.message))));
    }
    if (faults.length === 0) return void performance.mark("all-fetched");
    // Once is enough: the notice lies over the picture.
    if (tries === 0) showNotice("page-still-fetching", faults[0]);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
