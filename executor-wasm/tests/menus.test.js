// In the browser too, nothing is lost by accident, the screen tells the truth, and what a link asks for is played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch } from "./couch.js";

const CODE = "03RJ0-058RM-6PR0N-5KG1X";
const MESSAGE = `Can you beat it? Challenge ${CODE} Good luck!`;

/** Runs in the page: the clipboard refuses everything, as it does in a frame that is not allowed it. */
function forbidTheClipboard() {
  const refuse = () => Promise.reject(new DOMException("Blocked", "NotAllowedError"));
  Object.defineProperty(navigator, "clipboard", { value: { writeText: refuse, readText: refuse } });
}

test("neither a partner who is still playing nor a double click ends the run", async (t) => {
  const couch = await Couch.open(t, "screen=play&seed=7");
  await couch.tap("ArrowDown", "KeyS");
  await couch.hold("ArrowDown");
  await couch.until((state) => state.paused);
  await couch.hold();
  await couch.tap("KeyW", "KeyD", "KeyS", "KeyD");
  assert.equal(couch.state.selected, "Resume");

  await couch.tap("Escape");
  const { tick } = couch.state;
  for (let clicks = 0; clicks < 2; clicks++) {
    await couch.page.mouse.click(320, 150);
    await couch.wait(9);
  }
  assert.deepEqual([couch.state.paused, couch.state.selected], [true, "Resume"]);
  assert.ok(couch.state.tick >= tick);
  assert.deepEqual(couch.complaints, []);
});

test("holding right on Back up downloads one file", async (t) => {
  const couch = await Couch.open(t);
  /** @type {string[]} */
  const downloads = [];
  couch.page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await couch.openBackups();
  await couch.goTo("Back up");
  const first = couch.page.waitForEvent("download");
  await couch.hold("ArrowRight");
  await couch.wait(120);
  await first;
  assert.equal(downloads.length, 1);
});

test("the festival and game over open directly, after a real round", async (t) => {
  for (const screen of ["festival", "gameover"]) {
    await t.test(screen, async (t) => {
      const { state, complaints } = await Couch.open(t, `screen=${screen}&seed=1`);
      assert.deepEqual([state.screen, state.juice_ml > 0, complaints], [screen, true, []]);
    });
  }
});

test("the menu's Begin row plays the link's challenge", async (t) => {
  const couch = await Couch.open(t, `challenge=${CODE}`);
  await couch.tap("Escape");
  await couch.pick("Play", "Begin the harvest");
  await couch.until((state) => state.screen === "play");
  assert.deepEqual([couch.state.mode, couch.state.to_beat_ml], ["endless", 5400]);
});

test("a challenge is pasted from the menu, or with the player's own keys", async (t) => {
  const couch = await Couch.open(t);
  await couch.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await couch.page.evaluate((message) => navigator.clipboard.writeText(message), MESSAGE);
  await couch.tap("Escape");
  await couch.pick("The cellar book", "Paste a challenge");
  await couch.until((state) => state.screen === "challenge");
  await couch.tap("Escape", "ControlOrMeta+KeyV");
  await couch.until((state) => state.screen === "challenge");
  await couch.pick("Take it on");
  await couch.until((state) => state.screen === "play");
  assert.equal(couch.state.to_beat_ml, 5400);
  assert.deepEqual(couch.complaints, []);
});

test("where copying is refused, the game does not say Copied, and the link is shown selected", async (t) => {
  const couch = await Couch.open(t, "screen=play&seed=7", forbidTheClipboard);
  await couch.tap("ArrowDown");
  await couch.endTheRun();
  await couch.pick("More", "Challenge a friend");
  await couch.until((state) => state.notice);
  assert.match(couch.state.notice ?? "", /could not be copied/);
  const selected = await couch.page.locator("#to-copy").evaluate((element) => {
    const field = /** @type {HTMLTextAreaElement} */ (element);
    return field.value.slice(field.selectionStart, field.selectionEnd);
  });
  assert.match(selected, /^Vineguard: .*\?challenge=[-0-9A-Z]+$/);

  await couch.tap("Escape");
  assert.deepEqual([await couch.page.isVisible("#to-copy"), couch.state.screen], [false, "share"]);
  await couch.tap("Escape");
  assert.equal(couch.state.screen, "more");
});

test("any key ends the demo", async (t) => {
  const couch = await Couch.open(t);
  await couch.until((state) => state.level !== "lobby");
  await couch.tap("KeyQ");
  await couch.until((state) => state.level === "lobby");
  assert.equal(couch.state.players.length, 0);
});

test("a chosen level is there after a reload, and Esc in the picker cancels", async (t) => {
  const couch = await Couch.open(t);
  await couch.tap("Escape");
  await couch.pick("Play", "Level");
  await couch.tap("ArrowRight");
  await couch.pick("Choose it");
  await couch.pick("Level");
  await couch.tap("ArrowLeft", "Escape");
  await couch.reload();
  await couch.tap("Enter");
  await couch.until((state) => state.screen === "play");
  assert.notEqual(couch.state.level, "vineyard");
});
