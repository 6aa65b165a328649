// The manual as it goes into an archive, where a link to anything that is not in it would be dead.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { inFolder } from "./archives.js";
import { readFolder } from "./folders.js";
import { ROOT } from "./project.js";

/** @typedef {import("./folders.js").Files} Files */

export const LINK = /!?\[([^\]]*)\]\(([^)\s]+)\)/g;
/** The film would be a third of the download. */
const [FILM, STILL] = ["docs/pictures/play.gif", "docs/pictures/vineyard.png"];

/**
 * @param {boolean} hasTheEditor or else it is kept small, with only one picture
 * @param {string} [repository] its address. Without one, a link to what is not in the archive becomes plain words.
 * @returns {Files}
 */
export function manual(hasTheEditor, repository) {
  const files = inFolder("docs", readFolder(join(ROOT, "docs")));
  for (const path of ["README.md", "LICENSE", "LICENSE-ESV", "data/languages/en.ftl"]) {
    files.set(path, readFileSync(join(ROOT, path)));
  }
  const pictures = [...files.keys()].filter((path) => path.startsWith("docs/pictures/") && path !== STILL);
  const leftOut = hasTheEditor ? [FILM] : pictures;
  leftOut.forEach((path) => files.delete(path));
  for (const [path, bytes] of files) {
    if (!path.endsWith(".md")) continue;
    /** @type {(link: string, words: string, to: string) => string} */
    const mend = (link, words, to) => {
      const file = posix.join(path, "..", to);
      if (!file.startsWith("../") && !leftOut.includes(file)) return link;
      return repository ? `[${words}](${new URL(to, `${repository}/blob/HEAD/${path}`)})` : words;
    };
    files.set(path, Buffer.from(String(bytes).replace(FILM, STILL).replace(LINK, mend)));
  }
  return files;
}
