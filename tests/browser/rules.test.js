// A game keeps its rules wherever it goes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { EASY, address, ask, assertAccessible, fillIn, gridOn, hear } from "./support.js";
import { openPuzzle, press, see, settled, type, visit } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** A 4×4 with both diagonals and three cages. It has one solution. */
const RULES = "2x2-d11223344-d14233241-k1112.3-k212223.8-k3141.6";
const LINK = `${address}#share/v=2&rules=${RULES}&givens=1030000000000000`;

/** @param {Page} page */
async function openLink(page) {
  await page.goto(LINK);
  await see(page, "#heading", "4×4 Killer Diagonal");
  await settled(page);
}

/** @param {Page} page The version of each stored game, lowest first. */
function versions(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .flatMap((key) => (key.includes("games.") ? JSON.parse(localStorage[key]).version : []))
      .sort(),
  );
}

test(
  "links, stored games and exports with rules have version 2, and classic ones keep 1",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    await openLink(page);
    await type(page, "r1c2", "2");
    await type(page, "r4c4", "Shift+Digit2");
    assert.deepEqual(await versions(page), [1, 2]);
    await press(page, "Share");
    const link = await page.inputValue("#link");
    assert.equal(link, `${LINK}&grid=1230000000000000&notes=${"-".repeat(15)}2&auto=0`);
    assert.equal((await ask("board", { input: link })).combinations.length, 3);
    await press(page, "Games");
    await page.locator(".thumbnail .cages").first().waitFor();
    const download = page.waitForEvent("download");
    await press(page, "Export");
    const file = await (await download).path();
    assert.equal(JSON.parse(await readFile(file, "utf8")).version, 2);

    await visit({}, async (other) => {
      await other.goto(`${address}#games`);
      await other.setInputFiles("#backup", file);
      await see(other, "#notices", "games (2)");
      await see(other, ".games li", "Cells to fill: 13");
      await press(other, "Resume");
      await hear(other, "r4c4, notes 2, Falling diagonal");
      await press(other, "Undo");
      await hear(other, "r4c4, empty, Falling diagonal");
      for (const damaged of [link.replace("v=2", "v=1"), link.replace("1030", "1070")]) {
        await other.goto(damaged);
        await see(other, "#notices", "cut short");
        await press(other, "Close");
      }
    })();
  }),
);

test(
  "a killer lists a cage's combinations and adds up cells, and its review keeps the rules",
  visit({}, async (page) => {
    await openLink(page);
    await page.click("#r2c1");
    await see(page, "#sums", "8 in 3:134");
    for (const cell of ["r2c2", "r2c3", "r2c4"]) {
      await page.click(`#${cell}`, { modifiers: ["Shift"] });
    }
    await see(page, "#sums", "Sum of 4 cells:10 = 8 + 1 cell");
    await type(page, "r3c1", "3");
    await see(page, "#sums", "no combination");
    await press(page, "Undo");
    await press(page, "Solution");
    await page.locator("#picture svg").waitFor();
    await page.keyboard.press("Escape");
    await fillIn(page, (await ask("explain", { input: LINK })).steps);
    await press(page, "Review my game");
    await see(page, "#card-title", "How it went");
    await hear(page, "r3c1, 4, 2-cell cage at r3c1, sum 6");
  }),
);

test(
  "a diagonal that came without its rule is offered it, and is then stored as a new game",
  visit({}, async (page) => {
    const { givens } = await ask("practice", { level: "medium", variant: "diagonal", seed: 1 });
    const current = () => page.evaluate(() => localStorage["whydoku.current"]);
    await openPuzzle(page, givens);
    await see(page, "#card-body", "As a diagonal Sudoku");
    const classic = await current();
    await press(page, "Yes, add that rule");
    await see(page, "#heading", "Diagonal · Medium");
    assert.notEqual(await current(), classic);
    assert.deepEqual(await versions(page), [2]);
  }),
);

test(
  "the chooser makes each kind at the levels that it comes in, and a region's name lights it",
  visit({}, async (page) => {
    await page.goto(`${address}#games`);
    await see(page, "h1", "Your games");
    for (const name of ["New puzzle", "6×6", "Jigsaw"]) await press(page, name);
    await see(page, "#levels [aria-disabled]", "Extreme");
    await assertAccessible(page);
    const made = page.waitForResponse("**/practice");
    await press(page, "Easy");
    const { givens, rules } = await (await made).json();
    await see(page, "#heading", "6×6 Jigsaw · Easy");
    assert.equal(await gridOn(page), givens);
    assert.deepEqual(await page.locator("#digits button:visible").allInnerTexts(), [..."123456"]);

    const spans = [{ start: 0, end: 8, houses: ["b2"] }];
    const json = { kind: "step", text: "Region 2", spans };
    await page.route("**/hint", (route) => route.fulfill({ json }));
    await press(page, "Hint");
    await page.hover("#card [data-cells]");
    const lit = await page.$$eval(".lamps div", (lamps) => lamps.map((one) => one.style.gridArea));
    const region = [...rules.regions.matchAll(/2/g)].map(
      ({ index }) => `${Math.floor(index / 6) + 1} / ${(index % 6) + 1}`,
    );
    assert.deepEqual(lit, region);
  }),
);

test(
  "a puzzle that needs a technique is of the chosen kind, or is refused",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    for (const name of ["New puzzle", "4×4", "Killer"]) await press(page, name);
    await page.selectOption("#needed", "x-wing");
    await press(page, "Make one");
    await see(page, "#chooser-status", "kind of puzzle");
    await press(page, "6×6");
    await page.selectOption("#needed", "cage-combination");
    await press(page, "Make one");
    await see(page, "#heading", "6×6 Killer");
  }),
);
