// Plays a `Couch` with fingers on a touch screen, and no key or mouse.

import assert from "node:assert/strict";
import { Couch, KEY_SETS } from "./couch.js";

/** In landscape, less the browser's own bars. A dense screen would only make the tests slower. */
export const SCREENS = { phone: { width: 750, height: 340 }, tablet: { width: 1024, height: 700 } };

export class Thumbs extends Couch {
  /** @type {Map<number, Place>} by finger */
  #down = new Map();

  /**
   * @param {Couch} couch
   * @param {import("playwright-core").CDPSession} browser
   */
  constructor(couch, browser) {
    super(couch.page, couch.complaints);
    this.state = couch.state;
    this.browser = browser;
  }

  /**
   * @param {import("./harness.js").Test} test
   * @param {string} query
   * @param {{width: number, height: number}} viewport
   * @param {() => void} [prepare] runs in the page before the game does
   */
  static async on(test, query, viewport, prepare = undefined) {
    const couch = await Couch.open(test, query, prepare, { viewport, isMobile: true, hasTouch: true });
    return new Thumbs(couch, await couch.page.context().newCDPSession(couch.page));
  }

  /**
   * Puts a finger down or slides it, or with no place lifts it.
   * @param {number} id
   * @param {Place} [at]
   */
  async finger(id, at = undefined) {
    const was = this.#down.get(id);
    if (at) this.#down.set(id, at);
    else this.#down.delete(id);
    const type = !at ? "touchEnd" : was ? "touchMove" : "touchStart";
    const places = at ? [...this.#down] : [/** @type {const} */ ([id, was ?? assert.fail("that finger is up")])];
    const touchPoints = places.map(([id, at]) => ({ id, ...at }));
    await this.browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {string} selector */
  async box(selector) {
    const box = await this.page.evaluate((selector) => {
      const boxes = [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
      return boxes.find(({ width }) => width)?.toJSON();
    }, selector);
    assert.ok(box, `${selector} is not on screen`);
    return /** @type {DOMRect} */ (box);
  }

  /**
   * @param {string} control
   * @param {number} seat the second has the right side
   */
  async button(control, seat = 0) {
    const { x, y, width, height } = await this.box(`${seat ? "#right-hand" : ""} [data-control=${control}]`);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Holds the buttons that stand for these keys, each with a finger of its own, and lets go of all others.
   * @override
   * @param {string[]} codes
   */
  async hold(...codes) {
    for (const [seat, keys] of KEY_SETS.slice(0, 2).entries()) {
      for (const [index, [control, code]] of Object.entries(keys).entries()) {
        const [id, wanted] = [4 * seat + index, codes.includes(code)];
        if (wanted !== this.#down.has(id)) await this.finger(id, wanted ? await this.button(control, seat) : undefined);
      }
    }
  }

  /** @param {Place} at */
  async touch(at) {
    await this.finger(0, at);
    await this.finger(0);
    await this.wait(3);
  }

  /**
   * Where a pixel of the game is on the page.
   * @param {number} x
   * @param {number} y
   */
  async pixel(x, y) {
    const canvas = await this.box("canvas");
    const scale = Math.min(canvas.width / 640, canvas.height / 360);
    return { x: canvas.x + canvas.width / 2 + (x - 320) * scale, y: canvas.y + canvas.height / 2 + (y - 180) * scale };
  }

  /**
   * Rests a finger here without tapping, which moves a menu's cursor.
   * @param {Place} at
   */
  async feel(at) {
    await this.finger(0, at);
    await this.wait(1);
    await this.browser.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    this.#down.clear();
  }

  /**
   * Taps a menu's row, which it feels for first.
   * @param {string} row
   */
  async tapRow(row, x = 320) {
    // A menu that has just opened does not listen yet.
    await this.wait(63);
    let hasBeenElsewhere = false;
    for (let y = 320; y > 30; y -= 14) {
      hasBeenElsewhere ||= this.state.selected !== row;
      const at = await this.pixel(x, y);
      await this.feel(at);
      if (hasBeenElsewhere && this.state.selected === row) return this.touch(at);
    }
    assert.fail(`the menu has no "${row}"`);
  }
}
