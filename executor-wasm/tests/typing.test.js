// Every way of typing an accent in a browser gives the same name.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch } from "./couch.js";

/** @param {Couch} couch */
async function beginAName(couch) {
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.juice_ml > 0);
  await couch.endTheRun();
  await couch.pick("More", "Name the team");
  const browser = await couch.page.context().newCDPSession(couch.page);
  /** @type {(key: string, code: string, text?: string) => Promise<void>} */
  const press = async (key, code, text) => {
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text });
    await browser.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
    await couch.wait(3);
  };
  return { browser, press };
}

/** @param {Couch} couch */
async function finishTheName(couch) {
  await couch.tap("Enter");
  const stored = await couch.page.evaluate(() => localStorage.getItem("vineguard/scores.json"));
  return JSON.parse(String(stored)).scores[0].team;
}

test("a letter's own key, accent keys as Windows and a Mac send them, and a paste with its accent apart", async (t) => {
  const couch = await Couch.open(t, "seed=7&bots=3");
  const { browser, press } = await beginAName(couch);
  await press("é", "Digit2", "é");
  await press("Dead", "BracketLeft");
  await press("ê", "KeyE", "ê");
  await press("Dead", "KeyN");
  await browser.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
  await press("ñ", "KeyN");
  await browser.send("Input.insertText", { text: "ñ" });
  await couch.wait(9);
  await couch.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "u\u0308");
    window.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await couch.wait(3);
  assert.equal(await finishTheName(couch), "éêñü");
});

test("in a browser with no EditContext, an accent key and then a letter", async (t) => {
  const couch = await Couch.open(t, "seed=7&bots=3", () => void Reflect.deleteProperty(window, "EditContext"));
  const { press } = await beginAName(couch);
  await press("Dead", "BracketLeft");
  await press("ê", "KeyE", "ê");
  assert.equal(await finishTheName(couch), "ê");
});
