// Chromium with nothing pretended, spoken to in its own protocol.
//
// Playwright makes every tab believe that it is in front, only imitates a dense screen, and counts each of its
// questions as a press. The tests of those three things use this instead.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHROMIUM_FLAGS, PATIENCE_MS, chromiumPath, removeProfile } from "./harness.js";

/**
 * Starts Chromium and returns a function that sends it a command.
 * @param {import("./harness.js").Test} test
 * @param {string[]} flags
 */
function start(test, flags) {
  const profile = mkdtempSync(join(tmpdir(), "vineguard-"));
  const own = ["--headless", "--mute-audio", "--remote-debugging-pipe", `--user-data-dir=${profile}`];
  // Its sandbox cannot start as root, nor on some build servers.
  if (process.getuid?.() === 0 || process.env.CI) own.push("--no-sandbox");
  const program = spawn(chromiumPath(), [...CHROMIUM_FLAGS, ...own, ...flags, "about:blank"], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const [commands, answers] = /** @type {import("node:stream").Duplex[]} */ (program.stdio.slice(3));
  const ended = once(program, "close");
  test.after(async () => {
    program.kill();
    await ended;
    await removeProfile(profile);
  });

  let [unread, lastId] = ["", 0];
  answers.setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop() ?? "";
    for (const message of messages.map((json) => JSON.parse(json))) answers.emit(`answer ${message.id}`, message);
  });
  /** @type {(method: string, params?: object, sessionId?: string) => Promise<any>} */
  const command = async (method, params, sessionId) => {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const answer = once(answers, `answer ${lastId}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [{ result, error }] = await Promise.race([answer, ended.then(() => assert.fail("Chromium has stopped"))]);
    assert.equal(error?.message, undefined, method);
    return result;
  };
  return command;
}

/**
 * @param {import("./harness.js").Test} test
 * @param {string[]} flags
 */
export async function openPlainTab(test, ...flags) {
  const browser = start(test, flags);
  const { targetId } = await browser("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await browser("Target.attachToTarget", { targetId, flatten: true });

  /** @type {(method: string, params?: object) => Promise<any>} */
  const send = (method, params) => browser(method, params, sessionId);

  /**
   * Runs a function in the page. Nothing comes back if it throws, as it may before the game has loaded.
   * @template T, A
   * @param {(argument: A) => T} question
   * @param {A} [argument]
   * @returns {Promise<Awaited<T>>}
   */
  async function ask(question, argument) {
    const expression = `(${question})(${JSON.stringify(argument)})`;
    const answer = await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
    return (answer.exceptionDetails ? {} : answer.result).value;
  }

  /**
   * @template A
   * @param {(argument: A) => unknown} question
   * @param {A} [argument]
   */
  async function until(question, argument) {
    for (const deadline = Date.now() + PATIENCE_MS; !(await ask(question, argument)); await sleep(50)) {
      assert.ok(Date.now() < deadline, `it never happened: ${question}`);
    }
  }

  await send("Page.enable");
  return { browser, send, ask, until };
}
