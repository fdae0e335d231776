// Starts the program and a browser for one file of tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const PROGRAM = process.env.WHYDOKU ?? "target/release/whydoku";
/** It begins with a scan that puts 1 in r8c6, and needs pointing. */
export const SPARSE =
  "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/** Arto Inkala's "AI Escargot", which needs nets. */
export const ESCARGOT =
  "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

const server = spawn(PROGRAM, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
export const address = String((await once(server.stdout, "data"))[0]).trim();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  server.kill();
  await browser.close();
});

/**
 * A test that gets a new visitor's page, and fails if that page throws or breaks its policy.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} play
 */
export function visit(options, play) {
  return async () => {
    const context = await browser.newContext({ locale: "en-US", ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    try {
      await play(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  };
}

/**
 * Waits until an element shows some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function see(page, selector, text) {
  const element = page.locator(selector);
  await element
    .filter({ hasText: text })
    .first()
    .waitFor()
    .catch(async () =>
      assert.fail(`${selector} has ${await element.allInnerTexts()}, not ${text}`),
    );
}

/**
 * Waits until a screen reader would say this of a cell.
 * @param {Page} page
 * @param {string} label
 */
export function hear(page, label) {
  return page.getByRole("gridcell", { name: label, exact: true }).waitFor();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function press(page, name) {
  const [button, link] = [
    page.getByRole("button", { name, exact: true }),
    page.getByRole("link", { name, exact: true }),
  ];
  return button.or(link).first().click();
}

/**
 * @param {Page} page
 * @param {string} givens
 */
export async function openPuzzle(page, givens) {
  await page.goto(`${address}#share/v=1&givens=${givens}`);
  await page.locator("#play:not(.loading) .given").first().waitFor();
}

/** @param {Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.target} ${nodes[0]?.failureSummary}`),
    [],
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page is ${overflow} pixels too wide`);
}
