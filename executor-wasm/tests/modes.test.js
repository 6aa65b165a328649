// A date or a challenge code must mean the same run here as on the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/project.js";
import { Couch } from "./couch.js";
import { desktop, visit } from "./harness.js";

test("a day's harvest is the desktop's, and a challenge's link brings back the same run", async (t) => {
  const couch = await Couch.open(t, "date=2026-09-20&bots=3");
  await couch.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.screen === "play" && state.juice_ml > 0);
  const { level, seed, twist } = couch.state;
  // The game's own tests hold the desktop to this list.
  const pinned = readFileSync(join(ROOT, "game", "tests", "fixtures", "daily-2026.txt"), "utf8");
  assert.match(pinned, new RegExp(`^2026-09-20 ${seed} ${level} ${twist?.replaceAll("_", "")}$`, "mi"));

  await couch.endTheRun();
  const juice = couch.state.juice_ml;
  await couch.pick("More", "Challenge a friend");
  await couch.until((state) => state.notice?.startsWith("Copied"));
  const [link] = (await couch.page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/) ?? [""];
  await visit(couch.page, link);
  await couch.wait(2);
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.screen === "play");
  const again = couch.state;
  assert.deepEqual([again.level, again.seed, again.twist, again.to_beat_ml], [level, seed, twist, juice]);
  assert.deepEqual(couch.complaints, []);
});

// The desktop window's tests play the same code.
test("a challenge to an endless run is played to its end just as the desktop plays it", async (t) => {
  const flags = ["--edition=1", "--mode=endless", "--phase=20", "--seed=7", "--players=4", "--json"];
  const [run] = JSON.parse(desktop("simulate", ...flags)).runs;
  const couch = await Couch.open(t, "challenge=00007-00FMM-6Q0A5-0Z1PA&bots=4&screen=play");
  await couch.until((state) => state.screen === "gameover");
  const { mode, to_beat_ml: toBeat, juice_ml: juice, checksum } = couch.state;
  assert.deepEqual([mode, toBeat, juice, checksum], ["endless", 500, run.juice_ml, run.checksum]);
  assert.deepEqual(couch.complaints, []);
});
