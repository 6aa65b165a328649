// `./run web`: serves dist/ on loopback until it is stopped.

import { readFolder } from "./folders.js";
import { DIST, command } from "./project.js";
import { answer, listen } from "./server.js";

await command(async () => {
  // Saved scores belong to an address, so the port stays the same from one day to the next.
  const port = process.env.PORT || "8080";
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`PORT must be from 0 to 65535, not "${port}"`);
  const files = readFolder(DIST);
  const { origin } = await listen(Number(port), (path, response) => answer(files, path, response)).catch((error) => {
    throw new Error(`cannot use port ${port} (${error.code}); pick another, as in PORT=8081 ./run web`);
  });
  console.log(`Play at ${origin}/ (Ctrl+C stops the server)`);
});
