// The workshop as a designer gets it: the editor, the game and the data in a folder, and no Rust on the PATH.
//
// The real editor is worked with the mouse, on an X server of its own. It says what it shows through `--print-state`,
// and every step waits for that, so a slow machine only makes it slower.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, WASM_TARGET, cargoMetadata, run } from "../tools/project.js";
import { PATIENCE_MS } from "./harness.js";
import { Speaker } from "./speaker.js";

/**
 * @typedef {[number, number]} Spot in the window
 * @typedef {object} EditorState
 * @property {string | null} level
 * @property {boolean} unsaved
 * @property {boolean} busy
 * @property {Spot} pointer
 * @property {[Spot, Spot]} screen
 * @property {{text: string, at: Spot}[]} words
 */

/** @param {Spot} at */
const PALETTE = ([x, y]) => x < 920 && y > 560;

/** VINEGUARD_PROGRAM names a game that is already built, with the editor beside it. */
function builtPrograms() {
  if (process.env.VINEGUARD_PROGRAM) return dirname(process.env.VINEGUARD_PROGRAM);
  run("cargo", "build", "--quiet", "--locked", "--package=editor", "--package=executor");
  return join(cargoMetadata(WASM_TARGET).target_directory, "debug");
}

/**
 * VINEGUARD_WORKSHOP names an archive from `./run package`. With none, this copies what one holds, which is quicker.
 * @param {string} folder
 */
function furnish(folder) {
  const archive = process.env.VINEGUARD_WORKSHOP;
  if (archive) return void run("tar", "-xzf", archive, "--strip-components=1", "-C", folder);
  const built = builtPrograms();
  for (const program of ["editor", "vineguard"]) copyFileSync(join(built, program), join(folder, program));
  cpSync(join(ROOT, "data"), join(folder, "data"), { recursive: true });
}

export class Workshop {
  folder = mkdtempSync(join(tmpdir(), "vineguard-workshop-"));
  speaker = new Speaker(this.folder);
  display = "";
  /** With no graphics card, filling pixels is most of the editor's work. This has Mesa skip that. */
  blind = false;
  state = /** @type {EditorState} */ ({});
  /** @type {import("node:child_process").ChildProcess[]} */
  #started = [];
  /** @type {() => void} */
  #changed = () => {};

