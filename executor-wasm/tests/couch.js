// Plays the game with real key events while holding its clock, so that it moves only when a test says so.
// However slow the machine is, a key is then down for exactly as many ticks as the test meant.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openBrowser, outcome, serveSite, visit } from "./harness.js";

/** By seat, for players who join in this order. */
export const KEY_SETS = [
  { left: "ArrowLeft", right: "ArrowRight", jump: "ArrowUp", down: "ArrowDown" },
  { left: "KeyA", right: "KeyD", jump: "KeyW", down: "KeyS" },
  { left: "KeyG", right: "KeyJ", jump: "KeyY", down: "KeyH" },
  { left: "KeyL", right: "Quote", jump: "KeyP", down: "Semicolon" },
];

/** The game catches up by at most ten ticks in a frame. */
const LONGEST_STEP = 9;
const PATIENCE_TICKS = 60 * 120;

/** Runs in the page. */
export function holdTheClock() {
  let now = 0;
  performance.now = () => now;
  // Long timers are held too, so that a notice is still there however late a test looks.
  const later = window.setTimeout;
  /** @type {(work: () => void, ms?: number) => number} */
  const setTimeout = (work, ms = 0) => (ms < 10_000 ? later(work, ms) : 0);
  Object.assign(window, { setTimeout });
  window.passTicks = async (ticks) => {
    // The first step adds half a tick, so that rounding never loses one.
    now += ((ticks + (now === 0 ? 0.5 : 0)) * 1000) / 60;
    // One frame plays the ticks, and the next shows them.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return window.vineguard.state();
  };
}

export class Couch {
  /** @type {Set<string>} */
  #held = new Set();

  /**
   * @param {import("./harness.js").Page} page
   * @param {string[]} complaints
   */
  constructor(page, complaints) {
    this.page = page;
    this.complaints = complaints;
    this.state = /** @type {GameState} */ ({});
  }

  /**
   * @param {import("./harness.js").Test} test
   * @param {string} query
   * @param {() => void} [prepare] runs in the page before the game does
   * @param {Parameters<typeof openBrowser>[1]} [options]
   */
  static async open(test, query = "", prepare = undefined, options = undefined) {
    const site = await serveSite(test);
    const { page, complaints } = await openBrowser(test, options);
    await page.addInitScript(holdTheClock);
    if (prepare) await page.addInitScript(prepare);
    await visit(page, `${site.address}?${query}`);
    const couch = new Couch(page, complaints);
    await couch.untilFetched();
    await couch.wait(2);
    return couch;
  }

  async reload() {
    await this.page.reload();
    assert.equal(await outcome(this.page), "");
    await this.untilFetched();
    await this.wait(2);
  }

  /** Until then a choice of another level would be put off for as long as the download takes. */
  async untilFetched() {
    await this.page.waitForFunction(() => performance.getEntriesByName("all-fetched").length);
  }

  /** @param {number} ticks */
  async wait(ticks) {
    for (let left = ticks; left > 0; left -= LONGEST_STEP) {
      this.state = await this.page.evaluate((ticks) => window.passTicks(ticks), Math.min(left, LONGEST_STEP));
      if (this.state.screen === "trouble") assert.fail(await outcome(this.page));
    }
  }

  /**
   * Plays until `done`. Before each step, `keys` says which keys to hold.
   * @param {(state: GameState) => unknown} done
   * @param {(state: GameState) => string[]} [keys]
   */
  async until(done, keys = undefined) {
    const step = keys ? 5 : LONGEST_STEP;
    for (let ticks = 0; !done(this.state); ticks += step) {
      assert.ok(ticks < PATIENCE_TICKS, `it never happened: ${done}\n${JSON.stringify(this.state)}`);
      if (keys) await this.hold(...keys(this.state));
      await this.wait(step);
    }
    if (keys) await this.hold();
  }

  /**
   * Holds these keys and lets go of all others.
   * @param {string[]} codes
   */
  async hold(...codes) {
    for (const code of this.#held) if (!codes.includes(code)) await this.page.keyboard.up(code);
    for (const code of codes) if (!this.#held.has(code)) await this.page.keyboard.down(code);
    this.#held = new Set(codes);
  }

  /**
   * Down and up again with no tick between.
   * @param {string[]} codes
   */
  async tap(...codes) {
    for (const code of codes) {
      await this.page.keyboard.press(code);
      await this.wait(3);
    }
  }

  /** Waits until everyone has stood still for a step. */
  async settle() {
    let before = "";
    await this.until(({ players }) => before === (before = JSON.stringify(players)));
  }

  /**
   * Moves a menu's cursor to a row.
   * @param {string} row
   */
  async goTo(row) {
    await this.until((state) => state.selected);
    for (let moves = 0; this.state.selected !== row; moves++) {
      const rows = this.state.rows ?? [];
      assert.ok(moves < 20 && rows.includes(row), `there is no way to "${row}" among ${rows}`);
      await this.tap(rows.indexOf(row) < rows.indexOf(this.state.selected ?? "") ? "ArrowUp" : "ArrowDown");
    }
  }

  /**
   * Picks each of these rows in turn.
   * @param {string[]} rows
   */
  async pick(...rows) {
    for (const row of rows) {
      await this.goTo(row);
      await this.tap("Enter");
    }
  }

  /**
   * Picks a row that asks first, and says yes.
   * @param {string[]} rows it, and any that lead to it
   */
  async insist(...rows) {
    await this.pick(...rows);
    // A question listens only once the pressing has stopped.
    await this.wait(30);
    await this.tap("ArrowDown", "Enter");
  }

  /** Ends the run from play, and waits until game over listens. */
  async endTheRun() {
    await this.tap("Escape");
    // Whoever was playing just now cannot take the menu at once.
    await this.wait(63);
    await this.insist("Stop playing", "End the run");
    await this.until((state) => state.screen === "gameover");
    await this.wait(70);
  }

  /** From the title. */
  async openBackups() {
    await this.tap("Escape");
    await this.pick("The cellar book", "Backups");
  }

  /**
   * From the backups: downloads a backup.
   * @returns {Promise<{text: string, scores: {id: string, team: string, juice_ml: number, players: number}[]}>}
   */
  async backUp() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.pick("Back up")]);
    const text = readFileSync(await download.path(), "utf8");
    return { text, scores: JSON.parse(text).scores };
  }

  /**
   * Drags a file from outside the browser and drops it on the page.
   * @param {string} path
   */
  async drop(path) {
    const browser = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }
}
