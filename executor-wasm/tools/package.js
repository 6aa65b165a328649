// `./run package`: makes the archives named on the command line, "desktop" and "web", and prints their paths.
//
// VINEGUARD_PROFILE picks cargo's profile for the desktop program. The default is the one that the tests run.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { readFolder, writeFolder } from "./folders.js";
import { thirdPartyLicences } from "./licences.js";
import { DIST, ROOT, cargoMetadata, command, crateNamed, run } from "./project.js";

/** @typedef {import("./project.js").Metadata} Metadata */

/**
 * @param {string} path
 * @param {import("./folders.js").Files} files
 */
function writeZip(path, files) {
  writeFileSync(path, zipSync(Object.fromEntries(files), { level: 9 }));
  return path;
}

/**
 * @param {Metadata} metadata
 * @param {string} out
 * @param {string} name
 */
function desktopArchive(metadata, out, name) {
  const profile = process.env.VINEGUARD_PROFILE || "dev";
  const program = process.platform === "win32" ? "vineguard.exe" : "vineguard";
  run("cargo", "build", "--locked", `--profile=${profile}`);
  /** @type {import("./folders.js").Files} */
  const files = new Map([
    [program, readFileSync(join(metadata.target_directory, profile === "dev" ? "debug" : profile, program))],
    ["README.md", readFileSync(join(ROOT, "README.md"))],
    ["LICENSE", readFileSync(join(ROOT, "LICENSE"))],
    ["THIRD-PARTY-LICENSES.txt", Buffer.from(thirdPartyLicences(metadata, "executor"))],
  ]);
  for (const [path, bytes] of readFolder(join(ROOT, "docs"))) files.set(`docs/${path}`, bytes);

  if (process.platform === "win32") {
    return writeZip(join(out, `${name}.zip`), new Map([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])));
  }
  const archive = join(out, `${name}.tar.gz`);
  writeFolder(join(out, name), files);
  chmodSync(join(out, name, program), 0o755);
  run("tar", "-czf", archive, "-C", out, name);
  rmSync(join(out, name), { recursive: true });
  return archive;
}

await command(() => {
  const kinds = process.argv.slice(2);
  if (kinds.length === 0 || kinds.some((kind) => kind !== "desktop" && kind !== "web")) {
    throw new Error("usage: package.js [desktop] [web]");
  }
  const host = run("rustc", "--print", "host-tuple").trim();
  const metadata = cargoMetadata(host);
  const name = `vineguard-${crateNamed(metadata, "executor").version}`;
  const out = join(metadata.target_directory, "package");
  mkdirSync(out, { recursive: true });
  if (kinds.includes("desktop")) console.log(desktopArchive(metadata, out, `${name}-${host}`));
  // itch.io wants index.html at the top of the zip.
  if (kinds.includes("web")) console.log(writeZip(join(out, `${name}-web.zip`), readFolder(DIST)));
});
