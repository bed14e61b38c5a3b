// Every page, held against axe-core's rules: wide and light, then narrow and dark.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { BRIDGE, FIRSTHAND, launch, openTab, scratch, serve } from "./harness.js";

const folder = scratch();
const room = await serve(folder, "bridge.firsthand", BRIDGE);
const report = join(folder, "report.html");
execFileSync(FIRSTHAND, ["brief", "bridge.firsthand", "--html", report], { cwd: folder });
const browser = await launch();
after(() => Promise.all([browser.close(), room.stop()]));

/** Each page's address, and what to click from there. */
const ROUTES = [
  [""],
  ["", ".claim h3 a"],
  ["", ".claim h3 a", ".fix"],
  ["", ".claim h3 a", ".retold li .card a"],
  ["", ".claim h3 a", ".card a", ".speakers .fix"],
  ["articles"],
  ["cast"],
  ["cast", "td a"],
  ["timeline"],
  ["sources"],
  ["sources", "td a"],
  ["search?q=bridge"],
  ["review"],
  ["corrections"],
  ["check"],
  ["export"],
  ["add"],
  ["story?id=none"],
  [pathToFileURL(report).href],
];

/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const WINDOWS = {
  "wide and light": { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  "narrow and dark": { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
};

for (const [name, options] of Object.entries(WINDOWS)) {
  test(`no finding and no sideways scrolling, ${name}`, async () => {
    const { page, faults } = await openTab(browser, options);
    for (const route of ROUTES) {
      await page.goto(new URL(route[0], room.link).href);
      for (const selector of route.slice(1)) await page.locator(selector).first().click();
      if (route.at(-1)?.endsWith(".fix")) await page.getByRole("dialog").waitFor();
      await page.waitForLoadState();
      await page.evaluate(axe.source);
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run({ preload: false })"));
      faults.push(...violations.map(({ id, impact, nodes }) => `${route}: ${id} (${impact}) at ${nodes[0].html}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push(`${route}: too wide`);
    }
    assert.deepEqual(faults, []);
  });
}

test("the keyboard reaches search, and comes back from a dialogue", async () => {
  const { page } = await openTab(browser);
  const focused = () => page.locator(":focus").evaluate((element) => element.ariaLabel ?? element.textContent);
  await page.goto(room.link);
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "Skip to the page");
  await page.keyboard.press("/");
  assert.equal(await focused(), "Search the case");

  await page.locator(".claim h3 a").first().press("Enter");
  await page.getByRole("heading", { name: "How it travelled" }).waitFor();
  await page.waitForLoadState();
  await page.getByRole("link", { name: "Correct this claim" }).press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await focused(), "Correct this claim");
});
