// Where things are, and how the tools call cargo and report failure.

import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");
export const WEB = join(ROOT, "executor-wasm", "web");
export const DIST = join(ROOT, "executor-wasm", "dist");
export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @typedef {object} Crate
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string | null} source null for the project's own crates
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string[]} authors
 * @property {string} manifest_path
 *
 * @typedef {object} Metadata
 * @property {string} target_directory
 * @property {Crate[]} packages
 * @property {{nodes: {id: string, deps: {pkg: string, dep_kinds: {kind: string | null}[]}[]}[]}} resolve
 */

/**
 * Runs a program in the project's folder and returns what it printed. Its errors go straight to ours.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (result.error) throw new Error(`could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) throw new Error(`${program} ${args[0]} failed`);
  return result.stdout;
}

/**
 * @param {string} target
 * @returns {Metadata}
 */
export function cargoMetadata(target) {
  return JSON.parse(run("cargo", "metadata", "--locked", "--format-version=1", `--filter-platform=${target}`));
}

/**
 * @param {Metadata} metadata
 * @param {string} name
 */
export function crateNamed(metadata, name) {
  const crate = metadata.packages.find((crate) => crate.name === name);
  if (!crate) throw new Error(`the project no longer uses ${name}`);
  return crate;
}

/**
 * Runs a tool, turning a failure into one line and exit status 1.
 * @param {() => void | Promise<void>} tool
 */
export async function command(tool) {
  try {
    await tool();
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
