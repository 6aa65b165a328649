// `./run package`: makes the archives named on the command line, and prints their paths.
//
// VINEGUARD_PROFILE picks cargo's profile for the desktop programs. `dev` is the one that the tests run.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inFolder, writeArchive, writeZip } from "./archives.js";
import { readFolder } from "./folders.js";
import { thirdPartyLicences } from "./licences.js";
import { manual } from "./manual.js";
import { DIST, ROOT, cargoMetadata, command, crateNamed, run } from "./project.js";
import { MAC_TARGETS, gameFor } from "./systems.js";
import { blankPicturesAndFonts } from "./trim.js";

/** @typedef {import("./project.js").Metadata} Metadata */
/** @typedef {import("./folders.js").Files} Files */
/** @typedef {"editor" | "vineguard"} Program */

const EXE = process.platform === "win32" ? ".exe" : "";

/**
 * Builds a program, and returns its path.
 * @param {Metadata} metadata
 * @param {Program} program
 * @param {string} [target] this computer's, if none
 */
function build(metadata, program, target) {
  const profile = process.env.VINEGUARD_PROFILE || "release";
  const flags = [...(program === "editor" ? ["--package=editor"] : []), ...(target ? [`--target=${target}`] : [])];
  run("cargo", "build", "--locked", `--profile=${profile}`, ...flags);
  return join(metadata.target_directory, target ?? "", profile === "dev" ? "debug" : profile, program + EXE);
}

/**
 * On a Mac, one program holds the code for both kinds of processor.
 * @param {Metadata} metadata
 * @param {Program} program
 */
function built(metadata, program) {
  if (process.platform !== "darwin") return readFileSync(build(metadata, program));
  const both = join(metadata.target_directory, `universal-${program}`);
  run("rustup", "target", "add", ...MAC_TARGETS);
  run("lipo", "-create", "-output", both, ...MAC_TARGETS.map((target) => build(metadata, program, target)));
  return readFileSync(both);
}

/**
 * What goes with any program.
 * @param {Metadata} metadata
 * @param {string[]} crates
 * @returns {Files}
 */
function papers(metadata, ...crates) {
  // GitHub sets these as it makes a release.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  const licences = Buffer.from(thirdPartyLicences(metadata, ...crates));
  const pages = manual(crates.includes("editor"), repository && `${server}/${repository}`);
  return pages.set("THIRD-PARTY-LICENSES.txt", licences);
}

await command(() => {
  const kinds = process.argv.slice(2);
  if (kinds.length === 0 || kinds.some((kind) => !["desktop", "workshop", "web"].includes(kind))) {
    throw new Error("usage: package.js [desktop] [workshop] [web]");
  }
  const host = run("rustc", "--print", "host-tuple").trim();
  const metadata = cargoMetadata(host);
  const target = process.platform === "darwin" ? "universal-apple-darwin" : host;
  const { version } = crateNamed(metadata, "executor");
  const name = `vineguard-${version}`;
  const out = join(metadata.target_directory, "package");
  mkdirSync(out, { recursive: true });
  if (kinds.includes("desktop")) {
    const game = built(metadata, "vineguard");
    blankPicturesAndFonts(game, metadata);
    const { programs, others } = gameFor(target, version, game);
    const contents = { programs, others: new Map([...others, ...papers(metadata, "executor")]) };
    console.log(writeArchive(out, `${name}-${target}`, contents));
  }
  if (kinds.includes("workshop")) {
    const programs = new Map([
      [`editor${EXE}`, built(metadata, "editor")],
      [`vineguard${EXE}`, built(metadata, "vineguard")],
    ]);
    const data = inFolder("data", readFolder(join(ROOT, "data")));
    const others = new Map([...papers(metadata, "executor", "editor"), ...data]);
    console.log(writeArchive(out, `${name}-workshop-${target}`, { programs, others }));
  }
  // itch.io wants index.html at the top of the zip.
  if (kinds.includes("web")) console.log(writeZip(join(out, `${name}-web.zip`), readFolder(DIST)));
});
