// Chromium, made as strict as WebKit's source says that Safari is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch } from "./couch.js";
import { SCREENS, Thumbs } from "./thumbs.js";

/** Runs in the page. What needs a press works only while that very event is being handled. */
function beLikeSafari() {
  /** @type {Event | undefined} */
  let press;
  for (const type of ["keydown", "mousedown", "mouseup", "pointerup", "click", "touchend"]) {
    window.addEventListener(type, (event) => event.isTrusted && (press = event), true);
  }
  const allowed = /** @type {string[]} */ ([]);
  const isPressing = () => Boolean(press?.eventPhase);
  const writeText = async () => {
    if (!isPressing()) throw new DOMException("The request is not allowed.", "NotAllowedError");
    allowed.push("copy");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  HTMLInputElement.prototype.click = function () {
    if (isPressing() && this.isConnected) allowed.push("pick");
  };
  Object.assign(navigator, { allowed, audioSession: { type: "auto" } });
}

/** @type {(couch: Couch, name: string) => Promise<unknown>} */
const ask = (couch, name) => couch.page.evaluate((name) => Reflect.get(navigator, name), name);

test("with keys, a challenge is copied and a backup is asked for inside the press", async (t) => {
  const couch = await Couch.open(t, "seed=7&bots=3", beLikeSafari);
  await couch.tap("ArrowDown", "Enter");
  await couch.until((state) => state.juice_ml > 0);
  await couch.endTheRun();
  await couch.pick("More", "Challenge a friend");
  assert.deepEqual(await ask(couch, "allowed"), ["copy"]);
  await couch.reload();
  await couch.openBackups();
  await couch.pick("Merge a backup");
  assert.deepEqual(await ask(couch, "allowed"), ["pick"]);
});

test("on a phone, a finger asks for a file as it lifts, and silent mode leaves the sound on", async (t) => {
  const phone = await Thumbs.on(t, "", SCREENS.phone, beLikeSafari);
  assert.deepEqual(await ask(phone, "audioSession"), { type: "playback" });
  await phone.touch(await phone.button("menu"));
  await phone.tapRow("The cellar book");
  for (const row of ["Backups", "Merge a backup"]) await phone.tapRow(row, 104);
  assert.deepEqual(await ask(phone, "allowed"), ["pick"]);

  const start = await phone.button("start");
  await phone.wait(63);
  await phone.finger(0, start);
  await phone.wait(9);
  await phone.finger(0);
  await phone.wait(9);
  assert.deepEqual(await ask(phone, "allowed"), ["pick", "pick"], "a long press");
  await phone.touch(start);
  assert.deepEqual(await ask(phone, "allowed"), ["pick", "pick", "pick"], "a press that no tick saw");
});
