// `./run site`: compiles the game for browsers, writes dist/, and holds it to its size limits.
//
// VINEGUARD_WASM names an already compiled executor_wasm.wasm, to skip the compiler while working on the page.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFolder } from "./folders.js";
import { thirdPartyLicences } from "./licences.js";
import { DIST, WASM_TARGET, cargoMetadata, command, run } from "./project.js";
import { asSent } from "./server.js";
import { layOutSite } from "./site.js";
import { blankPicturesAndFonts, blankShaders } from "./trim.js";

/** In gzipped bytes. */
const SITE_LIMIT = 8_000_000;
const FIRST_FRAME_LIMIT = 4_500_000;
const FIRST_PAINT_LIMIT = 50_000;

/** @param {string} targetFolder */
function compile(targetFolder) {
  run("cargo", "build", "--locked", "--package=executor-wasm", `--target=${WASM_TARGET}`, "--profile=web");
  return join(targetFolder, WASM_TARGET, "web", "executor_wasm.wasm");
}

/**
 * Runs wasm-bindgen, unless it has already seen this very program.
 * @param {string} program
 * @param {string} out
 */
function bind(program, out) {
  const stamp = join(out, "made-from");
  const hash = createHash("sha256").update(readFileSync(program)).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    writeFolder(out, new Map());
    const tool = ["--manifest-path=executor-wasm/bindgen/Cargo.toml", `--target-dir=${out}-tool`];
    run("cargo", "run", "--locked", ...tool, "--", program, out);
    writeFileSync(stamp, hash);
  }
  return { wasm: readFileSync(join(out, "engine_bg.wasm")), glue: readFileSync(join(out, "engine.js")) };
}

/** @param {import("./folders.js").Files} site */
function reportSizes(site) {
  /** @param {number} bytes */
  const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(12);
  console.log(`${"".padEnd(44)}${"plain".padStart(12)}${"gzipped".padStart(12)}`);
  const sizes = new Map([...site].map(([path, bytes]) => [path, asSent(path, bytes).length]));
  for (const [path, bytes] of site) console.log(`${path.padEnd(44)}${kb(bytes.length)}${kb(sizes.get(path) ?? 0)}`);
  /** @param {RegExp} paths */
  const sizesOf = (paths) => [...sizes].filter(([path]) => paths.test(path)).map(([, size]) => size);
  /** @param {number[]} sizes */
  const sum = (sizes) => sizes.reduce((sum, size) => sum + size, 0);
  // The most that a first frame waits for: a link to another level, opened in the longest language.
  const firstFrame = sum(sizesOf(/\.(html|js|wasm|png|webmanifest)$|\/(first|levels)\.txt$/));
  const language = Math.max(0, ...sizesOf(/\/language-/));
  const totals = [
    { name: "first paint (index.html)", size: sizes.get("index.html") ?? 0, limit: FIRST_PAINT_LIMIT },
    { name: "first frame", size: firstFrame + language, limit: FIRST_FRAME_LIMIT },
    { name: "whole site", size: sum([...sizes.values()]), limit: SITE_LIMIT },
  ];
  for (const { name, size, limit } of totals) {
    console.log(`${name.padEnd(56)}${kb(size)} of ${kb(limit).trim()}`);
    if (size > limit) throw new Error(`the ${name} is over its size limit`);
  }
}

await command(() => {
  const metadata = cargoMetadata(WASM_TARGET);
  const program = process.env.VINEGUARD_WASM ?? compile(metadata.target_directory);
  const { wasm, glue } = bind(program, join(metadata.target_directory, "bindgen"));
  blankPicturesAndFonts(wasm, metadata);
  blankShaders(wasm, metadata);
  const site = layOutSite({ wasm, glue, licences: thirdPartyLicences(metadata, "executor-wasm") });
  writeFolder(DIST, site);
  reportSizes(site);
  console.log(DIST);
});
