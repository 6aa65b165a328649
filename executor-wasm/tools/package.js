// `./run package`: makes the archives named on the command line, and prints their paths.
//
// VINEGUARD_PROFILE picks cargo's profile for the desktop program. The default is the one that the tests run.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inFolder, writeArchive, writeZip } from "./archives.js";
import { readFolder } from "./folders.js";
import { thirdPartyLicences } from "./licences.js";
import { DIST, ROOT, cargoMetadata, command, crateNamed, run } from "./project.js";

/** @typedef {import("./project.js").Metadata} Metadata */
/** @typedef {import("./folders.js").Files} Files */

/**
 * Builds the programs, and returns their files.
 * @param {Metadata} metadata
 * @param {("editor" | "vineguard")[]} programs
 * @returns {Files}
 */
function build(metadata, programs) {
  const profile = process.env.VINEGUARD_PROFILE || "dev";
  const folder = join(metadata.target_directory, profile === "dev" ? "debug" : profile);
  const files = new Map();
  for (const program of programs) {
    run("cargo", "build", "--locked", `--profile=${profile}`, ...(program === "editor" ? ["--package=editor"] : []));
    const file = process.platform === "win32" ? `${program}.exe` : program;
    files.set(file, readFileSync(join(folder, file)));
  }
  return files;
}

/**
 * What goes with any program.
 * @param {Metadata} metadata
 * @param {string[]} crates
 * @returns {Files}
 */
function papers(metadata, ...crates) {
  return new Map([
    ["README.md", readFileSync(join(ROOT, "README.md"))],
    ["LICENSE", readFileSync(join(ROOT, "LICENSE"))],
    ["THIRD-PARTY-LICENSES.txt", Buffer.from(thirdPartyLicences(metadata, ...crates))],
    ...inFolder("docs", readFolder(join(ROOT, "docs"))),
  ]);
}

await command(() => {
  const kinds = process.argv.slice(2);
  if (kinds.length === 0 || kinds.some((kind) => !["desktop", "workshop", "web"].includes(kind))) {
    throw new Error("usage: package.js [desktop] [workshop] [web]");
  }
  const host = run("rustc", "--print", "host-tuple").trim();
  const metadata = cargoMetadata(host);
  const name = `vineguard-${crateNamed(metadata, "executor").version}`;
  const out = join(metadata.target_directory, "package");
  mkdirSync(out, { recursive: true });
  if (kinds.includes("desktop")) {
    console.log(writeArchive(out, `${name}-${host}`, build(metadata, ["vineguard"]), papers(metadata, "executor")));
  }
  if (kinds.includes("workshop")) {
    const programs = build(metadata, ["editor", "vineguard"]);
    const data = inFolder("data", readFolder(join(ROOT, "data")));
    const files = new Map([...papers(metadata, "executor", "editor"), ...data]);
    console.log(writeArchive(out, `${name}-workshop-${host}`, programs, files));
  }
  // itch.io wants index.html at the top of the zip.
  if (kinds.includes("web")) console.log(writeZip(join(out, `${name}-web.zip`), readFolder(DIST)));
});
