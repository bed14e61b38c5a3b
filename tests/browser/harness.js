// Starts Firsthand and Chromium for a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const FIRSTHAND = process.env.FIRSTHAND ?? "firsthand";
export const BRIDGE = fileURLToPath(new URL("../../examples/bridge", import.meta.url));
export const BRIDGE_FILES = readdirSync(BRIDGE).map((name) => join(BRIDGE, name));

/** A new folder, which goes when the process does. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "firsthand-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Runs `firsthand serve` in a folder, until `stop` is called.
 * @param {string} folder
 * @param {string[]} args
 */
export async function serve(folder, ...args) {
  const server = spawn(FIRSTHAND, ["serve", ...args], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const stop = async () => {
    server.kill();
    await ended;
  };
  for await (const line of createInterface(server.stdout)) {
    if (line.trim().startsWith("http://")) return { link: line.trim(), stop };
  }
  throw new Error("firsthand serve printed no link");
}

export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or name it in $CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * A tab, and a list that grows with each script error, breach of the security policy and request for elsewhere.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openTab(browser, options) {
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|file:)/.test(request.url()) || faults.push(request.url()));
  return { page, faults };
}
