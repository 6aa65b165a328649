// Phones and tablets: one or two people play with their thumbs alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pagePhrases } from "../tools/phrases.js";
import { KEY_SETS } from "./couch.js";
import { screenshot } from "./harness.js";
import { pressACluster } from "./harvesting.js";
import { SCREENS, Thumbs } from "./thumbs.js";

/** An endless harvest of First Fruits, with 5,400 ml to beat. */
const LINK = "challenge=03RJ0-058RM-6PR0N-5KG1X";

/**
 * Every button is big enough for a thumb and wholly on screen,, with room for its word in each language,
 * and none is over the picture or over another.
 * @param {Thumbs} thumbs
 */
async function checkTheLayout(thumbs) {
  const { width, height } = thumbs.page.viewportSize() ?? assert.fail();
  /** @type {DOMRect[]} */
  const boxes = await thumbs.page
    .locator("#touch button:visible, canvas")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 5);
  for (const box of boxes) {
    const inColumn = boxes.filter(({ left, right }) => left < box.right && box.left < right);
    const meets = inColumn.filter(({ top, bottom }) => top < box.bottom && box.top < bottom);
    const fits = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    assert.ok(meets.length === 1 && fits && Math.min(box.width, box.height) >= 40, JSON.stringify([width, box]));
  }
  const clipped = await thumbs.page.evaluate((languages) => {
    const buttons = [...document.querySelectorAll("#touch button")];
    const clippedIn = Object.entries(languages).flatMap(([code, phrases]) => {
      window.pageWords.speak(code, (id) => phrases[id]);
      return buttons.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    });
    window.pageWords.speak("en", () => "");
    return clippedIn;
  }, pagePhrases());
  assert.deepEqual(clipped, [], `at ${width}`);
}

/**
 * From play to a score that is named "Fox".
 * @param {Thumbs} thumbs
 * @param {string} screen
 */
async function endAndName(thumbs, screen) {
  await thumbs.touch(await thumbs.button("menu"));
  await screenshot(thumbs.page, `${screen}-pause`);
  for (const row of ["Stop playing", "End the run"]) await thumbs.tapRow(row);
  await thumbs.tapRow("End it");
  // An endless harvest has its awards first.
  while (thumbs.state.screen !== "gameover") {
    await thumbs.wait(63);
    if (thumbs.state.screen !== "festival") continue;
    await screenshot(thumbs.page, `${screen}-festival`);
    await thumbs.touch(await thumbs.pixel(320, 60));
  }
  await thumbs.wait(63);
  await screenshot(thumbs.page, `${screen}-game-over`);
  await thumbs.tapRow("More", 520);
  await thumbs.tapRow("Name the team");
  await thumbs.wait(36);
  for (const [x, y] of [[294, 130], [190, 156], [424, 156]]) await thumbs.touch(await thumbs.pixel(x, y));
  await screenshot(thumbs.page, `${screen}-naming`);
  await thumbs.touch(await thumbs.pixel(208, 208));
  await screenshot(thumbs.page, `${screen}-more`);
  const stored = await thumbs.page.evaluate(() => localStorage.getItem("vineguard/scores.json"));
  /** @type {{team: string, juice_ml: number, players: number}[]} */
  const scores = JSON.parse(String(stored)).scores;
  return scores.map((score) => [score.team, score.juice_ml, score.players]);
}

for (const [screen, seats] of /** @type {const} */ ([["phone", [0]], ["tablet", [0, 1]]])) {
  test(`on a ${screen}, ${seats.length} can play from a challenge link to a named score by touch alone`, async (t) => {
    const thumbs = await Thumbs.on(t, LINK, SCREENS[screen]);
    // For half a second after the game gets the focus, a tap on the picture picks nothing.
    await thumbs.wait(30);
    await screenshot(thumbs.page, `${screen}-title`);
    if (seats.length > 1) await thumbs.page.getByText("2 players").tap();
    for (const seat of seats) await thumbs.touch(await thumbs.button("down", seat));
    await screenshot(thumbs.page, `${screen}-lobby`);
    await thumbs.touch(await thumbs.pixel(234, 161));
    await thumbs.until((state) => state.screen === "play" && state.players.length === seats.length);
    assert.equal(thumbs.state.to_beat_ml, 5400);
    await pressACluster(thumbs, [...seats]);
    await screenshot(thumbs.page, `${screen}-play`);
    assert.deepEqual(await endAndName(thumbs, screen), [["Fox", thumbs.state.juice_ml, seats.length]]);
    assert.deepEqual(thumbs.complaints, []);
  });
}

