// A harvest from the title to the score table, played on the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch, KEY_SETS } from "./couch.js";
import { screenshot } from "./harness.js";
import { nearest, pressACluster, toward } from "./harvesting.js";

test("four play a harvest on one keyboard, and their score survives a reload", async (t) => {
  const couch = await Couch.open(t, "seed=7");
  assert.equal(couch.state.screen, "title");

  await t.test("a key from each set joins a player", async () => {
    await couch.tap(...KEY_SETS.map((keys) => keys.down));
    assert.deepEqual(couch.state.players.map((player) => player.bot), [false, false, false, false]);
    await screenshot(couch.page, "lobby");
    await couch.tap("Enter");
    await couch.until((state) => state.screen === "play" && state.players.length === 4);
    assert.equal(couch.state.seed, 7);
  });

  await t.test("two move independently while the others stand", async () => {
    await couch.settle();
    const before = couch.state.players;
    await couch.hold(KEY_SETS[1].left, KEY_SETS[3].right);
    await couch.wait(9);
    await couch.hold();
    assert.deepEqual(couch.state.players.map((player, seat) => Math.sign(player.x - before[seat].x)), [0, -1, 0, 1]);
  });

  await t.test("a tap shorter than a tick jumps", async () => {
    await couch.settle();
    const floor = couch.state.players[2].y;
    await couch.tap(KEY_SETS[2].jump);
    assert.ok(couch.state.players[2].y < floor);
  });

  await t.test("a cluster is picked, loaded and pressed", async () => {
    await pressACluster(couch, [0, 1]);
    await screenshot(couch.page, "pressing");
  });

  await t.test("a fox is scared", async () => {
    await couch.until(
      (state) => state.foxes.some((fox) => fox.mood.toLowerCase() === "startled"),
      (state) => state.players.flatMap((player) => toward(state, player.seat, nearest(state.foxes, player))),
    );
    await screenshot(couch.page, "fox");
  });

  await t.test("the named score is there after a reload", async () => {
    await couch.endTheRun();
    const juice = couch.state.juice_ml;
    await couch.pick("More", "Name the team");
    await couch.page.keyboard.type("<b>Wasp's");
    await couch.tap("Enter");
    await screenshot(couch.page, "game-over");

    await couch.reload();
    await couch.openBackups();
    await screenshot(couch.page, "backups");
    const { scores } = await couch.backUp();
    assert.deepEqual(scores.map((score) => [score.team, score.juice_ml, score.players]), [["<b>Wasp's", juice, 4]]);
  });

  assert.deepEqual(couch.complaints, []);
});

test("closing the page in the middle of a run keeps its score", async (t) => {
  const couch = await Couch.open(t, "seed=7&bots=3");
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.screen === "play" && state.juice_ml > 0);
  const juice = couch.state.juice_ml;
  await couch.reload();
  await couch.openBackups();
  assert.deepEqual((await couch.backUp()).scores.map((score) => score.juice_ml), [juice]);
});
