// Sorts data/ into packs: files laid end to end, which the page fetches with one request.

import { join } from "node:path";
import { readFolder } from "./folders.js";
import { ROOT } from "./project.js";

/** @typedef {import("./folders.js").Files} Files */

/** With these and all that they name, the title shows and the first level plays. */
const FIRST_SCENES = ["scenes/lobby.rgs", "levels/vineyard.rgs"];
/** The program has these inside it. */
const BUILT_IN = ["art/atlas.json", "languages/en.ftl"];

/**
 * Scenes name their prefabs, tiles and sounds by the ids in the registry.
 * @param {Files} data
 */
function usedByTheFirstScenes(data) {
  const entries = String(data.get("resources.registry")).matchAll(/"([\w-]{36})": "data\/(.+)"/g);
  const paths = new Map([...entries].map(([, id, path]) => [id, path]));
  const used = new Set(FIRST_SCENES);
  for (const path of used) {
    for (const [id] of String(data.get(path)).matchAll(/\w{8}(?:-\w{4}){3}-\w{12}/g)) {
      const named = paths.get(id);
      if (named) used.add(named).add(`${named}.meta`);
    }
  }
  return used;
}

/**
 * A host goes by the ending: it compresses `.txt`, and leaves `.bin` alone.
 * @param {string} path
 * @param {Set<string>} first
 */
function packOf(path, first) {
  if (/^(art\/page_story|story\/)/.test(path)) return "story.txt";
  if (/^art\/page_(?!backdrop)/.test(path)) return "backdrops.txt";
  if (first.has(path) || /^(art\/|tiles\/|resources\.registry)/.test(path)) return "first.txt";
  if (path.startsWith("editions/")) return "editions.txt";
  if (path.endsWith(".ftl")) return `${path.replace("languages/", "language-").replace(".ftl", "")}.txt`;
  if (path === "audio/music_title.ogg" || /^audio\/(?!music_).*\.ogg$/.test(path)) return "sounds.bin";
  // A dance and its danger layer must arrive together, to start in time with each other.
  return path.endsWith(".ogg") ? "music.bin" : "levels.txt";
}

/** @returns {Map<string, Files>} each pack's files, by their paths inside data/ */
export function packData() {
  const data = readFolder(join(ROOT, "data"));
  const first = usedByTheFirstScenes(data);
  /** @type {Map<string, Files>} */
  const packs = new Map();
  for (const [path, bytes] of [...data].sort(([one], [other]) => (one < other ? -1 : 1))) {
    const name = packOf(path, first);
    if (!BUILT_IN.includes(path)) packs.set(name, (packs.get(name) ?? new Map()).set(path, bytes));
  }
  return packs;
}
