// Retakes the README's picture: how the main claim of the invented example travelled.

import { BRIDGE, launch, openTab, scratch, serve } from "./harness.js";

const room = await serve(scratch(), BRIDGE);
const browser = await launch();
try {
  const { page } = await openTab(browser, { viewport: { width: 1180, height: 900 } });
  await page.goto(room.link);
  await page.locator(".claim h3 a").first().click();
  const picture = await page.locator(".travel").boundingBox();
  if (!picture) throw new Error("the claim has no picture");
  const clip = { x: 0, y: picture.y - 64, width: 1180, height: picture.height + 88 };
  await page.screenshot({ path: "docs/reading-room.png", fullPage: true, clip });
} finally {
  await browser.close();
  await room.stop();
}
