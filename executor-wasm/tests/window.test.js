// The game in its window: fullscreen, keys, embedding, and what ends it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch, KEY_SETS } from "./couch.js";
import { openBrowser, outcome, screenshot, serveSite } from "./harness.js";

test("fullscreen begins at the first key, and the option follows it however it ends", async (t) => {
  const couch = await Couch.open(t, "fullscreen&screen=options");
  const { page } = couch;
  /** @param {boolean} on */
  const expectFullscreen = async (on) => {
    await page.waitForFunction((on) => Boolean(document.fullscreenElement) === on, on);
    await couch.wait(3);
    const settings = await page.evaluate(() => localStorage.getItem("vineguard/settings.json"));
    assert.equal(JSON.parse(String(settings)).fullscreen, on);
  };
  const pointer = () => page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor);
  await couch.tap("ArrowDown");
  await expectFullscreen(true);
  assert.equal(await pointer(), "none");
  await page.mouse.move(20, 20, { steps: 9 });
  await couch.wait(3);
  assert.notEqual(await pointer(), "none");

  await page.evaluate(() => document.exitFullscreen());
  await expectFullscreen(false);
  await couch.pick("Picture");
  for (const on of [true, false]) {
    await couch.pick("Fullscreen");
    await expectFullscreen(on);
  }
  assert.deepEqual(couch.complaints, []);
});

/** Runs in the page: notes what the game asks of the screen, the storage and the graphics card. */
function noteWhatIsAsked() {
  window.asked = [];
  const request = async () => (window.asked.push("stay on"), { release: () => window.asked.push("may sleep") });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  navigator.storage.persist = async () => window.asked.push("keep") > 0;
  const { bindFramebuffer } = WebGL2RenderingContext.prototype;
  /** @type {typeof bindFramebuffer} */
  WebGL2RenderingContext.prototype.bindFramebuffer = function (target, buffer) {
    window.asked.push("draw");
    bindFramebuffer.call(this, target, buffer);
  };
}

test("the screen stays on in play, the same picture is not drawn twice, and a score asks to be kept", async (t) => {
  const couch = await Couch.open(t, "seed=7&bots=3", noteWhatIsAsked);
  const asked = () => couch.page.evaluate(() => [...new Set(window.asked.splice(0))].sort());
  assert.deepEqual(await asked(), ["draw"]);
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.screen === "play" && state.juice_ml > 0);
  assert.deepEqual(await asked(), ["draw", "stay on"]);
  for (let frames = 0; frames < 5; frames++) await couch.page.evaluate(() => window.passTicks(0));
  assert.deepEqual(await asked(), [], "frames with no tick");

  await couch.tap("Escape");
  await couch.wait(60);
  assert.deepEqual(await asked(), ["draw", "may sleep"]);
  let drawn = 0;
  for (let ticks = 0; ticks < 30; ticks++) {
    await couch.wait(1);
    drawn += (await asked()).length;
  }
  assert.ok(drawn < 30, "the pause menu moves a little, but not in every tick");

  await couch.insist("Stop playing", "End the run");
  await couch.until((state) => state.screen === "gameover");
  assert.ok((await asked()).includes("keep"));
});

test("a trackpad's small steps add up", async (t) => {
  const couch = await Couch.open(t, "screen=options");
  await couch.page.mouse.move(5, 5);
  await couch.tap("ArrowDown");
  const second = couch.state.selected;
  await couch.tap("ArrowUp");
  for (let steps = 0; steps < 12; steps++) await couch.page.mouse.wheel(0, 4);
  await couch.wait(3);
  assert.equal(couch.state.selected, second);
});

