// The whole job, as a fact-checker does it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BRIDGE, BRIDGE_FILES, FIRSTHAND, launch, openTab, scratch, serve } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await launch();
after(() => browser.close());

const CLAIM = "the harbour bridge failed its safety inspection last month";
const ARTICLES = {
  "ledger.txt": `Headline: Bridge\nOutlet: Daily Ledger\n\nAna Brook said that ${CLAIM}.\n\nFerries ran as usual all week.`,
  "beacon.txt": `Headline: Roads\nOutlet: Evening Beacon\n\nTomas Reyl said that ${CLAIM}.\n\nQueues stretch for a mile.`,
};

/** @param {Page} page */
async function openFirstClaim(page) {
  await page.getByRole("link", { name: "Brief", exact: true }).click();
  await page.locator(".claim h3 a").first().click();
  await page.getByRole("heading", { name: "How it travelled" }).waitFor();
  return page.locator(".origins b").innerText();
}

test("upload, follow a claim to its passage, correct the speaker, restart and undo", async (t) => {
  const folder = scratch();
  let room = await serve(folder);
  t.after(() => room.stop());
  const { page, faults } = await openTab(browser);

  await page.goto(room.link);
  assert.match(await page.locator("main").innerText(), /kept in .*untitled\.firsthand/);
  const files = Object.entries({ ...ARTICLES, "empty.txt": "" });
  const uploads = files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await page.getByLabel("Files to add").setInputFiles(uploads);
  await page.getByText("Added 2 articles").waitFor();
  await page.getByText("empty.txt: the file is empty").waitFor();

  const before = await openFirstClaim(page);
  assert.match(before, /2$/);
  await page.locator(".travel").getByRole("link", { name: "Evening Beacon" }).click();
  assert.match((await page.locator(".text mark").allInnerTexts()).join(""), /Tomas Reyl said/);

  await page.getByRole("link", { name: "Correct Tomas Reyl" }).click();
  await page.getByRole("button", { name: "Change the speaker" }).click();
  await page.getByRole("alert").getByText("Pick a source").waitFor();
  await page.getByRole("dialog").getByLabel("Or a name or description").fill("Ana Brook");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("is said by Ana Brook").waitFor();
  assert.equal(await page.locator(".speakers b").innerText(), "Ana Brook");
  assert.equal(await openFirstClaim(page), "1");

  await room.stop();
  room = await serve(folder);
  await page.goto(room.link);
  assert.equal(await openFirstClaim(page), "1");

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: "Corrections" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("status").getByText("undone").waitFor();
  assert.equal(await openFirstClaim(page), before);
  assert.deepEqual(faults, []);
});

test("selected words become a statement, and the notice undoes that", async (t) => {
  const folder = scratch();
  writeFileSync(join(folder, "ledger.txt"), ARTICLES["ledger.txt"]);
  const room = await serve(folder, "ledger.txt");
  t.after(room.stop);
  const { page, faults } = await openTab(browser);

  await page.goto(`${room.link}articles`);
  await page.locator("td.wording a").click();
  await page.locator(".paragraph > p", { hasText: "Ferries" }).selectText();
  await page.getByRole("link", { name: "Add the selection as a statement" }).click();
  await page.getByLabel("Or a name or description").fill("Ines Calder");
  await page.getByRole("button", { name: "Add the statement" }).click();
  const speaker = page.locator(".speakers b", { hasText: "Ines Calder" });
  await speaker.waitFor();
  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await speaker.waitFor({ state: "detached" });
  assert.deepEqual(faults, []);
});

test("without scripts: reword a claim, search, save the results and check a draft", async (t) => {
  const room = await serve(scratch(), ...BRIDGE_FILES.slice(0, 3));
  t.after(room.stop);
  const { page } = await openTab(browser, { javaScriptEnabled: false });

  await page.goto(room.link);
  await openFirstClaim(page);
  await page.getByRole("link", { name: "Correct this claim" }).click();
  await page.getByLabel("Wording").fill("The bridge is unsafe");
  await page.getByRole("button", { name: "Reword the claim" }).click();
  await page.getByRole("heading", { level: 1, name: "The bridge is unsafe" }).waitFor();

  await page.getByLabel("Search the case").fill("girders");
  await page.keyboard.press("Enter");
  await page.locator("mark", { hasText: "girders" }).first().waitFor();
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "CSV" }).click()]);
  const csv = readFileSync(await saved.path(), "utf8");
  assert.match(csv, /girders/);
  assert.doesNotMatch(csv, /Nandakumar/);

  await page.getByRole("link", { name: "Check a draft" }).click();
  const quotation = "The bridge must close before the winter storms, and nobody wants to be the one to say so";
  await page.getByLabel("Your draft").fill(`"${quotation}," the inspector said.`);
  await page.getByRole("button", { name: "Check the draft" }).click();
  assert.deepEqual(await page.locator(".checked-draft mark").allInnerTexts(), ["must close", "may need repairs"]);
});

