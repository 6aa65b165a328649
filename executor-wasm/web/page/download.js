// Downloads the game, counting its bytes for the progress bar.

/** How long the connection may stay silent before the player is told. */
const PATIENCE_MS = 60_000;

/**
 * @param {URL} address
 * @param {number} size in bytes. Content-Length will not do: it counts compressed bytes, and the stream does not.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(address, size, onProgress) {
  const stop = new AbortController();
  const giveUpLater = () => setTimeout(() => stop.abort(new Error("Nothing arrived for a minute.")), PATIENCE_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(address, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered with status ${response.status}.`);
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let received = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (received + piece.value.length > size) throw new Error("The server sent the wrong file.");
      bytes.set(piece.value, received);
      received += piece.value.length;
      onProgress(received / size);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    if (received < size) throw new Error("Only part of the game arrived.");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
