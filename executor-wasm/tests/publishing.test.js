// What is published: the archives, and the manual's links in them and to the site.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, posix } from "node:path";
import { test } from "node:test";
import { writeArchive } from "../tools/archives.js";
import { LINK, manual } from "../tools/manual.js";
import { ROOT, run } from "../tools/project.js";
import { gameFor } from "../tools/systems.js";

/** @param {string} page */
const anchors = (page) =>
  [...page.matchAll(/^#+ (.*)/gm)].map(([, words]) => words.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

for (const archive of ["desktop", "workshop"]) {
  test(`every link in the ${archive} archive leads to a file that is in it, and to a heading that is in that`, () => {
    const files = manual(archive === "workshop");
    const links = [...files].filter(([path]) => path.endsWith(".md")).flatMap(([path, bytes]) =>
      [...String(bytes).replace(/```[^]*?```/g, "").matchAll(LINK)].map(([, , to]) => ({ path, to })));
    const dead = links.filter(({ path, to }) => {
      const [name, anchor] = to.split("#");
      const file = files.get(name ? posix.join(path, "..", name) : path);
      return !URL.canParse(to) && (!file || (anchor && !anchors(String(file)).includes(anchor)));
    });
    assert.ok(links.length > 100);
    assert.deepEqual(dead, []);
  });
}

test("a release's manual links to its repository's downloads", () => {
  const page = String(manual(false, "https://example.org/owner/vineguard").get("docs/getting-the-game.md"));
  assert.ok(page.includes("(https://example.org/owner/vineguard/releases/latest)"), page);
});

test("a Mac's app and its workshop's programs are signed before they are packed", (t) => {
  const [folder, path] = [mkdtempSync(join(tmpdir(), "vineguard-")), process.env.PATH];
  t.after(() => ((process.env.PATH = path), rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, "codesign"), `#!/bin/sh\nbasename "$4" >> "${folder}/signed"\n`, { mode: 0o755 });
  process.env.PATH = `${folder}:${path}`;
  const [target, program] = ["universal-apple-darwin", Buffer.from("a program")];
  writeArchive(folder, target, gameFor(target, "1.0.0", program));
  writeArchive(folder, target, { programs: new Map([["editor", program], ["vineguard", program]]), others: new Map() });
  assert.equal(readFileSync(join(folder, "signed"), "utf8"), "Vineguard.app\neditor\nvineguard\n");
});

test("publishing makes the README's first link the site's address, also when that changes", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "vineguard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const workflow = readFileSync(join(ROOT, ".github", "workflows", "pages.yml"), "utf8");
  const [tool, , ...pages] = workflow.match(/node (.*link-to-page.*)/)?.[1].split(" ") ?? [];
  const copies = pages.map((page) => join(folder, basename(page)));
  pages.forEach((page, at) => copyFileSync(join(ROOT, page), copies[at]));
  for (const address of ["https://example.org/vineguard/", "https://example.com/"]) {
    run("node", tool, address, ...copies);
    const first = copies.map((copy) => readFileSync(copy, "utf8").match(/(?<!!)\[[^\]]*\]\(([^)]+)\)/)?.[1]);
    assert.deepEqual(first, [address, address]);
  }
});
