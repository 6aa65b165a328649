// Other levels, languages and the sounds come after the first frame. Whatever needs one waits for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Couch, holdTheClock } from "./couch.js";
import { openBrowser, outcome, screenshot, serveSite, visit } from "./harness.js";

const LATER = /\/((levels|backdrops|story)\.txt|language-.*|sounds\.bin|music\.bin)$/;

/** @type {import("./harness.js").Meddler} */
const refuseWhatComesLater = (path, response) => LATER.test(path) && Boolean(response.writeHead(503).end());

test("a failure is told, the menus go on working, and the Year opens once its levels come", async (t) => {
  const site = await serveSite(t);
  site.meddle = refuseWhatComesLater;
  const { page } = await openBrowser(t);
  await page.addInitScript(holdTheClock);
  await visit(page, site.address);
  await page.getByText(/could not be fetched.*status 503/).waitFor();

  const couch = new Couch(page, []);
  await couch.wait(2);
  await couch.tap("Escape");
  await couch.pick("Play", "Level");
  assert.deepEqual([couch.state.screen, couch.state.notice], ["modes", "The rest of the game is still on its way."]);
  await couch.pick("Back", "Options");
  assert.equal(couch.state.screen, "options");
  await couch.tap("Escape");
  await couch.pick("Play", "The Vineyard Year");
  await couch.wait(30);
  assert.equal(couch.state.screen, "modes");
  await screenshot(page, "waiting-for-levels");

  site.meddle = () => false;
  await couch.untilFetched();
  await couch.until((state) => state.screen === "map");
});

test("the player's own language comes before the first frame, with no other", async (t) => {
  const site = await serveSite(t);
  site.meddle = (path, response) => !path.endsWith("language-de.txt") && refuseWhatComesLater(path, response);
  const { page } = await openBrowser(t, { locale: "de-AT" });
  await visit(page, site.address);
  await page.getByText("503").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "de");
  assert.equal(await page.evaluate(() => window.vineguard.state().notice), null);
  await screenshot(page, "first-frame-in-german");
});

test("the first level plays just the same whether or not the rest comes and is loaded during the run", async (t) => {
  const site = await serveSite(t);
  const { page } = await openBrowser(t);
  await page.addInitScript(holdTheClock);
  const checksums = [];
  for (const meddle of [refuseWhatComesLater, () => false]) {
    site.meddle = meddle;
    await visit(page, `${site.address}?screen=play&seed=7&bots=4`);
    const couch = new Couch(page, []);
    if (meddle !== refuseWhatComesLater) await couch.untilFetched();
    await couch.wait(270);
    checksums.push([couch.state.tick, couch.state.checksum]);
    assert.ok(couch.state.tick > 200);
  }
  assert.deepEqual(checksums[0], checksums[1]);
});

test("a link to another level, a day or a challenge does not open without its level, and says so", async (t) => {
  const site = await serveSite(t);
  site.meddle = refuseWhatComesLater;
  const { page } = await openBrowser(t);
  for (const query of ["level=eshcol", "date=2026-09-20", "challenge=00007-00FMM-6Q0A5-0Z1PA"]) {
    await page.goto(`${site.address}?${query}`);
    assert.match(await outcome(page), /status 503/, query);
  }
});
