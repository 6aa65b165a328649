// Levels that come to the page in a link, or in a shared file.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/project.js";
import { Couch } from "./couch.js";
import { desktop, openBrowser, outcome, screenshot, serveSite } from "./harness.js";

const SHARED = join(ROOT, "game", "tests", "fixtures", "shared-v1.vineguard");

test("a shipped level's link plays that level", async (t) => {
  const link = desktop("share", "night_garden", "--link").trim();
  assert.ok(link.length < 10_000);
  const couch = await Couch.open(t, `screen=play&bots=2${link}`);
  await couch.until((state) => state.screen === "play" && state.tick > 30);
  assert.match(couch.state.level, /night_garden/);
  assert.deepEqual(couch.complaints, []);
});

test("a link that a mail has escaped, or put its tracker after, still plays", async (t) => {
  const link = desktop("share", "night_garden", "--link").trim();
  for (const changed of [encodeURIComponent(link), `${link}?utm_source=mail).`]) {
    const couch = await Couch.open(t, `screen=play&bots=2${changed}`);
    await couch.until((state) => state.screen === "play");
    assert.match(couch.state.level, /night_garden/);
  }
});

test("a link that a chat has cut short says so", async (t) => {
  const site = await serveSite(t);
  const { page } = await openBrowser(t);
  await page.goto(site.address + desktop("share", "vineyard", "--link").slice(0, 2000));
  assert.match(await outcome(page), /cut short/);
});

test("a shared file that is dropped is kept, and plays with its own picture and tune", async (t) => {
  const couch = await Couch.open(t, "screen=play&bots=2");
  await couch.drop(SHARED);
  await couch.until((state) => /Flag Day is in the level picker/.test(state.notice ?? ""));
  await couch.reload();
  await couch.until((state) => state.screen === "play" && state.tick > 30);
  assert.match(couch.state.level, /shared-v1/);
  await screenshot(couch.page, "own-art");
  assert.deepEqual(couch.complaints, []);
});
