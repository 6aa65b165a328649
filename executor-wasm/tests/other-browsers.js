// The site in Firefox and in Safari's engine. `npm run test:browsers` runs this, with a display for them to draw on.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { ROOT } from "../tools/project.js";
import { Couch, holdTheClock } from "./couch.js";
import { PATIENCE_MS, screenshot, serveSite } from "./harness.js";
import { pressACluster } from "./harvesting.js";
import { openWebKit } from "./webkit.js";

/**
 * Playwright drives only its own build of Firefox. Puppeteer's page has all that a `Couch` needs.
 * @param {import("./harness.js").Test} test
 */
async function openFirefox(test) {
  const executablePath = process.env.FIREFOX || "/usr/bin/firefox-esr";
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, timeout: PATIENCE_MS });
  test.after(() => browser.close());
  return /** @type {import("./harness.js").Page} */ (/** @type {unknown} */ (await browser.newPage()));
}

/** Runs in the page: how many colours the next frame has. A picture that failed to draw has one. */
async function countColours() {
  const [canvas, copy] = [document.getElementsByTagName("canvas")[0], new OffscreenCanvas(64, 36).getContext("2d")];
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  window.passTicks(2);
  // The picture can be read only between the game's drawing and the browser's showing it, which is when this is told.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
  copy?.drawImage(canvas, 0, 0, 64, 36);
  return new Set(new Uint32Array(copy?.getImageData(0, 0, 64, 36).data.buffer ?? [])).size;
}

/**
 * @param {import("./harness.js").Test} test
 * @param {typeof openWebKit} open
 */
async function couchIn(test, open) {
  const [site, page] = [await serveSite(test), await open(test)];
  const script = `<script>(${holdTheClock})()</script>`;
  site.files.set("index.html", Buffer.from(String(site.files.get("index.html")).replace("<title>", `${script}$&`)));
  await page.goto(`${site.address}?seed=7`);
  while (await page.evaluate(() => document.documentElement.dataset.stage === "loading")) await sleep(200);
  assert.equal(await page.evaluate(() => document.getElementById("trouble-title")?.textContent), "");
  const couch = new Couch(page, []);
  await couch.wait(2);
  return couch;
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`in ${name}, a round's first cluster is picked, loaded and pressed`, { timeout: 3 * PATIENCE_MS }, async (t) => {
    const couch = await couchIn(t, open);
    await couch.tap("ArrowDown", "Enter");
    await couch.until((state) => state.screen === "play" && state.players.length === 1);
    await pressACluster(couch, [0]);
    await screenshot(couch.page, name);
    assert.ok((await couch.page.evaluate(countColours)) > 20, "there is a picture");
  });
}

test("in WebKit, the file chooser merges a backup and opens a level", { timeout: 3 * PATIENCE_MS }, async (t) => {
  const couch = await couchIn(t, openWebKit);
  const picker = () => couch.page.evaluate(() => ({ ...document.getElementById("picker")?.dataset }));
  // Under WebDriver, a chooser that WebKit allows is cancelled at once. One that it refuses says nothing.
  await couch.page.evaluate(() => {
    const input = document.getElementById("picker");
    input?.addEventListener("cancel", () => (input.dataset.opened = `${input.dataset.opened ?? ""}|`));
  });
  /** @type {(rows: string[], file: string, told: RegExp) => Promise<void>} */
  const choose = async (rows, file, told) => {
    const before = (await picker()).opened;
    await couch.pick(...rows);
    for (let tries = 0; (await picker()).opened === before; tries++) {
      assert.ok(tries < 100, "no chooser opened");
      await couch.wait(1);
    }
    await couch.page.setInputFiles("#picker", join(ROOT, "game", "tests", "fixtures", file));
    await couch.until((state) => told.test(state.notice ?? ""));
  };
  await couch.tap("Escape");
  await choose(["The cellar book", "Backups", "Merge a backup"], "storage/scores-v1.json", / [1-9]\d* new scores/);
  await couch.tap("Escape", "Escape");
  await choose(["Play", "Level", "Open a file"], "shared-v1.vineguard", /Flag Day is in the level picker/);
});
