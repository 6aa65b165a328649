// WebKitGTK's MiniBrowser, which has Safari's engine. Playwright drives only its own build of WebKit, so this speaks
// the few words of WebDriver that a `Couch` needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../tools/server.js";
import { PATIENCE_MS } from "./harness.js";

/** WebDriver's own letters for them. */
const KEYS = new Map([
  ["Enter", "\uE007"], ["Escape", "\uE00C"],
  ["ArrowLeft", "\uE012"], ["ArrowUp", "\uE013"], ["ArrowRight", "\uE014"], ["ArrowDown", "\uE015"],
]);

/** @param {import("./harness.js").Test} test */
export async function openWebKit(test) {
  const { server, origin } = await listen(0, () => {});
  await once(server.close(), "close");
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(origin).port}`], { stdio: "inherit" });
  await once(driver, "spawn");
  let session = "/session";
  /** @type {(path: string, body?: object) => Promise<any>} */
  const send = async (path, body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : { method: "DELETE" };
    const answer = await fetch(origin + session + path, request);
    const { value } = await answer.json();
    assert.ok(answer.ok, JSON.stringify(value));
    return value;
  };
  test.after(() => send("").finally(() => driver.kill()));
  while (!(await fetch(`${origin}/status`).catch(() => assert.equal(driver.exitCode, null)))) await sleep(100);
  session += `/${(await send("", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } } })).sessionId}`;

  /** @type {(code: string, ...types: string[]) => Promise<void>} */
  const key = (code, ...types) => {
    const actions = types.map((type) => ({ type, value: KEYS.get(code) }));
    return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  const page = {
    /** @param {string} url */
    goto: (url) => send("/url", { url }),
    /** @type {(question: Function, argument?: unknown) => Promise<unknown>} */
    evaluate: (question, argument = null) => {
      return send("/execute/sync", { script: `return (${question})(arguments[0])`, args: [argument] });
    },
    screenshot: async (/** @type {{path: string}} */ { path }) => {
      const { value } = await (await fetch(`${origin}${session}/screenshot`)).json();
      writeFileSync(path, Buffer.from(value, "base64"));
    },
    /** @type {(selector: string, path: string) => Promise<void>} */
    setInputFiles: async (selector, path) => {
      const [element] = Object.values(await send("/element", { using: "css selector", value: selector }));
      await send(`/element/${element}/value`, { text: path });
    },
    keyboard: {
      down: (/** @type {string} */ code) => key(code, "keyDown"),
      up: (/** @type {string} */ code) => key(code, "keyUp"),
      press: (/** @type {string} */ code) => key(code, "keyDown", "keyUp"),
    },
  };
  return /** @type {import("./harness.js").Page} */ (/** @type {unknown} */ (page));
}
