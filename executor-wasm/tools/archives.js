// Writes the archives that people download.

import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { writeFolder } from "./folders.js";
import { run } from "./project.js";

/** @typedef {import("./folders.js").Files} Files */

/**
 * @param {string} folder
 * @param {Files} files
 * @returns {Files}
 */
export function inFolder(folder, files) {
  return new Map([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

/**
 * @param {string} path
 * @param {Files} files
 */
export function writeZip(path, files) {
  writeFileSync(path, zipSync(Object.fromEntries(files), { level: 9 }));
  return path;
}

/**
 * An archive of this system's usual kind, which unpacks into a folder called `name`.
 * @param {string} out
 * @param {string} name
 * @param {Files} programs
 * @param {Files} others
 */
export function writeArchive(out, name, programs, others) {
  const files = new Map([...others, ...programs]);
  if (process.platform === "win32") return writeZip(join(out, `${name}.zip`), inFolder(name, files));
  const archive = join(out, `${name}.tar.gz`);
  writeFolder(join(out, name), files);
  for (const program of programs.keys()) chmodSync(join(out, name, program), 0o755);
  run("tar", "-czf", archive, "-C", out, name);
  rmSync(join(out, name), { recursive: true });
  return archive;
}
