// What a browser or a phone does by itself loses nothing, and neither does a stray thumb.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/project.js";
import { Couch } from "./couch.js";
import { desktop, openBrowser, outcome, screenshot, serveSite } from "./harness.js";
import { SCREENS, Thumbs } from "./thumbs.js";

const LEVEL = join(ROOT, "game", "tests", "fixtures", "frozen-v1", "level.rgs");
const link = () => desktop("share", LEVEL, "--link").trim();

/**
 * @param {import("./harness.js").Test} t
 * @param {() => void} [prepare]
 */
async function withJuice(t, prepare = undefined) {
  const couch = await Couch.open(t, "seed=7&bots=3", prepare);
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.screen === "play" && state.juice_ml > 0);
  return couch;
}

test("the browser's Back in mid-round only pauses, however often it is tried", async (t) => {
  const couch = await withJuice(t);
  for (let tries = 0; tries < 2; tries++) {
    await couch.page.evaluate(() => new Promise((done) => (addEventListener("popstate", done), history.back())));
    await couch.until((state) => state.paused);
    await couch.tap("Escape");
    await couch.wait(9);
    assert.equal(couch.state.paused, false);
  }
});

test("the juice of this round is stored as the page is hidden", async (t) => {
  const couch = await withJuice(t);
  const stored = await couch.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    // No frame is drawn in a hidden page, so it must be there at once.
    return localStorage.getItem("vineguard/scores.json");
  });
  assert.equal(JSON.parse(stored ?? "{}").scores?.[0].juice_ml, couch.state.juice_ml);
});

test("a browser that will not promise to keep the scores has the game advise a backup", async (t) => {
  const couch = await withJuice(t, () => Object.assign(navigator.storage, { persist: async () => false }));
  await couch.endTheRun();
  await couch.pick("Back to the lobby");
  await couch.until((state) => /may forget/.test(state.notice ?? ""));
});

test("a linked level is there when the address has gone", async (t) => {
  const couch = await Couch.open(t, link());
  await couch.page.evaluate(() => history.replaceState(null, "", location.pathname));
  await couch.reload();
  await couch.tap("Enter");
  await couch.until((state) => state.screen === "play");
  assert.equal(couch.state.level, "level");
});

test("trying again after a failed download keeps the linked level", async (t) => {
  const [site, { page }, hash] = [await serveSite(t), await openBrowser(t), link()];
  await page.route("**/*.wasm*", (route) => route.abort(), { times: 1 });
  await page.goto(site.address + hash);
  assert.notEqual(await outcome(page), "");
  await Promise.all([page.waitForEvent("load"), page.locator("#retry").click()]);
  assert.deepEqual([await outcome(page), new URL(page.url()).hash], ["", hash]);
});

test("on a phone", async (t) => {
  const thumbs = await Thumbs.on(t, "", SCREENS.phone);
  await thumbs.wait(30);

  await t.test("nothing on the page takes the second player's seat", async () => {
    await thumbs.page.getByText("2 players").tap();
    for (const seat of [0, 1]) await thumbs.touch(await thumbs.button("down", seat));
    await thumbs.wait(3);
    assert.deepEqual([thumbs.state.players.length, await thumbs.page.isVisible("#people")], [2, false]);
  });

  await t.test("a row is at least 32 pixels tall, and a swipe reaches those that do not fit", async () => {
    await thumbs.touch(await thumbs.button("menu"));
    await thumbs.tapRow("Options");
    await screenshot(thumbs.page, "phone-options");
    const { y: top, height } = await thumbs.box("canvas");
    const { x } = await thumbs.pixel(320, 0);
    /** @type {Map<string | null, number>} */
    const heights = new Map();
    for (let y = top; y < top + height; y += 2) {
      await thumbs.feel({ x, y });
      heights.set(thumbs.state.selected, 2 + (heights.get(thumbs.state.selected) ?? 0));
    }
    assert.ok(heights.size > 3 && Math.min(...heights.values()) >= 32, JSON.stringify([...heights]));
    assert.ok(!heights.has("Back"));
    for (let y = 280; y > 60; y -= 20) await thumbs.finger(0, await thumbs.pixel(250, y));
    await thumbs.finger(0);
    await thumbs.tapRow("Back");
  });

  await t.test("a row opens a level's file", async () => {
    await thumbs.tapRow("Play");
    await screenshot(thumbs.page, "phone-play-menu");
    const [picker] = await Promise.all([thumbs.page.waitForEvent("filechooser"), thumbs.tapRow("Open a file")]);
    await picker.setFiles({ name: "aunt.rgs", mimeType: "text/plain", buffer: readFileSync(LEVEL) });
    await thumbs.until((state) => /Aunt is in the level picker/.test(state.notice ?? ""));
  });
});
