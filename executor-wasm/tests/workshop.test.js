// A designer's whole journey, from an empty workshop to a friend's browser, with no coordinate typed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Couch } from "./couch.js";
import * as designer from "./designer.js";
import { PATIENCE_MS } from "./harness.js";
import { Workshop } from "./workshop.js";

const NAME = "Naboth's plot";

test("a level is built, recovered after a crash, shared, and played with its own art", async (t) => {
  const workshop = await Workshop.unpack(t);
  const exported = join("outbox", NAME);
  workshop.blind = true;
  await workshop.openEditor();
  await designer.makeLevel(workshop, NAME);
  await designer.plantOutOfReach(workshop);
  await designer.mendAndMirror(workshop);
  await designer.addOwnArt(workshop);
  await workshop.kill();

  await workshop.openEditor();
  await workshop.click("Recover it");
  await workshop.until((state) => state.unsaved);
  await workshop.place("Machines", "Well", 130, 326);
  await designer.fillInDetails(workshop, "Windy Bay");
  await designer.bookARaid(workshop);
  await workshop.press("ctrl+s");
  await workshop.until((state) => !state.unsaved);
  const saved = readFileSync(join(workshop.folder, "data", "levels", `${NAME}.rgs`), "utf8");
  assert.match(saved, /AtS<f32:1>/);
  assert.match(saved, /"Coast Sky"/);
  assert.match(saved, /"Well 1"/);
  // The vine was dropped 11 tiles left of the middle.
  assert.deepEqual(saved.match(/(?<=<vec3f32:)-?\d+; 15; 0/g)?.sort(), ["-11; 15; 0", "11; 15; 0"]);
  await workshop.click("Share file");
  await workshop.find(`Saved as outbox/${NAME}.vineguard.`);
  await workshop.click("File");
  await workshop.click("Export Project...");
  await workshop.find(`Saved as ${exported}/play.`);
  await workshop.kill();

  await t.test("on the desktop", { timeout: PATIENCE_MS }, async () => {
    workshop.keepSettings({ effects_volume: 0 });
    const lines = workshop.start(join(exported, "play"), "--mode", "year", "--screen", "play", "--bots", "1");
    const awaited = new Set(["raid", "hum"]);
    for await (const line of lines) {
      awaited.delete(JSON.parse(line).happening);
      if (Math.abs(workshop.speaker.hertz - designer.HUM_HERTZ) <= 10) awaited.delete("hum");
      if (awaited.size === 0) break;
    }
    assert.deepEqual([...awaited], []);
    assert.ok(designer.showsTheBalloon(workshop.screenshot(workshop.gameWindow())));
    await workshop.kill();
  });

  await t.test("in a browser", async (t) => {
    const couch = await Couch.open(t, "screen=play&bots=1");
    await couch.drop(join(workshop.folder, "outbox", `${NAME}.vineguard`));
    await couch.until((state) => /Windy Bay is in the level picker/.test(state.notice ?? ""));
    await couch.reload();
    await couch.until((state) => state.screen === "play" && state.tick > 30);
    assert.ok(designer.showsTheBalloon(await couch.page.screenshot()));
    assert.deepEqual(couch.complaints, []);
  });
});
