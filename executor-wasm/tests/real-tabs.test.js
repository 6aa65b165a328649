// Sound, time and sharpness, on the real clock and in real tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serveSite } from "./harness.js";
import { openPlainTab } from "./plain-browser.js";

/** Runs in the page: notes the loudest sample and the longest block that the game sends to the speakers. */
function listenIn() {
  window.sound = { loudest: 0, longest: 0, blocks: 0 };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    // The engine's own output never runs.
    if (this.context.state !== "running") return start.call(this, when);
    window.sound.context = this.context;
    window.sound.blocks++;
    window.sound.longest = Math.max(window.sound.longest, this.buffer?.duration ?? 0);
    window.sound.loudest = Math.max(window.sound.loudest, ...(this.buffer?.getChannelData(0) ?? []));
    start.call(this, when);
  };
}

test("sound starts at the first key; a hidden tab is paused and silent, and lets go of the keys", async (t) => {
  const site = await serveSite(t);
  const { browser, send, ask, until } = await openPlainTab(t, "--window-size=660,520");
  const state = () => ask(() => window.vineguard.state());
  /** @type {(type: "keyDown" | "keyUp", code: string) => Promise<void>} */
  const key = (type, code) => send("Input.dispatchKeyEvent", { type, code, key: code });
  /** @param {number} tick */
  const untilTick = (tick) => until((tick) => window.vineguard.state().tick > tick, tick);
  await send("Page.addScriptToEvaluateOnNewDocument", { source: `(${listenIn})()` });
  await send("Page.navigate", { url: `${site.address}?screen=play&seed=7` });
  await untilTick(30);
  assert.equal(await ask(() => window.sound.blocks), 0);
  await key("keyDown", "ArrowDown");
  await key("keyUp", "ArrowDown");
  await until(() => window.sound.context?.state === "running" && window.sound.loudest > 0.01);
  assert.ok((await ask(() => window.sound.longest)) < 0.012, "the blocks are short");

  await until(() => window.vineguard.state().players.length === 1);
  await key("keyDown", "ArrowRight");
  await until((x) => window.vineguard.state().players[0].x > x, (await state()).players[0].x);
  await browser("Target.createTarget", { url: "about:blank" });
  await until(() => document.hidden && window.sound.context?.state === "suspended");
  const [left, blocks] = [await state(), await ask(() => window.sound.blocks)];
  // Time has to pass here for the test to show that none passes in the game.
  await sleep(2000);
  assert.deepEqual([await state(), await ask(() => window.sound.blocks)], [left, blocks]);

  await send("Page.bringToFront");
  await until(() => window.vineguard.state().paused && window.sound.context?.state === "running");
  const back = await state();
  assert.ok(back.tick - left.tick < 60, "only ticks that had been played and not yet drawn");
  await key("keyDown", "Enter");
  await untilTick(back.tick + 90);
  assert.ok((await state()).players[0].x < back.players[0].x + 16, "the player stops, though no key came up");
});

/**
 * Runs in the page: the length of each run of one colour along the middle row of the next frame.
 * @returns {Promise<number[]>}
 */
async function runsOfColour() {
  await new Promise(requestAnimationFrame);
  const [canvas, copy] = [document.getElementsByTagName("canvas")[0], document.createElement("canvas")];
  const context = Object.assign(copy, { width: canvas.width, height: 1 }).getContext("2d");
  // The picture can be read only between the game's drawing and the browser's showing it, which is when this is told.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
  context?.drawImage(canvas, 0, -Math.floor(canvas.height * 0.7));
  const row = new Uint32Array(context?.getImageData(0, 0, copy.width, 1).data.buffer ?? []);
  // The game did not draw in this frame.
  if (!row.some(Boolean)) return runsOfColour();
  const runs = [0];
  row.forEach((colour, x) => (x === 0 || colour === row[x - 1] ? runs[runs.length - 1]++ : runs.push(1)));
  return runs;
}

test("on a dense screen every game pixel is a whole block of screen pixels, through resizing", async (t) => {
  const site = await serveSite(t);
  const { send, ask, until } = await openPlainTab(t, "--force-device-scale-factor=2", "--window-size=800,600");
  await send("Page.navigate", { url: site.address });
  await until(() => window.vineguard.state().tick > 5);
  const { windowId } = await send("Browser.getWindowForTarget");
  for (const [width, height, scale] of [[700, 360, 2], [1000, 540, 3]]) {
    await send("Browser.setContentsSize", { windowId, width, height });
    await until((width) => document.querySelector("canvas")?.width === 2 * width, width);
    const box = await ask(() => document.querySelector("canvas")?.getBoundingClientRect().toJSON());
    assert.deepEqual([box.x, box.y, box.width, box.height], [0, 0, width, height]);
    // The game draws at its new size one frame later.
    await ask(runsOfColour);
    const picture = (await ask(runsOfColour)).slice(1, -1);
    assert.ok(picture.length > 40, "there is a picture");
    assert.equal(Math.min(...picture), scale);
    assert.ok(picture.every((run) => run % scale === 0));
  }
});