  /** @param {import("./harness.js").Test} test */
  static async unpack(test) {
    const workshop = new Workshop();
    test.after(async () => {
      while (workshop.#started.length > 0) await workshop.kill();
      workshop.speaker.close();
      rmSync(workshop.folder, { recursive: true, force: true });
    });
    furnish(workshop.folder);
    // That is all that is on the PATH. An exported game's script needs it.
    mkdirSync(workshop.env.PATH);
    symlinkSync("/usr/bin/dirname", join(workshop.env.PATH, "dirname"));
    const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]);
    workshop.#started.push(server);
    workshop.display = `:${(await once(createInterface(server.stdout), "line"))[0]}`;
    return workshop;
  }

  /** All that its programs are given. */
  get env() {
    const home = join(this.folder, "home");
    const sound = this.speaker.config;
    return { DISPLAY: this.display, PATH: home, HOME: home, VINEGUARD_HOME: home, ALSA_CONFIG_PATH: sound };
  }

  /**
   * Starts one of its programs from outside its folder, as a double click does.
   * @param {string} program
   * @param {string[]} args
   */
  start(program, ...args) {
    const child = spawn(join(this.folder, program), ["--print-state", ...args], {
      cwd: tmpdir(),
      env: { ...this.env, LP_NO_RAST: String(this.blind && program === "editor") },
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#started.push(child);
    return createInterface(child.stdout);
  }

  /** @param {Record<string, unknown>} settings the game's */
  keepSettings(settings) {
    writeFileSync(join(this.env.VINEGUARD_HOME, "settings.json"), JSON.stringify({ version: 1, ...settings }));
  }

  /** Ends what was started last, with no warning. */
  async kill() {
    const child = this.#started.pop();
    // Xvfb is left to remove its own socket.
    if (child?.kill(child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL")) await once(child, "exit");
  }

  async openEditor() {
    this.state = { ...this.state, level: null, words: [] };
    const lines = this.start("editor");
    lines.on("line", (line) => {
      // Fyrox logs here too, and the last line of a killed editor may be cut short.
      if (line.startsWith("{") && line.endsWith("}]}")) this.state = JSON.parse(line);
      this.#changed();
    });
    this.xdotool("search", "--sync", "--onlyvisible", "--name", "Fyrox", "windowmove", 0, 0, "windowfocus");
    await this.until((state) => state.level && !state.busy);
    await this.find("Winepress");
  }

  /**
   * All of the display as a PNG, or one window of it.
   * @param {string} window
   */
  screenshot(window = "root") {
    const env = { ...process.env, DISPLAY: this.display };
    return execFileSync("import", ["-silent", "-window", window, "png:-"], { env, maxBuffer: Infinity });
  }

  /** Waits for the game's window, and gives its id. */
  gameWindow() {
    return this.xdotool("search", "--sync", "--onlyvisible", "--name", "^Vineguard$").trim();
  }

  /** @param {(string | number)[]} args */
  xdotool(...args) {
    const env = { ...process.env, DISPLAY: this.display };
    return execFileSync("xdotool", args.map(String), { env, timeout: PATIENCE_MS, encoding: "utf8" });
  }

  /** @param {string} layout such as "us" or "fr" */
  useKeyboard(layout) {
    execFileSync("setxkbmap", ["-display", this.display, layout]);
  }

  /** @param {(state: EditorState) => unknown} done */
  async until(done) {
    const end = Date.now() + PATIENCE_MS;
    while (!done(this.state)) {
      const shown = this.state.words.map((word) => word.text).join(" | ");
      assert.ok(Date.now() < end, `it never happened: ${done}\n${shown}`);
      const crashed = this.#started.find((child) => child.exitCode !== null || child.signalCode !== null);
      assert.ok(!crashed, `${crashed?.spawnfile} has stopped\n${shown}`);
      await new Promise((resolve) => {
        this.#changed = () => resolve(undefined);
        setTimeout(resolve, 500);
      });
    }
  }

  /**
   * Waits for these words, and says where they are.
   * @param {string} text
   * @param {(at: Spot) => boolean} where
   */
  async find(text, where = () => true) {
    const spot = () => this.state.words.findLast((word) => word.text === text && where(word.at))?.at;
    await this.until(spot).catch((error) => assert.fail(`"${text}" is not shown: ${error.message}`));
    return /** @type {Spot} */ (spot());
  }

  /** Waits until the level has been checked and autosaved. */
  async settle() {
    await this.nudge();
    await this.until((state) => !state.busy);
  }

  /**
   * Where a pixel of the game's screen is in the window.
   * @param {number} x
   * @param {number} y
   * @returns {Spot}
   */
  inLevel(x, y) {
    const [[left, top], [right, bottom]] = this.state.screen;
    return [left + ((right - left) * x) / 640, top + ((bottom - top) * y) / 360];
  }

  /**
   * The editor takes its events in order, so once it has seen the pointer move it has seen all that came before.
   * @param {Spot} spot
   */
  async point(spot) {
    const [x, y] = spot.map(Math.round);
    this.xdotool("mousemove", x, y);
    await this.until(({ pointer }) => pointer[0] === x && pointer[1] === y);
  }

  /** Waits for the editor to catch up. */
  async nudge() {
    const [x, y] = this.state.pointer;
    await this.point([x ^ 1, y]);
  }

  /**
   * Points at some words, and follows them if they move meanwhile, as in a list that is still filling.
   * @param {string} text
   */
  async aim(text) {
    do await this.point(await this.find(text));
    while (String(await this.find(text)) !== String(this.state.pointer));
    return this.state.pointer;
  }

  /** @param {string | Spot} what */
  async click(what) {
    await (typeof what === "string" ? this.aim(what) : this.point(what));
    this.xdotool("click", 1);
    await this.nudge();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    // Fyrox asks whether Ctrl is down only when it gets round to the key, so it must be held until then.
    for (const key of keys) {
      this.xdotool("keydown", key, "keyup", key.replace(/.*\+/, ""));
      await this.nudge();
      this.xdotool("keyup", key);
    }
  }

  /**
   * Replaces what is in a text box.
   * @param {string | Spot} box
   * @param {string} text
   */
  async type(box, text) {
    await this.click(box);
    await this.press("ctrl+a");
    this.xdotool("type", text);
    await this.nudge();
  }

  /**
   * Scrolls the Inspector down to a row, and says where its value is.
   * @param {string} label
   * @returns {Promise<Spot>}
   */
  async field(label) {
    const row = () => this.state.words.find(({ text, at }) => text === label && at[0] > 930 && at[1] < 310);
    for (let turns = 0; !row(); turns++) {
      assert.ok(turns < 30, `the Inspector has no ${label}`);
      await this.point([940, 200]);
      this.xdotool("click", "--repeat", 4, "--delay", 1, 5);
      await this.nudge();
      await this.nudge();
    }
    return [1172, row()?.at[1] ?? 0];
  }

  /**
   * Drags a part from a group of the palette to a pixel of the level.
   * @param {string} group
   * @param {string} part
   * @param {number} x
   * @param {number} y
   */
  async place(group, part, x, y) {
    await this.click(await this.find(group, PALETTE));
    await this.drag(await this.find(part, PALETTE), this.inLevel(x, y));
  }

  /**
   * Clicks a box and types at once, with no wait for the editor. A tab goes on to the next box.
   * @param {string | Spot} box
   * @param {string} text
   */
  async rattle(box, text) {
    // A window that has just opened may still be finding its place.
    await this.settle();
    const [x, y] = (typeof box === "string" ? await this.find(box) : box).map(Math.round);
    // Fyrox can miss a click on the very middle of a box, where its two triangles meet.
    this.xdotool("mousemove", x + 5, y, "click", 1, "type", "--delay", 8, text);
    await this.point([x ^ 1, y]);
  }

  /**
   * Drags across the level.
   * @param {Spot} from
   * @param {Spot} to
   */
  sweep(from, to) {
    return this.drag(this.inLevel(...from), this.inLevel(...to));
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  async drag(from, to) {
    await this.point(from);
    this.xdotool("mousedown", 1);
    for (const share of [0.1, 0.8, 0.9, 1]) {
      await this.point([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
    }
    this.xdotool("mouseup", 1);
    await this.nudge();
  }
}
