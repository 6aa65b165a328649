// Once the site is published, points the manual's links to play at it. No relative link on GitHub can reach it.

import { readFileSync, writeFileSync } from "node:fs";
import { command } from "./project.js";

await command(() => {
  const [address, ...pages] = process.argv.slice(2);
  if (!URL.canParse(address) || pages.length === 0) throw new Error("usage: link-to-page.js ADDRESS FILE...");
  // By its words, so that a fork or a new domain replaces an earlier address too.
  const link = /(?<=\[(Play it in your browser|the game in your browser)\]\()[^)]+/g;
  for (const page of pages) {
    const text = readFileSync(page, "utf8");
    if (!text.match(link)) throw new Error(`${page} has no link to play`);
    writeFileSync(page, text.replace(link, () => address));
  }
});
