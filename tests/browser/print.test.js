// Paper: how many pages the program's documents take, and printing from the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PROGRAM, SPARSE, address, assertAccessible, openPuzzle } from "./support.js";
import { press, see, settled, type, visit } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/**
 * @param {string} command With its options.
 * @param {string} [input]
 */
function run(command, input) {
  return execFileSync(PROGRAM, command.split(" "), { input, encoding: "utf8" });
}

/**
 * How many pages of A4, and of Letter, the page takes.
 * @param {Page} page
 */
async function pagesOf(page) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    counts.push(pdf.match(/\/Type\s*\/Page\b/g)?.length ?? 0);
  }
  return counts;
}

/**
 * @param {Page} page
 * @param {string} html
 */
async function pagesFor(page, html) {
  await page.setContent(html);
  return pagesOf(page);
}

test(
  "sixty puzzles at six to a page take thirteen pages",
  visit({}, async (page) => {
    const sixty = run("practice --level easy --count 60 --seed 1 --format line");
    assert.deepEqual(await pagesFor(page, run("print --per-page 6 --lang en", sixty)), [13, 13]);
  }),
);

test(
  "the README's puzzle and its walk-through take at most four pages, in each language",
  visit({}, async (page) => {
    for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
      const counts = await pagesFor(page, run(`print --key walkthrough --lang ${lang}`, SPARSE));
      assert.ok(
        counts.every((count) => count > 1 && count <= 4),
        `${lang}: ${counts}`,
      );
    }
  }),
);

test(
  "a page of grids stays one page, under a long title and the rules of several kinds",
  visit({}, async (page) => {
    const kinds = ["4x4", "6x6,jigsaw", "diagonal", "windoku", "6x6,killer", "classic"];
    const make = (/** @type {string} */ kind) =>
      run(
        `practice --level ${kind === "4x4" ? "beginner" : "easy"} --variant ${kind} --seed 1 --format json`,
      );
    const [puzzles, title] = [kinds.map(make).join(""), "週末數獨俱樂部".repeat(12)];
    for (const perPage of [1, 2, 4, 6]) {
      const html = run(`print --key none --per-page ${perPage} --title ${title}`, puzzles);
      const expected = Math.ceil(kinds.length / perPage);
      assert.deepEqual(await pagesFor(page, html), [expected, expected]);
    }
  }),
);

test(
  "the game in hand is printed as it stands, with nothing of the page around it",
  visit({ colorScheme: "dark" }, async (page) => {
    await openPuzzle(page, SPARSE);
    await type(page, "r8c6", "1");
    await page.click("#print");
    await see(page, "#preview .puzzles .blue", "1");
    assert.deepEqual(await pagesOf(page), [1, 1]);

    await page.selectOption("#print-stage", "start");
    await page.selectOption("#print-key", "walkthrough");
    await see(page, "#preview h4", "1–3. Singles");
    assert.equal(await page.locator("#preview .puzzles .blue").count(), 0);
    assert.ok((await pagesOf(page)).every((count) => count <= 4));

    await page.evaluate(() => (window.print = () => void (document.title = "printed")));
    await press(page, "Print");
    assert.equal(await page.title(), "printed");
  }),
);

test(
  "a game with a mistake is printed as it stands, but not with a walk-through",
  visit({}, async (page) => {
    await openPuzzle(page, SPARSE);
    await type(page, "r1c2", "9");
    await page.click("#print");
    await see(page, "#preview figcaption", "Medium");
    const digits = () => page.locator("#preview .puzzles svg").textContent();
    assert.match((await digits()) ?? "", /9/, "no given is a 9");
    await page.selectOption("#print-key", "solutions");
    await see(page, "#preview h2", "Solutions");
    await page.selectOption("#print-key", "walkthrough");
    await see(page, "#print-status", /There is a mistake.*As it began/);
    assert.ok(await page.locator("#preview").isHidden());
    await page.selectOption("#print-stage", "start");
    await see(page, "#preview figcaption", "Medium");
  }),
);

test(
  "a sheet is made by level or technique, and a new title keeps its puzzles",
  visit({ viewport: { width: 390, height: 800 } }, async (page) => {
    const grids = () => page.locator("#preview .puzzles svg").allTextContents();
    await openPuzzle(page, SPARSE);
    await page.click("#new");
    await press(page, "A sheet to print");
    await see(page, "#preview h1", "Sudoku practice: Easy");
    await press(page, "6×6");
    await see(page, "#preview p", "holds 1 to 6");
    const before = await grids();
    await page.fill("#print-title", "<b>Class 3</b>");
    await see(page, "#preview h1", "<b>Class 3</b>");
    assert.deepEqual([before.length, await grids()], [6, before]);
    assert.deepEqual(await pagesOf(page), [3, 3]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);

    await press(page, "9×9");
    await page.selectOption("#print-topic", "pointing");
    await see(page, "#preview h4", "6. Pointing");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^<!doctype html>.*6\. Pointing/s);
  }),
);

test(
  "a kind gets a level that it has, and a sheet that cannot be made leaves nothing to print",
  visit({}, async (page) => {
    await page.goto(`${address}#print`);
    await see(page, "#preview h1", "Easy");
    await page.selectOption("#print-topic", "beginner");
    await press(page, "6×6");
    await press(page, "Killer");
    await see(page, "#preview h1", "6×6 killer Sudoku practice: Easy");
    await page.selectOption("#print-topic", "exocet");
    await settled(page);
    await see(page, "#print-status", "No puzzle could be made");
    assert.ok(await page.locator("#preview").isHidden());
  }),
);
