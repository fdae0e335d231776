// On a phone, the board and the words are in view together.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  EASY,
  SPARSE,
  ask,
  assertAccessible,
  assertInView,
  openDrill,
  openPuzzle,
  paste,
  press,
  see,
  type,
  visit,
} from "./support.js";

const SMALLEST = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/**
 * How many pixels of some words must be scrolled to.
 * @param {import("./support.js").Page} page
 * @param {string} selector
 */
function cutOff(page, selector) {
  return page.$eval(selector, (words) => {
    const foot = document.getElementById("card-words")?.getBoundingClientRect().bottom ?? 0;
    return Math.max(0, Math.floor(words.getBoundingClientRect().bottom - foot));
  });
}

/** @type {[width: number, height: number, textSize: string][]} */
const SCREENS = [
  [390, 664, "100%"],
  [360, 640, "150%"],
  [375, 553, "100%"],
  [320, 568, "100%"],
  [664, 340, "100%"],
  [553, 375, "150%"],
];

for (const [width, height, textSize] of SCREENS) {
  test(
    `${width} by ${height}, with text at ${textSize}`,
    visit({ viewport: { width, height }, hasTouch: true, isMobile: true }, async (page) => {
      await openPuzzle(page, EASY);
      await page.$eval("html", (root, size) => (root.style.fontSize = size), textSize);
      await page.tap("#r1c3");
      await page.tap("#digit-1");
      await see(page, "#card-title", "That is not right");
      await assertInView(page, "#grid", "#card-title", "#card-actions button", "#digit-9", "#walk");
      await assertInView(page, "#tabs a");
      if (textSize === "100%") assert.equal(await cutOff(page, "#card-body"), 0);
      await press(page, "Take it back");
      await press(page, "Auto notes");
      const size = await page.$eval(".notes", (notes) =>
        parseFloat(getComputedStyle(notes).fontSize),
      );
      assert.ok(size >= (textSize === "100%" ? 10.5 : 8.5), `notes are ${size} pixels high`);
      for (const name of ["Hint", "Tell me more", "Tell me more", "Tell me more"]) {
        await press(page, name);
        await assertInView(page, "#grid", "#card-title", "#card-actions button");
        if (textSize === "100%") await assertInView(page, "#card-body");
      }
      await assertAccessible(page);
      await page.tap("#r5c5");
      await assertInView(page, "#digit-5");
      await paste(page, "123");
      await see(page, "#chooser-status", /puzzle/);
      await assertInView(page, "#chooser-status");
    }),
  );
}

test(
  "a whole game by touch",
  visit(SMALLEST, async (page) => {
    await openPuzzle(page, EASY);
    // Found once, so the game is won only if nothing moves under the player's finger.
    const middles = await page.$$eval("[role=gridcell], #digits button", (targets) =>
      Object.fromEntries(
        targets.map((target) => {
          const { x, y, width, height } = target.getBoundingClientRect();
          return [target.id, { x: x + width / 2, y: y + height / 2 }];
        }),
      ),
    );
    for (const { place } of (await ask("explain", { input: EASY })).steps) {
      for (const id of [place[0].cell, `digit-${place[0].digit}`]) {
        await page.touchscreen.tap(middles[id]?.x ?? 0, middles[id]?.y ?? 0);
      }
    }
    await see(page, "#card-body", "Well done");
    await assertInView(page, "#grid", "#card-title", "#card-actions button");
    assert.equal(await cutOff(page, "#card-body"), 0);
  }),
);

test(
  "on the smallest screen, words are whole, no button is lost, and nothing zooms",
  visit(SMALLEST, async (page) => {
    await openPuzzle(page, SPARSE);
    assert.equal(await cutOff(page, "#card-body p"), 0);
    await press(page, "Solution");
    await assertInView(page, "#grid", "#step-next");
    assert.equal(await cutOff(page, "#card-body"), 0);
    const zooming = await page.$$eval("html, body *", (elements) =>
      elements.flatMap((element) => {
        const { touchAction, fontSize } = getComputedStyle(element);
        const isSmallField = element.matches("select, textarea") && parseFloat(fontSize) < 16;
        return touchAction === "auto" || isSmallField ? element.outerHTML.slice(0, 40) : [];
      }),
    );
    assert.deepEqual(zooming, []);
    await press(page, "Next");
    await press(page, "Play on from here");
    await press(page, "New puzzle");
    await assertInView(page, "#levels button", "#open-camera", "#open-pasted");
    await press(page, "Close");
    await openDrill(page, "pointing");
    await assertInView(page, "#heading", "#grid", "#card-actions > *", "#digit-9");
    assert.ok(await page.$eval("#card-actions", (row) => row.scrollWidth <= row.clientWidth));
  }),
);

test(
  "why a digit is wrong is said first, and then each step can be read without scrolling",
  visit({ viewport: { width: 360, height: 640 }, hasTouch: true }, async (page) => {
    await openPuzzle(page, EASY);
    await type(page, "r1c4", "2");
    for (const names of [["Show me why"], ["Back to my board", "Check", "Show me why"]]) {
      for (const name of names) await press(page, name);
      await see(page, "#card-title", "Why it is wrong");
      await see(page, "#card-body", /r1c4 (cannot be 2|is wrong)/);
      assert.equal(await cutOff(page, "#card-body"), 0);
      await press(page, "Next");
      await see(page, "#card-note", "Why it is wrong · step 1");
      await assertInView(page, "#card-body p", "#step-next");
    }
  }),
);