test("no plain key reaches the browser, and its own shortcuts do", async (t) => {
  const { page } = await Couch.open(t);
  const events = await page.evaluateHandle(() => {
    const events = /** @type {KeyboardEvent[]} */ ([]);
    window.addEventListener("keydown", (event) => events.push(event), true);
    return events;
  });
  const plain = [...KEY_SETS.flatMap(Object.values), "Slash", "Space", "Backspace", "Tab", "PageDown", "Alt+ArrowLeft"];
  for (const key of [...plain, "F2", "Control+Digit0"]) await page.keyboard.press(key);
  const free = await events.evaluate((events) => events.filter((one) => !one.defaultPrevented).map((one) => one.code));
  assert.deepEqual(free, ["F2", "Digit0"]);
});

test("on AZERTY with Caps Lock the same physical keys play, and the page shows their letters", async (t) => {
  const couch = await Couch.open(t, "screen=play", () => {
    const keyboard = { getLayoutMap: async () => new Map([["KeyW", "z"], ["KeyA", "q"]]) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  });
  assert.match((await couch.page.locator("kbd").allTextContents()).join(""), /ZQSD/);
  assert.equal(couch.state.players.length, 0);
  await couch.tap("KeyS");
  await couch.settle();
  const { x } = couch.state.players[0];
  const browser = await couch.page.context().newCDPSession(couch.page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: "Q", text: "Q" });
  await couch.wait(9);
  assert.ok(couch.state.players[0].x < x);
});

test("embedded in another page, it waits for a click and never scrolls that page", async (t) => {
  const [site, portal] = [await serveSite(t), await serveSite(t)];
  const frame = `<iframe src="${site.address}?v=17" width="600" height="300" allow="gamepad 'none'"></iframe>`;
  const html = `<link rel="icon" href="data:,"><body style="height:9000px"><input autofocus>${frame}`;
  portal.files = new Map([["index.html", Buffer.from(html)]]);
  const { page, complaints } = await openBrowser(t);
  await page.goto(portal.address);
  const game = page.frames()[1];
  assert.equal(await outcome(game), "");
  assert.equal(await game.innerText("#notices"), "Click here to use the keyboard");
  await page.keyboard.type("was");
  assert.equal(await page.inputValue("input"), "was");
  await screenshot(page, "embedded");

  // This is where the lobby's menu opens from, but a click that only gives the focus does nothing else.
  await game.click("canvas", { position: { x: 300, y: 160 } });
  await game.waitForSelector("#click-to-play", { state: "hidden" });
  for (const key of ["ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await page.mouse.wheel(0, 200);
  await game.waitForFunction(() => window.vineguard.state().players.length === 1);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.deepEqual(complaints.filter((complaint) => !/permissions policy/i.test(complaint)), []);
});

test("a parameter that the game does not know is named, and play goes on", async (t) => {
  const couch = await Couch.open(t, "sead=7&utm_source=aunt&screen=play&phase=3&bots=4");
  assert.match(await couch.page.innerText("#notice"), /: sead$/);
  const inFront = await couch.page.locator("#notice").evaluate((notice) => {
    // Clicks usually go through it, which would hide it from this question.
    notice.style.pointerEvents = "auto";
    const { x, y } = notice.getBoundingClientRect();
    return document.elementFromPoint(x + 2, y + 2)?.id;
  });
  assert.equal(inFront, "notice");
  await couch.until((state) => state.players.length === 4);
  assert.equal(couch.state.phase, 3);
});

test("a lost graphics context is reported", async (t) => {
  const { page } = await Couch.open(t);
  await page.evaluate(() => {
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await page.waitForSelector("#trouble");
  assert.match(await outcome(page), /The picture was lost/);
});

test("a panic is reported with its message", async (t) => {
  const { page } = await Couch.open(t);
  // The game panics at a stick that is not a number, which no browser would give it.
  await page.evaluate(() => {
    const pad = { id: "Broken", index: 0, mapping: "standard", buttons: [], axes: ["left"] };
    Object.assign(navigator, { getGamepads: () => [pad] });
    return window.passTicks(2);
  });
  assert.match(await outcome(page), /The game has crashed[^]*panicked at[^]*axes/);
  await screenshot(page, "panic");
});
