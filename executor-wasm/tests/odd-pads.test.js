// Pads as they really come, simulated behind the page's Gamepad API.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch } from "./couch.js";

/** @typedef {{id: string, mapping: string, buttons: number, axes: number[], held?: number[]}} Pad */

/** @type {Pad} */
const STANDARD = { id: "Standard pad", mapping: "standard", buttons: 17, axes: [0, 0, 0, 0] };
/** @type {Pad} */
const WITH_HAT = { id: "USB Joystick", mapping: "", buttons: 14, axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7] };
/** @type {Pad} */
const RAW_XBOX = { id: "Xbox 360 pad", mapping: "", buttons: 11, axes: [0, 0, -1, 0, 0, -1, 0, 0] };

/**
 * Shows these pads, and no others, for some ticks.
 * @param {Couch} couch
 * @param {Pad[]} pads
 */
async function show(couch, pads, ticks = 4) {
  await couch.page.evaluate((pads) => {
    const list = pads.map((pad, index) => {
      const pressed = Array.from({ length: pad.buttons }, (_, button) => pad.held?.includes(button) ?? false);
      return { ...pad, index, connected: true, buttons: pressed.map((pressed) => ({ pressed, value: +pressed })) };
    });
    Object.assign(navigator, { getGamepads: () => list });
  }, pads);
  await couch.wait(ticks);
}

/**
 * Presses a button on each of these pads in the same frame.
 * @param {Couch} couch
 * @param {Pad[]} pads
 * @param {number} button
 */
async function press(couch, pads, button) {
  const holding = pads.map((pad) => ({ ...pad, held: [button] }));
  for (const state of [pads, holding, pads]) await show(couch, state);
}

/**
 * How far the first player goes while a pad stands so.
 * @param {Couch} couch
 * @param {Pad} resting
 * @param {Partial<Pad>} change
 */
async function walk(couch, resting, change) {
  await couch.settle();
  const from = couch.state.players[0].x;
  await show(couch, [{ ...resting, ...change }], 9);
  await show(couch, [resting]);
  await couch.settle();
  return couch.state.players[0].x - from;
}

for (const { pad, axis, left, right, start } of [
  { pad: WITH_HAT, axis: 9, left: 5 / 7, right: -3 / 7, start: 9 },
  { pad: RAW_XBOX, axis: 6, left: -1, right: 1, start: 7 },
]) {
  test(`the D-pad and Start of "${pad.id}" work with no set-up`, async (t) => {
    /** @param {number} pushed */
    const leaning = (pushed) => ({ axes: pad.axes.map((value, index) => (index === axis ? pushed : value)) });
    const couch = await Couch.open(t, "seed=7");
    await press(couch, [pad], 0);
    await press(couch, [pad], start);
    await couch.until((state) => state.screen === "play" && state.players.length === 1);
    assert.ok((await walk(couch, pad, leaning(left))) < 0);
    assert.ok((await walk(couch, pad, leaning(right))) > 0);
    assert.deepEqual(couch.complaints, []);
  });
}

test("an unknown pad is offered set-up, and the next pad in its slot does not inherit that", async (t) => {
  const stick = { id: "Fight stick", mapping: "", buttons: 8, axes: [0, 0] };
  const couch = await Couch.open(t, "seed=7");
  await press(couch, [stick], 0);
  assert.equal(couch.state.screen, "binding");
  // Left, right, jump, down and Start; then a press to join, and Start.
  for (const button of [0, 1, 2, 3, 7, 2, 7]) await press(couch, [stick], button);
  await couch.until((state) => state.screen === "play" && state.players.length === 1);
  assert.ok((await walk(couch, stick, { held: [0] })) < 0);

  await show(couch, [STANDARD]);
  await couch.wait(60);
  await press(couch, [STANDARD], 9);
  await couch.until((state) => !state.paused);
  assert.equal(await walk(couch, STANDARD, { held: [0] }), 0);
  assert.ok((await walk(couch, STANDARD, { held: [15] })) > 0);
  assert.deepEqual(couch.complaints, []);
});

test("one pad that is shown twice is one player", async (t) => {
  const couch = await Couch.open(t);
  for (const button of [0, 1, 0]) await press(couch, [WITH_HAT, STANDARD], button);
  assert.equal(couch.state.players.length, 1);
});

test("a pad that chatters is muted, with a notice", async (t) => {
  const couch = await Couch.open(t);
  for (let tick = 0; tick < 30; tick++) await show(couch, [{ ...STANDARD, held: tick % 2 ? [0, 9] : [8] }], 1);
  await couch.until((state) => /muted/.test(state.notice ?? ""));
  assert.deepEqual([couch.state.screen, couch.state.players.length], ["title", 0]);
});

test("a stick that is pushed sideways and a little down is not down", async (t) => {
  const couch = await Couch.open(t);
  await press(couch, [STANDARD], 0);
  await press(couch, [STANDARD], 8);
  const first = couch.state.selected;
  assert.ok(first);
  // To the left, since right would pick the row.
  await show(couch, [{ ...STANDARD, axes: [-0.82, 0.57, 0, 0] }]);
  assert.equal(couch.state.selected, first);
  await show(couch, [{ ...STANDARD, axes: [-0.5, 0.87, 0, 0] }]);
  assert.notEqual(couch.state.selected, first);
});
