// `npm run bench`: times first visits, each in a browser that has only just been launched.
//
// With VINEGUARD_AT_REST set, the browser first finishes its own start, which otherwise competes with the page's.
//
// `npm run bench -- FOLDER` takes turns with the site in that folder, such as an earlier release's dist/.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { readFolder } from "../tools/folders.js";
import { DIST } from "../tools/project.js";
import { openBrowser, serveSite, visit } from "./harness.js";
import { gzipLikeAHost } from "./gzipping-host.js";

const VISITS = Number(process.env.VINEGUARD_VISITS ?? 9);

/** Runs in the page. Reading pixels back waits for the graphics driver, and shows that the frame is not blank. */
function markTheDrawnFrame() {
  const look = () => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    if (!gl) return;
    const [reading, row] = [gl.getParameter(gl.READ_FRAMEBUFFER_BINDING), new Uint8Array(4 * innerWidth)];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, innerHeight / 4, innerWidth, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reading);
    if (new Set(new Uint32Array(row.buffer)).size > 5) performance.mark("drawn");
    else requestAnimationFrame(afterTheGameHasDrawn);
  };
  const afterTheGameHasDrawn = () => {
    new ResizeObserver((_, once) => (once.disconnect(), look())).observe(document.body);
  };
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-stage"] });
}

/** @param {import("./harness.js").Meddler} host */
async function firstVisit(host) {
  /** @type {(() => unknown)[]} */
  const afterwards = [];
  const scope = { after: (/** @type {() => unknown} */ work) => void afterwards.push(work) };
  try {
    const site = await serveSite(scope);
    site.meddle = host;
    const { page } = await openBrowser(scope, { viewport: { width: 1280, height: 720 } });
    await page.addInitScript(markTheDrawnFrame);
    const browser = await page.context().browser()?.newBrowserCDPSession();
    assert.ok(browser);
    const busyMs = async () =>
      (await browser.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, one) => sum + 1000 * one.cpuTime, 0);
    let before = await busyMs();
    for (let was = -Infinity; process.env.VINEGUARD_AT_REST && before - was > 20; before = await busyMs()) {
      was = before;
      await setTimeout(300);
    }
    await visit(page, site.address);
    await page.waitForFunction(() => performance.getEntriesByName("drawn").length);
    const busy = (await busyMs()) - before;
    /** @param {string} name */
    const at = (name) => page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN, name);
    return {
      "first paint": await at("first-contentful-paint"),
      "first frame announced": await at("first-frame"),
      "first frame drawn": await at("drawn"),
      "processor time": busy,
    };
  } finally {
    for (const work of afterwards) await work();
  }
}

const sites = [DIST, ...process.argv.slice(2)].map((folder) => ({
  folder,
  host: gzipLikeAHost(readFolder(folder)),
  /** @type {Record<string, number>[]} */
  visits: [],
}));
for (let turn = 0; turn < VISITS; turn++) {
  for (const site of turn % 2 ? sites.toReversed() : sites) site.visits.push(await firstVisit(site.host));
}
/** @type {(visits: Record<string, number>[], name: string) => number[]} */
const sorted = (visits, name) => visits.map((visit) => Math.round(visit[name])).sort((one, other) => one - other);
/** @type {(visits: Record<string, number>[], name: string) => number} */
const median = (visits, name) => sorted(visits, name)[VISITS >> 1];

for (const { folder, visits } of sites) {
  console.log(`${folder}: median and range of ${VISITS} visits`);
  for (const name of Object.keys(visits[0])) {
    const [ms, ours] = [sorted(visits, name), median(sites[0].visits, name) / median(visits, name)];
    const share = folder === DIST ? "" : `   dist/ takes ${Math.round(100 * ours)}% of this`;
    console.log(`  ${name.padEnd(24)}${String(ms[VISITS >> 1]).padStart(6)} ms   ${ms[0]} to ${ms.at(-1)}${share}`);
  }
}
