// A simulated pad, which the game finds through the page's Gamepad API as it would a real one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch } from "./couch.js";

/** Buttons of the standard layout. */
const [SOUTH, START, DPAD_LEFT] = [0, 9, 14];

/** Runs in the page: one pad is plugged in before the game starts, and its stick drifts. */
function plugInAPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = { id: "Test pad", index: 0, mapping: "standard", connected: true, buttons, axes: [0.15, 0, 0, 0] };
  window.pads = [pad];
  navigator.getGamepads = () => /** @type {Gamepad[]} */ (/** @type {unknown} */ (window.pads));
}

/**
 * @param {Couch} couch
 * @param {number} button
 * @param {boolean} pressed
 */
async function set(couch, button, pressed) {
  const state = { pressed, value: Number(pressed) };
  await couch.page.evaluate(({ button, state }) => void Object.assign(window.pads[0]?.buttons[button] ?? {}, state), {
    button,
    state,
  });
}

/**
 * @param {Couch} couch
 * @param {number} button
 */
async function press(couch, button, ticks = 3) {
  await set(couch, button, true);
  await couch.wait(ticks);
  await set(couch, button, false);
  await couch.wait(3);
}

test("a pad joins, runs, jumps as high as a key, and pauses the game while it is unplugged", async (t) => {
  const couch = await Couch.open(t, "seed=7", plugInAPad);
  assert.equal(couch.state.players.length, 0);
  await press(couch, SOUTH);
  await couch.tap("KeyS");
  assert.equal(couch.state.players.length, 2);
  await press(couch, START);
  await couch.until((state) => state.screen === "play" && state.players.length === 2);
  await couch.settle();

  const start = couch.state.players;
  await couch.wait(18);
  assert.deepEqual(couch.state.players, start, "a drifting stick stands still");

  await set(couch, SOUTH, true);
  await couch.hold("KeyW");
  await couch.wait(18);
  const [byPad, byKey] = couch.state.players.map((player, seat) => start[seat].y - player.y);
  assert.ok(byPad > 30 && Math.abs(byPad - byKey) < 0.01, `the pad rose ${byPad} and the key ${byKey}`);
  await set(couch, SOUTH, false);
  await couch.hold();
  await couch.settle();

  await press(couch, DPAD_LEFT, 9);
  await couch.settle();
  const left = couch.state.players[0].x;
  assert.ok(left < start[0].x);
  await couch.page.evaluate(() => window.pads[0]?.axes.fill(1, 0, 1));
  await couch.wait(9);
  await couch.page.evaluate(() => window.pads[0]?.axes.fill(0));
  await couch.settle();
  assert.ok(couch.state.players[0].x > left);

  const team = couch.state.players;
  const unplugged = await couch.page.evaluateHandle(() => window.pads.splice(0, 1, null)[0]);
  await couch.wait(9);
  assert.equal(couch.state.paused, true);
  await unplugged.evaluate((pad) => void (window.pads[0] = pad));
  await couch.wait(3);
  await press(couch, START);
  assert.equal(couch.state.paused, false);
  assert.deepEqual(couch.state.players, team);
  assert.deepEqual(couch.complaints, []);
});
