// Writes the archives that people download.

import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { writeFolder } from "./folders.js";
import { run } from "./project.js";
import { MAC_APP } from "./systems.js";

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
 * An archive of its system's usual kind, which unpacks into a folder called `name`.
 * @param {string} out
 * @param {string} name ends in the target
 * @param {import("./systems.js").Contents} contents
 */
export function writeArchive(out, name, { programs, others }) {
  const files = new Map([...others, ...programs]);
  if (name.includes("windows")) return writeZip(join(out, `${name}.zip`), inFolder(name, files));
  const [folder, archive] = [join(out, name), join(out, `${name}.tar.gz`)];
  writeFolder(folder, files);
  for (const program of programs.keys()) chmodSync(join(folder, program), 0o755);
  // This signs as nobody. Without it, macOS calls a program damaged and offers no way to open it.
  for (const program of name.includes("apple") ? programs.keys() : []) {
    run("codesign", "--force", "--sign", "-", join(folder, program.startsWith(MAC_APP) ? MAC_APP : program));
  }
  run("tar", "--use-compress-program=gzip -9", "-cf", archive, "-C", out, name);
  rmSync(folder, { recursive: true });
  return archive;
}
