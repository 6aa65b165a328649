// Browser storage, backups, and files that are dropped on the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../tools/project.js";
import { Couch } from "./couch.js";
import { desktop } from "./harness.js";

const SCORES = join(ROOT, "game", "tests", "fixtures", "storage", "scores-v1.json");
const folder = mkdtempSync(join(tmpdir(), "vineguard-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * @param {string} name
 * @param {string | Buffer} contents
 */
function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/**
 * @param {Couch} couch
 * @param {RegExp} words
 */
const untilTold = (couch, words) => couch.until((state) => words.test(state.notice ?? ""));

test("a backup merges once however often it is given, and comes out again whole", async (t) => {
  /** @param {{id: string, team: string}[]} scores */
  const teams = (scores) => scores.map(({ id, team }) => [id, team]).sort();
  const wanted = JSON.parse(readFileSync(SCORES, "utf8")).scores;
  const couch = await Couch.open(t);
  await couch.openBackups();
  const [picker] = await Promise.all([couch.page.waitForEvent("filechooser"), couch.pick("Merge a backup")]);
  await picker.setFiles(SCORES);
  await untilTold(couch, new RegExp(` ${wanted.length} new scores`));

  await couch.reload();
  await couch.openBackups();
  const backup = await couch.backUp();
  assert.deepEqual(teams(backup.scores), teams(wanted));
  await couch.drop(file("utf-16.json", Buffer.from(`\ufeff${backup.text}`, "utf16le")));
  await untilTold(couch, /utf-16.json: 0 new scores/);
  await couch.drop(file("huge.json", Buffer.alloc(41 << 20)));
  await untilTold(couch, /huge.json: it is too large/);
  assert.deepEqual(couch.complaints, []);
});

test("with storage blocked, the game says so and plays on", async (t) => {
  const couch = await Couch.open(t, "screen=play&bots=2", () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await untilTold(couch, /will not be saved: the browser blocks storage/);
  await couch.until((state) => state.screen === "play" && state.tick > 30);
  assert.deepEqual(couch.complaints, []);
});

test("with storage full, the game says so and earlier scores survive", async (t) => {
  const couch = await Couch.open(t);
  await couch.drop(SCORES);
  await untilTold(couch, /new scores/);
  const stored = () => couch.page.evaluate(() => localStorage.getItem("vineguard/scores.json"));
  const before = await stored();
  assert.ok(before);
  await couch.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("another game", (localStorage.getItem("another game") ?? "") + "x".repeat(size));
      } catch {
        // That much no longer fits. Half of it may.
      }
    }
  });
  await couch.drop(file("more.json", '{"scores": [{"team": "Late", "juice_ml": 5, "players": 1}]}'));
  await untilTold(couch, /could not be saved/);
  assert.equal(await stored(), before);
  assert.deepEqual(couch.complaints, []);
});

test("a level that is dropped on the page plays, and is still there after a reload", async (t) => {
  const couch = await Couch.open(t);
  await couch.drop(file("aunt.rgs", readFileSync(join(ROOT, "data", "levels", "vineyard.rgs"))));
  await untilTold(couch, /Aunt.* is in the level picker/);
  await couch.reload();
  // It was chosen as it was dropped, and that is remembered.
  await couch.tap("Enter");
  await couch.until((state) => state.screen === "play");
  assert.equal(couch.state.level, "aunt");
  assert.deepEqual(couch.complaints, []);
});

test("a recording from the first release ends with its own checksum in the browser", async (t) => {
  const path = join(import.meta.dirname, "../../game/tests/fixtures/released/a8120ca/replays/daily.json");
  const { result } = JSON.parse(readFileSync(path, "utf8"));
  const couch = await Couch.open(t);
  await couch.drop(path);
  await couch.until((state) => state.screen === "play");
  await couch.tap("ArrowRight");
  await couch.until((state) => state.screen !== "play");
  const { screen, tick, checksum } = couch.state;
  assert.deepEqual([screen, tick, checksum], ["gameover", result.ticks, result.checksum]);
});

