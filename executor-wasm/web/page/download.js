// Downloads the game, counting its bytes for the progress bar.

import { say, stage } from "./cover.js";

/** How long the connection may stay silent before the player is told. */
const PATIENCE_MS = 60_000;

/**
 * @template T
 * @param {URL} address
 * @param {number} size in bytes. Content-Length will not do: it counts compressed bytes, and the stream does not.
 * @param {(share: number) => void} onProgress
 * @param {(body: ReadableStream) => Promise<T>} take is given the file while it is still arriving
 * @returns {Promise<{taken: Promise<T>}>} once all of it has arrived
 */
export async function download(address, size, onProgress, take) {
  const stop = new AbortController();
  const stopAtTrouble = () => stage() === "trouble" && stop.abort();
  window.addEventListener("stagechange", stopAtTrouble);
  const giveUpLater = () => setTimeout(() => stop.abort(new Error(say("page-silence"))), PATIENCE_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(address, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(say("page-status", response.status), { cause: "site" });
    const [counted, kept] = response.body.tee();
    const [reader, taken] = [counted.getReader(), take(kept)];
    // If the download fails, that is the fault to tell of.
    taken.catch(() => {});
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (received + piece.value.length > size) throw new Error(say("page-wrong-file"), { cause: "site" });
      received += piece.value.length;
      onProgress(received / size);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    if (received < size) throw new Error(say("page-part"));
    return { taken };
  } finally {
    clearTimeout(timer);
    window.removeEventListener("stagechange", stopAtTrouble);
  }
}
