// Gathers the licences of the crates that a program is built from.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { crateNamed } from "./project.js";

/** @typedef {import("./project.js").Metadata} Metadata */

/** That of the editor's second font, in `epaint_default_fonts`. */
const FONT_LICENCE = "fonts/UFL.txt";

/**
 * Everything that the named crates depend on, apart from what only their tests and build scripts use.
 * @param {Metadata} metadata
 * @param {string[]} names
 */
function dependencies(metadata, names) {
  const nodes = new Map(metadata.resolve.nodes.map((node) => [node.id, node]));
  const found = new Set(names.map((name) => crateNamed(metadata, name).id));
  for (const id of found) {
    for (const { pkg, dep_kinds: kinds } of nodes.get(id)?.deps ?? []) {
      if (kinds.some(({ kind }) => kind === null)) found.add(pkg);
    }
  }
  return metadata.packages.filter((crate) => found.has(crate.id) && crate.source !== null);
}

/** @param {string} folder */
function licenceTexts(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(entry.name))
    .map((entry) => entry.name)
    .concat(existsSync(join(folder, FONT_LICENCE)) ? [FONT_LICENCE] : [])
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

/**
 * Lists the crates, then gives each distinct licence text once.
 * @param {Metadata} metadata
 * @param {string[]} names the programs' crates
 */
export function thirdPartyLicences(metadata, ...names) {
  const list = [];
  /** @type {Map<string, {text: string, users: Set<string>}>} */
  const licences = new Map();
  for (const crate of dependencies(metadata, names)) {
    const title = `${crate.name} ${crate.version}`;
    const authors = crate.authors.map((author) => author.replace(/\s*<.*>/, "")).join(", ");
    list.push([title, crate.license ?? "see its text", authors, crate.repository].filter(Boolean).join(" | "));
    for (const text of licenceTexts(dirname(crate.manifest_path))) {
      const words = text.replace(/\s+/g, " ");
      const licence = licences.get(words) ?? { text, users: new Set() };
      licences.set(words, licence);
      licence.users.add(title);
    }
  }
  const preface = [
    "Vineguard is built with Rust's standard library (MIT OR Apache-2.0) and the crates below.",
    "Each line gives a crate, its licence, its authors and where its source is. The licence texts follow.",
    "A crate that ships no text of its own is under the standard text of the licence named for it.",
  ];
  const texts = [...licences.values()].map(({ text, users }) => `Used by ${[...users].join(", ")}\n\n${text}`);
  return `${[[...preface, "", ...list].join("\n"), ...texts].join(`\n\n${"=".repeat(100)}\n\n`)}\n`;
}
