// Sound and time, on the real clock and with real tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlainBrowser, serveSite } from "./harness.js";

/** Runs in the page: notes the loudest sample that the game sends to the speakers. */
function listenIn() {
  window.sound = { loudest: 0 };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    window.sound.context = this.context;
    window.sound.loudest = Math.max(window.sound.loudest, ...(this.buffer?.getChannelData(0) ?? []));
    start.call(this, when);
  };
}

test("sound starts at the first key; a hidden tab is paused and silent, and lets go of the keys", async (t) => {
  const site = await serveSite(t);
  const { page, complaints } = await openPlainBrowser(t, "--window-size=660,520");
  await page.addInitScript(listenIn);
  const browser = await page.context().newCDPSession(page);
  // Playwright's own questions count as a press, which would let the sound start. These do not.
  /** @param {string} expression */
  const ask = async (expression) =>
    (await browser.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  /** @param {string} expression */
  const until = async (expression) => {
    for (let tries = 0; !(await ask(expression)); tries++) {
      assert.ok(tries < 6000, `it never happened: ${expression}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  await browser.send("Page.navigate", { url: `${site.address}?screen=play&seed=7` });
  await until("vineguard.state().tick > 30");
  assert.equal(await ask("sound.context.state"), "suspended");
  await page.keyboard.press("ArrowDown");
  await until("sound.context.state === 'running' && sound.loudest > 0.01");

  const start = await ask("vineguard.state().players[0].x");
  await page.keyboard.down("ArrowRight");
  await until(`vineguard.state().players[0].x > ${start}`);
  const other = await page.context().newPage();
  await other.bringToFront();
  await until("document.hidden && sound.context.state === 'suspended'");
  const left = await ask("vineguard.state()");
  // Not a wait for anything: time has to pass for the test to show that none passes in the game.
  await other.waitForTimeout(2000);

  await page.bringToFront();
  await until("vineguard.state().paused && sound.context.state === 'running'");
  // The state is that of the last frame drawn, and the game had played the next frame's ticks already.
  assert.ok((await ask("vineguard.state().tick")) - left.tick <= 25);
  await page.keyboard.press("Enter");
  await until(`vineguard.state().tick > ${left.tick + 90}`);
  const resumed = await ask("vineguard.state()");
  await until(`vineguard.state().tick > ${resumed.tick + 20}`);
  assert.equal(await ask("vineguard.state().players[0].x"), resumed.players[0].x);
  assert.ok(resumed.players[0].x < left.players[0].x + 100, "the player stopped by themselves, not at a wall");
  assert.deepEqual(complaints, []);
});
