// Follows docs/designing.md in the real editor, and takes that page's pictures.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../tools/project.js";
import * as designer from "./designer.js";
import { Workshop } from "./workshop.js";

test("the pictures of docs/designing.md", async (t) => {
  const workshop = await Workshop.unpack(t);
  /** @type {(name: string, window?: string) => void} */
  const save = (name, window) =>
    writeFileSync(join(ROOT, "docs", "pictures", `editor-${name}.png`), workshop.screenshot(window));
  /** @param {string} name */
  const picture = async (name) => {
    await workshop.point([600, 12]);
    await workshop.settle();
    await workshop.nudge();
    save(name);
  };
  await workshop.openEditor();
  await designer.makeTheFerryLevel(workshop, 30);
  await designer.makeTheFoxLevel(workshop, 30);
  await designer.shut(workshop, "Year level");

  await designer.makeLevel(workshop, "hilltop");
  await workshop.click(await workshop.find("Vineyard", ([x]) => x < 920));
  await picture("starter");
  await designer.plantOutOfReach(workshop);
  await picture("problem");
  await designer.mendAndMirror(workshop);
  await workshop.click("Sprites");
  await picture("sprites");
  await designer.shut(workshop, "Sprites", 610);
  await workshop.click("Phases");
  await picture("phase");
  await designer.shut(workshop, "Phases");
  await designer.addOwnArt(workshop);
  await picture("own-art");
  await workshop.click(String(workshop.state.words.find(({ text }) => text.startsWith("Tiles ("))?.text));
  await workshop.click([481, 64]);
  const [, row] = await workshop.find("Tile Map Control Panel");
  await picture("tiles");
  await workshop.click([904, row]);
  await workshop.click("Arrange");

  const words = ["Hilltop", "Class 4", "Look up when the jar is half full.", "Psalm 121:1"];
  await designer.fillInTheForm(workshop, words, 30);
  await workshop.click("Add a mark");
  await designer.choose(workshop, "No picture", "Balloon 1");
  await designer.choose(workshop, "No sound", "Hum 1");
  await picture("form");
  await designer.shut(workshop, "Year level");
  await workshop.click("Try with bots");
  await picture("bots");
  await designer.shut(workshop, "Bots");
  await designer.shareACampaign(workshop, "hilltop", "ferry", "foxes");
  await picture("campaign");
  await workshop.type([1160, (await workshop.find("Bots", ([x]) => x > 920))[1]], "2");
  await workshop.click("Play");
  const game = workshop.gameWindow();
  await setTimeout(20_000);
  save("play", game);
});