test("a report opens from disk and leads from a claim to its passage", async () => {
  const report = join(scratch(), "report.html");
  execFileSync(FIRSTHAND, ["brief", BRIDGE, "--html", report]);
  const { page, faults } = await openTab(browser);

  await page.goto(pathToFileURL(report).href);
  await page.locator(".claim h3 a").first().click();
  await page.locator(".travel:visible .card:not(.missing) a").first().click();
  assert.match(await page.locator(".paragraph:target").innerText(), /inspect/);
  assert.equal(await page.locator("h1:visible").count(), 1);
  assert.deepEqual(faults, []);
});

test("a file that is dropped on the page is added, and what was typed stays", async (t) => {
  const room = await serve(scratch());
  t.after(() => room.stop());
  const { page, faults } = await openTab(browser);
  await page.goto(room.link);
  await page.getByLabel("Or paste an article").fill("Half of an interview");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "ledger.txt"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, ARTICLES["ledger.txt"]);
  await page.getByText("Added 1 article").waitFor();
  assert.equal(await page.getByLabel("Or paste an article").inputValue(), "Half of an interview");

  await page.getByRole("link", { name: "Articles", exact: true }).click();
  await page.getByRole("link", { name: "Remove Bridge" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove 1 article" }).click();
  await page.getByRole("heading", { name: "0 articles" }).waitFor();
  assert.deepEqual(faults, []);
});

test("a claim's memo is saved with the conclusion first", async (t) => {
  const folder = scratch();
  for (const [name, text] of Object.entries(ARTICLES)) writeFileSync(join(folder, name), text);
  const room = await serve(folder, ...Object.keys(ARTICLES));
  t.after(room.stop);
  const { page, faults } = await openTab(browser);

  await page.goto(room.link);
  await openFirstClaim(page);
  await page.getByText("Memo for an editor").click();
  await page.getByLabel("Your conclusion").fill("Hold it for a day.");
  const save = page.getByRole("button", { name: "Save as Markdown" });
  const [saved] = await Promise.all([page.waitForEvent("download"), save.click()]);
  assert.equal(saved.suggestedFilename(), "memo.md");
  const memo = readFileSync(await saved.path(), "utf8");
  assert.match(memo, /^# .*harbour bridge.*\n\n## .*conclusion\n\nHold it for a day\.\n/);
  assert.match(memo, /## Who says so\n[^#]*Ana Brook[^]*## Sources\n[^#]*Daily Ledger/);
  assert.deepEqual(faults, []);
});

test("the Add page says what a new article changed, and leads to its passage", async (t) => {
  const folder = scratch();
  const report = [
    "Headline: Bridge\nOutlet: Daily Ledger",
    "The harbour bridge failed its safety inspection last month, an inspector told the Daily Ledger.",
    "“The girders are cracked in fourteen places,” said Zoë Quill, a structural engineer.",
  ];
  writeFileSync(join(folder, "ledger.txt"), report.join("\n\n"));
  const room = await serve(folder, "ledger.txt");
  t.after(room.stop);
  const { page, faults } = await openTab(browser);

  await page.goto(room.link);
  await openFirstClaim(page);
  await page.goto(`${room.link}add`);
  const denial = "The Port Authority denied that the harbour bridge failed its safety inspection.";
  await page.getByLabel("Or paste an article").fill(denial);
  await page.getByLabel("Outlet").fill("Channel 8");
  await page.getByRole("button", { name: "Add the text" }).click();
  const news = page.locator(".news", { hasText: "A first denial: Port Authority" });
  await news.getByRole("link", { name: "Channel 8" }).click();
  await page.locator(".text mark").first().waitFor();
  assert.match((await page.locator(".text mark").allInnerTexts()).join(""), /Port Authority denied/);
  assert.deepEqual(faults, []);
});
