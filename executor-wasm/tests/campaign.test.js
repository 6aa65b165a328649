// A teacher's journey: lessons are built in the workshop, shared as one file, and played to their stars.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as designer from "./designer.js";
import { PATIENCE_MS, screenshot } from "./harness.js";
import { SCREENS, Thumbs } from "./thumbs.js";
import { Workshop } from "./workshop.js";

const JAR = 6;

test("a campaign is built with the mouse and quick typing, and is played on the desktop and on a phone", async (t) => {
  const workshop = await Workshop.unpack(t);
  workshop.blind = true;
  await workshop.openEditor();
  await designer.makeTheFerryLevel(workshop, JAR);
  await designer.makeTheBalloonLevel(workshop, JAR);
  const file = join(workshop.folder, await designer.shareACampaign(workshop, "balloon", "ferry"));

  await t.test("a link is whole, and none is left behind for a level that no longer fits in one", async () => {
    const link = join(workshop.folder, "outbox", "ferry.txt");
    await workshop.click("data/levels/ferry.rgs");
    await workshop.until((state) => state.level?.includes("ferry"));
    await workshop.rattle("The web game's address", "example.org/vineguard/\n");
    await workshop.click("Share link");
    await workshop.until(({ words }) => words.some(({ text }) => text.startsWith("Saved as outbox/ferry.txt")));
    assert.match(readFileSync(link, "utf8"), /^https:\/\/example.org\/vineguard\/#level=1\..*\.end$/);
    await designer.shut(workshop, "Campaign", 610);
    await workshop.place("Your own", "balloon.png", 380, 130);
    await workshop.click("Share link");
    await workshop.until(({ words }) => words.some(({ text }) => text.endsWith("Share it as a file")));
    assert.throws(() => readFileSync(link));
  });

  await t.test("a level with an odd name, a clicked number and a photograph is shared as it was meant", async () => {
    await designer.makeLevel(workshop, "Lesson 1: Vines", "Lesson 1 Vines");
    execFileSync("convert", ["-size", "1500x1000", "gradient:", join(workshop.folder, "data", "class.jpg")]);
    await workshop.place("Your own", "class.jpg", 380, 130);
    await workshop.click("Half");
    const hasThePhotograph = () => workshop.state.words.some(({ text }) => text.startsWith("Class 1"));
    await workshop.until(hasThePhotograph);
    workshop.useKeyboard("fr");
    await workshop.press("ctrl+z");
    await workshop.until(() => !hasThePhotograph());
    workshop.useKeyboard("us");
    await workshop.place("Your own", "class.jpg", 380, 130);
    await workshop.click("Small");
    await workshop.click("Year form");
    await workshop.rattle(await designer.boxAfter(workshop, "Fill a jar of", 62), "12\n");
    await workshop.click("Share file");
    await workshop.find("Saved as outbox/Lesson 1 Vines.vineguard.");
    const saved = readFileSync(join(workshop.folder, "data", "levels", "Lesson 1 Vines.rgs"), "utf8");
    const parts = ['"Lesson 1: Vines"', '"Class 1"', "GoalClusters<u32:12>"];
    assert.deepEqual(parts.filter((part) => saved.includes(part)), parts);
  });
  await workshop.kill();

  await t.test("on the desktop, the sound waits for its mark", { timeout: PATIENCE_MS }, async () => {
    workshop.keepSettings({ music_volume: 0 });
    let state = /** @type {GameState} */ ({});
    for await (const line of workshop.start("vineguard", "--level", file, "--screen", "play", "--bots", "2")) {
      state = JSON.parse(line);
      if (Math.abs(workshop.speaker.hertz - designer.HUM_HERTZ) <= 10) break;
    }
    assert.ok(state.mode === "year" && state.juice_ml >= JAR * 50, JSON.stringify(state));
    await workshop.kill();
  });

  await t.test("on a phone, from the file chooser to stars that are there after a reload", async (t) => {
    const phone = await Thumbs.on(t, "bots=3&seed=1", SCREENS.phone);
    const press = async (/** @type {string} */ control) => phone.touch(await phone.button(control));
    const reach = async (/** @type {string} */ screen) => {
      await phone.until((state) => state.screen === screen);
      await phone.wait(72);
      await screenshot(phone.page, `campaign-${phone.state.level}-${screen}`);
    };
    await press("menu");
    for (const row of ["Play", "Level"]) await phone.tapRow(row);
    const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tapRow("Open a file")]);
    await chooser.setFiles(file);
    await phone.until((state) => /Three Lessons is in the level picker/.test(state.notice ?? ""));
    const openTheMap = async () => {
      await phone.reload();
      for (const control of ["down", "start"]) await press(control);
      await reach("map");
      return phone.state.selected;
    };
    assert.equal(await openTheMap(), "The Balloon");
    await press("jump");
    await reach("card");
    await press("start");
    await reach("stars");
    assert.equal(await openTheMap(), "The Ferry", "the map opens at the first level that has no star");
    await press("jump");
    await reach("card");
    await press("start");
    await phone.until((state) => state.act === 2);
    await reach("stars");
    await phone.tapRow("The ending", 520);
    await reach("finale");
    assert.deepEqual(phone.complaints, []);
  });
});
