// The page before the game runs: the first paint, the progress bar, and each thing that can go wrong.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { constants, createGzip } from "node:zlib";
import { DIST } from "../tools/project.js";
import { openBrowser, outcome, screenshot, serveSite } from "./harness.js";

/** @param {import("../tools/folders.js").Files} files */
function program(files) {
  const found = [...files].find(([path]) => path.endsWith(".wasm"));
  assert.ok(found);
  return found[1];
}

test("the title and the controls show with nothing but index.html", async (t) => {
  const site = await serveSite(t);
  site.meddle = (path) => path !== "";
  const { page } = await openBrowser(t);
  await page.goto(site.address, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth);
  await page.waitForSelector("kbd");
  assert.equal((await page.locator("kbd:visible").allInnerTexts()).join(""), "↑←↓→WASDYGHJPL;'");
  const faces = await page.evaluate(async () => (await document.fonts.load("16px Small")).map((face) => face.status));
  assert.deepEqual(faces, ["loaded"]);
});

test("the game is fetched even in a frame that is out of sight, where nothing is painted", async (t) => {
  const site = await serveSite(t);
  const { page } = await openBrowser(t);
  await page.goto(`${site.address}LICENSE.txt`);
  const fetched = page.waitForRequest((request) => request.url().endsWith(".wasm"));
  await page.setContent(`<iframe hidden src="${site.address}"></iframe>`);
  assert.deepEqual(await (await fetched).frame().evaluate(() => performance.getEntriesByType("paint").length), 0);
});

test("the bar shows the true share of a compressed download, and a cut connection is reported", async (t) => {
  const site = await serveSite(t);
  const wasm = program(site.files);
  let cut = () => {};
  site.meddle = (path, response) => {
    if (!path.endsWith(".wasm")) return false;
    const gzip = createGzip({ level: 1, flush: constants.Z_SYNC_FLUSH });
    gzip.pipe(response.writeHead(200, { "Content-Encoding": "gzip" }));
    gzip.write(wasm.subarray(0, Math.floor(wasm.length * 0.405)));
    cut = () => response.destroy();
    return true;
  };
  const { page } = await openBrowser(t);
  await page.goto(site.address);
  await page.waitForFunction(() => Number(document.getElementById("bar")?.ariaValueNow) >= 40);
  assert.match(await page.innerText("#status"), / 40%$/);
  const { screen, players, foxes, ravens, grapes, pistons } = await page.evaluate(() => window.vineguard.state());
  assert.deepEqual([screen, players, foxes, ravens, grapes, pistons], ["loading", [], [], [], [], []]);
  await screenshot(page, "loading");

  cut();
  assert.match(await outcome(page), /The download stopped/);
  site.meddle = () => false;
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  assert.equal(await outcome(page), "");
});

test("any missing or wrong file is reported", async (t) => {
  const site = await serveSite(t);
  const { page } = await openBrowser(t);
  const browser = await page.context().newCDPSession(page);
  /** @type {[string, number, RegExp][]} */
  const faults = [
    ["main.js", 404, /not set up properly[^]*main.js.*status 404/],
    ["cover.js", 500, /not set up properly[^]*cover.js.*status 500/],
    ["cover.js", 200, /not set up properly[^]*cover.js as JavaScript/],
    ["engine.js", 404, /not set up properly[^]*engine.js.*status 404/],
    ["engine_bg.wasm", 404, /not set up properly[^]*status 404/],
    ["first.txt", 404, /not set up properly[^]*status 404/],
    ["engine_bg.wasm", 200, /Only part of the game arrived/],
  ];
  for (const [name, status, words] of faults) {
    site.meddle = (path, response) => path.endsWith(`/${name}`) && Boolean(response.writeHead(status).end("<p>No"));
    await browser.send("Network.clearBrowserCache");
    await page.goto(site.address);
    assert.match(await outcome(page), words, name);
  }

  /** @type {[string, string, RegExp][]} */
  const scripts = [
    ["cover.js", "syntax from the future", /too old/],
    ["engine.js", "export default async () => new ArrayBuffer(2 ** 52);", /not enough memory/],
  ];
  for (const [name, script, words] of scripts) {
    const type = { "Content-Type": "text/javascript" };
    site.meddle = (path, response) => path.endsWith(`/${name}`) && Boolean(response.writeHead(200, type).end(script));
    await browser.send("Network.clearBrowserCache");
    await page.goto(site.address);
    assert.match(await outcome(page), words, name);
  }
});

test("a browser without WebGL 2 is told so, and a slow download is given up", async (t) => {
  const site = await serveSite(t);
  site.meddle = (path) => path.endsWith(".wasm");
  const { page } = await openBrowser(t, { args: ["--disable-webgl2"] });
  const givenUp = page.waitForEvent("requestfailed", (request) => request.url().endsWith(".wasm"));
  await page.goto(site.address);
  assert.match(await outcome(page), /needs WebGL 2/);
  await givenUp;

  site.meddle = () => false;
  await page.goto(site.address);
  assert.match(await outcome(page), /needs WebGL 2/);
});

test("a page that is opened from a folder says that it needs a server", async (t) => {
  const { page } = await openBrowser(t);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  assert.match(await outcome(page), /needs a web server/);
});

test("a bad parameter is reported as text, and the game can be played without it", async (t) => {
  const site = await serveSite(t);
  const { page } = await openBrowser(t);
  /** @type {[string, RegExp][]} */
  const links = [
    ["bots=99", /99.*bots/],
    ["screen=cellar-door", /cellar-door.*screen/],
    ["level=nowhere", /mistake[^]*nowhere/],
    [`seed=${encodeURIComponent("<b>7</b>")}`, /<b>7<\/b>.*seed/],
  ];
  for (const [query, words] of links) {
    await page.goto(`${site.address}?${query}`);
    assert.match(await outcome(page), words);
    assert.equal(await page.locator("#trouble-detail *").count(), 0);
  }
  await screenshot(page, "bad-link");
  await Promise.all([page.waitForURL(site.address), page.getByText("Play without it", { exact: true }).click()]);
  assert.equal(await outcome(page), "");
});
