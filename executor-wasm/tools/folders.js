// Reads and writes a whole folder as a list of files.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {Map<string, Buffer>} Files by path, with forward slashes */

/**
 * Replaces everything in `folder`.
 * @param {string} folder
 * @param {Files} files
 */
export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/**
 * @param {string} folder
 * @returns {Files}
 */
export function readFolder(folder) {
  /** @type {Files} */
  const files = new Map();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile()) files.set(entry.name, readFileSync(path));
    else for (const [name, bytes] of readFolder(path)) files.set(`${entry.name}/${name}`, bytes);
  }
  return files;
}