test("the buttons", async (t) => {
  const thumbs = await Thumbs.on(t, "seed=7", SCREENS.phone);
  const { page } = thumbs;
  const player = () => thumbs.state.players[0];

  await t.test("fit screens of every shape, for one and for two", async () => {
    for (const people of [1, 2]) {
      for (const [width, height] of [[568, 270], [915, 412], [960, 600], [1280, 700], [1024, 768], [750, 340]]) {
        await page.setViewportSize({ width, height });
        await thumbs.wait(1);
        await checkTheLayout(thumbs);
        await screenshot(page, `layout-${width}-${people}`);
      }
      await page.locator("#people").tap();
    }
  });

  await t.test("take two fingers at once, and one that slides", async () => {
    await thumbs.touch(await thumbs.button("down"));
    await thumbs.touch(await thumbs.button("start"));
    await thumbs.until((state) => state.screen === "play" && state.players.length === 1);
    await thumbs.settle();
    const start = player();
    await thumbs.hold(KEY_SETS[0].left, KEY_SETS[0].jump);
    await thumbs.wait(9);
    const leapt = player();
    assert.ok(leapt.x < start.x && leapt.y < start.y);
    await thumbs.finger(0, await thumbs.button("right"));
    await thumbs.wait(27);
    assert.ok(player().x > leapt.x);
    await thumbs.hold();
  });

  await t.test("let nothing zoom, scroll or select, and a stray thumb does not pause", async () => {
    for (const at of [await thumbs.pixel(320, 180), await thumbs.button("jump"), { x: 60, y: 100 }]) {
      await thumbs.browser.send("Input.synthesizeTapGesture", { ...at, tapCount: 2, gestureSourceType: "touch" });
      await thumbs.finger(0, at);
      for (const apart of [10, 40, 70]) await thumbs.finger(1, { x: at.x, y: at.y + apart });
      await thumbs.hold();
    }
    await thumbs.wait(3);
    const seen = await page.evaluate(() => [visualViewport?.scale, visualViewport?.pageTop, String(getSelection())]);
    assert.deepEqual([...seen, thumbs.state.paused], [1, 0, "", false]);
  });

  await t.test("go away at a key, and come back at a touch", async () => {
    await thumbs.tap("KeyS");
    assert.deepEqual([await page.isVisible("#touch"), (await thumbs.box("canvas")).width], [false, 750]);
    await thumbs.touch({ x: 375, y: 170 });
    assert.deepEqual([await page.isVisible("#touch"), thumbs.state.paused], [true, false]);
    await thumbs.settle();
    const { x } = player();
    await thumbs.hold(KEY_SETS[0].left);
    await thumbs.wait(9);
    await thumbs.hold();
    assert.ok(player().x < x, "the thumbs still have their villager");
  });

  await t.test("go away at a pad's button too", async () => {
    await page.evaluate(() => {
      const pad = { id: "Pad", index: 0, mapping: "standard", buttons: [{ pressed: true }], axes: [] };
      Object.assign(navigator, { getGamepads: () => [pad] });
    });
    await page.waitForSelector("#touch", { state: "hidden" });
    await page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }));
    await thumbs.touch({ x: 375, y: 170 });
  });

  await t.test("wait, with the game paused, while the phone is upright", async () => {
    await page.setViewportSize({ width: 390, height: 660 });
    await page.getByText("Turn your screen").waitFor();
    await thumbs.until((state) => state.paused);
    await screenshot(page, "upright");
    await page.setViewportSize(SCREENS.phone);
    await thumbs.tapRow("Resume");
    assert.deepEqual([await page.isVisible("#turn"), thumbs.state.paused], [false, false]);
  });

  assert.deepEqual(thumbs.complaints, []);
});