test("a recording made on the desktop ends with the same checksum in the browser", async (t) => {
  const path = join(folder, "desktop.replay.json");
  const flags = ["--players=4", "--phase=6", "--seed=11", "--rounds=1", "--json", `--record=${path}`];
  const [recorded] = JSON.parse(desktop("simulate", ...flags)).runs;
  assert.ok(recorded.juice_ml > 0);

  const couch = await Couch.open(t);
  await couch.drop(path);
  await couch.until((state) => state.screen === "play");
  await couch.tap("ArrowRight");
  await couch.until((state) => state.screen !== "play");
  const { screen, tick, juice_ml: juice, checksum } = couch.state;
  assert.deepEqual([screen, tick, juice, checksum], ["gameover", recorded.ticks, recorded.juice_ml, recorded.checksum]);
  assert.deepEqual(couch.complaints, []);
});

test("a showdown recorded on the desktop goes through its three acts to the same checksum", async (t) => {
  const path = join(folder, "showdown.replay.json");
  const flags = ["--mode=year", "--level=basket", "--players=4", "--skill=expert", "--json", `--record=${path}`];
  const [recorded] = JSON.parse(desktop("simulate", ...flags)).runs;

  const couch = await Couch.open(t);
  await couch.drop(path);
  await couch.until((state) => state.screen === "play");
  await couch.tap("ArrowRight");
  for (const act of [2, 3]) await couch.until((state) => state.act === act);
  await couch.until((state) => state.screen !== "play");
  const { screen, tick, checksum } = couch.state;
  assert.deepEqual([screen, tick, checksum], ["stars", recorded.ticks, recorded.checksum]);
  assert.deepEqual(couch.complaints, []);
});

test("a file is known by what it holds, whatever it is called", async (t) => {
  const couch = await Couch.open(t);
  await couch.drop(file("scores and replays.json", readFileSync(SCORES)));
  await untilTold(couch, /2 new scores/);
  await couch.drop(file("UPPER.RGS", readFileSync(join(ROOT, "data", "levels", "vineyard.rgs"))));
  await untilTold(couch, /UPPER.* is in the level picker/);
  await couch.drop(file("binary.rgs", Buffer.from("FBAF\0\0\0\0\x04\0\0\0Root")));
  await untilTold(couch, /binary Fyrox scene/);
  assert.deepEqual(couch.complaints, []);
});

test("a level whose name is taken is kept beside the other, and can be removed", async (t) => {
  const couch = await Couch.open(t);
  const kept = () => couch.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/levels-1/")));
  await couch.drop(file("aunt.rgs", readFileSync(join(ROOT, "data", "levels", "vineyard.rgs"))));
  await untilTold(couch, /Aunt.* is in the level picker/);
  await couch.drop(file("aunt.rgs", readFileSync(join(ROOT, "data", "levels", "night_garden.rgs"))));
  await untilTold(couch, /Aunt 2/);
  assert.equal((await kept()).length, 2);

  await couch.tap("Escape");
  for (const row of ["Play", "Level", "Remove it", "Remove the level"]) {
    await couch.wait(40);
    await couch.pick(row);
  }
  assert.deepEqual(await kept(), ["vineguard/levels-1/aunt.rgs"]);
  assert.deepEqual(couch.complaints, []);
});

test("a later backup brings the team's name, and erased scores are set aside", async (t) => {
  const couch = await Couch.open(t);
  /** @param {string} name */
  const teamsIn = async (name) => {
    const text = await couch.page.evaluate((key) => localStorage.getItem(key), `vineguard/${name}`);
    /** @type {{team: string}[]} */
    const scores = JSON.parse(text ?? "{}").scores;
    return scores.map((score) => score.team);
  };
  for (const team of ["", "Wild dogs"]) {
    const scores = [{ id: "a", team, level: "vineyard", juice_ml: 5, players: 1 }];
    await couch.drop(file("family.json", JSON.stringify({ scores })));
    await untilTold(couch, team ? /0 new scores/ : /1 new score/);
  }
  assert.deepEqual(await teamsIn("scores.json"), ["Wild dogs"]);

  await couch.openBackups();
  await couch.pick("Erase");
  await couch.wait(40);
  await couch.pick("Erase them");
  assert.deepEqual([await teamsIn("scores.json"), await teamsIn("scores.erased-1.json")], [[], ["Wild dogs"]]);
});
