// The Vineyard Year in a browser: from the lobby to a level's stars, which are still there after a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch, KEY_SETS } from "./couch.js";
import { screenshot } from "./harness.js";
import { toward } from "./harvesting.js";

const MINUTE_TICKS = 3600;
/** A menu that comes from behind the curtain is deaf for a second. */
const DEAF_TICKS = 70;

/** @param {Couch} couch */
async function openTheMap(couch) {
  await couch.tap("ArrowDown", "Escape");
  await couch.pick("Play", "The Vineyard Year");
  await couch.until((state) => state.screen === "map");
  await couch.wait(DEAF_TICKS);
  return couch.state.selected;
}

test("the year's first level is played to its stars, and after a reload the map has moved on", async (t) => {
  const couch = await Couch.open(t, "bots=3&seed=1");
  const first = await openTheMap(couch);
  await couch.tap("Enter");
  await couch.until((state) => state.screen === "story");
  await couch.wait(2 * DEAF_TICKS);
  await screenshot(couch.page, "opening");
  await couch.tap("ArrowDown");
  await couch.until((state) => state.screen === "card");
  await couch.wait(DEAF_TICKS);
  await couch.tap("ArrowDown");
  for (let minutes = 1; couch.state.screen !== "stars"; minutes++) {
    assert.ok(minutes <= 8, "the helpers never filled the jar");
    await couch.until((state) => state.screen === "stars" || state.tick > minutes * MINUTE_TICKS);
  }
  assert.deepEqual([couch.state.mode, couch.state.selected], ["year", "Next level"]);

  await couch.reload();
  assert.notEqual(await openTheMap(couch), first);
  assert.deepEqual(couch.complaints, []);
});

test("two on one keyboard jam Old Russet's press, and he drops what he had", async (t) => {
  const couch = await Couch.open(t, "mode=year&level=rival_press&screen=play&seed=1");
  await couch.tap(KEY_SETS[0].down, KEY_SETS[1].down);
  /** @param {GameState} state */
  const him = (state) => state.thieves.find((thief) => thief.kind === "russet");
  /** @param {number} second where the second player stands; the first is always on the left-hand bellows */
  const stand = (second) => (/** @type {GameState} */ state) =>
    [352, second].flatMap((x, seat) => toward(state, seat, { x, y: 328 }));
  await couch.until((state) => state.players.every((player) => player.x > 340), stand(540));
  await couch.until((state) => him(state)?.carrying === true, stand(540));
  await screenshot(couch.page, "showdown");
  const { spare, tick } = couch.state;
  await couch.until((state) => !him(state), stand(592));
  assert.ok(couch.state.tick - tick < 60 && couch.state.spare === spare, "it took no time, and nothing was lost");
  assert.deepEqual(couch.complaints, []);
});
