// `npm run bench`: times the first paint and the game's first frame, each in a browser that has never seen the site.

import { test } from "node:test";
import { openBrowser, serveSite, visit } from "./harness.js";

for (let run = 1; run <= 5; run++) {
  test(`first visit ${run}`, async (t) => {
    const site = await serveSite(t);
    const { page } = await openBrowser(t, { viewport: { width: 1280, height: 720 } });
    await visit(page, site.address);
    for (const name of ["first-contentful-paint", "first-frame"]) {
      const ms = await page.evaluate((name) => performance.getEntriesByName(name)[0].startTime, name);
      t.diagnostic(`${name}: ${Math.round(ms)} ms`);
    }
  });
}
