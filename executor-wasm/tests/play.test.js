// A harvest from the title to the score table, played on the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch, KEY_SETS } from "./couch.js";
import { screenshot } from "./harness.js";

/**
 * The keys that take a player toward a place. It hops if asked to, or if the place is high up.
 * @param {GameState} state
 * @param {number} seat
 * @param {Place | undefined} goal
 */
function toward(state, seat, goal, hopping = false) {
  if (!goal) return [];
  const [player, keys] = [state.players[seat], KEY_SETS[seat]];
  const held = Math.abs(goal.x - player.x) < 9 ? [] : [goal.x < player.x ? keys.left : keys.right];
  if ((hopping || goal.y < player.y - 30) && state.tick % 50 < 30) held.push(keys.jump);
  if (goal.y > player.y + 30 && state.tick % 50 > 30) held.push(keys.down);
  return held;
}

/**
 * Height counts for more than width, because climbing takes longer.
 * @param {Place[]} places
 * @param {Place} from
 */
function nearest(places, from) {
  /** @param {Place} place */
  const effort = (place) => Math.abs(place.x - from.x) + 4 * Math.abs(place.y - from.y);
  return places.toSorted((a, b) => effort(a) - effort(b))[0];
}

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
    /** @param {GameState} state */
    const carrier = (state) => state.players.findIndex((player) => player.carrying);
    await couch.until(
      (state) => carrier(state) >= 0,
      (state) => {
        const ripe = state.grapes.filter((grapes) => grapes.stage === "ripe");
        return [0, 1].flatMap((seat) => toward(state, seat, nearest(ripe, state.players[seat])));
      },
    );
    const [left, right] = couch.state.pistons;
    const vat = { x: (left.x + right.x) / 2, y: Math.max(left.y, right.y) };
    await couch.until((state) => state.vat_ml > 0, (state) => toward(state, carrier(state), vat));
    assert.equal(couch.state.juice_ml, 0);
    const loaded = couch.state.vat_ml;
    await couch.until(
      (state) => state.juice_ml > loaded / 4,
      (state) => state.pistons.flatMap((piston, seat) => toward(state, seat, piston, piston.up)),
    );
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
    await couch.pick("Name the team");
    await couch.page.keyboard.type("<b>Wasp's");
    await couch.tap("Enter");
    await screenshot(couch.page, "game-over");

    await couch.reload();
    await couch.openScores();
    await screenshot(couch.page, "scores");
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
  await couch.openScores();
  assert.deepEqual((await couch.backUp()).scores.map((score) => score.juice_ml), [juice]);
});
