// The first minute.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followLesson, touch } from "./pupil.js";
import { EASY, SPARSE, address, assertAccessible, assertInView, openPuzzle } from "./support.js";
import { gridOn, paste, press, see, stored, type, visit } from "./support.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const BEGINNER = { ...PHONE, ...stored({ settings: { simple: true } }) };

/**
 * @param {import("./support.js").Page} page
 * @param {string} name
 */
async function answer(page, name) {
  await page.goto(address);
  await page.getByRole("button", { name }).click();
}

test(
  "a newcomer's second tap is on a board, and their third writes a digit",
  visit(PHONE, async (page) => {
    await page.goto(address);
    await see(page, "#welcome", "Where would you like to begin?");
    await assertInView(page, "#welcome button");
    await assertAccessible(page);
    await answer(page, "I am new to Sudoku");
    await touch(page, (await page.getAttribute("#grid .marked", "id")) ?? "");
    const row = await page.locator("#grid .given").allTextContents();
    await press(page, [..."123456789"].find((digit) => !row.includes(digit)) ?? "");
    await see(page, "#card-title", "Right");
    await page.goto(address);
    await see(page, "#task-unit", "Continue");
  }),
);

test(
  "someone who has played before is offered a puzzle and placement, and is not asked again",
  visit(PHONE, async (page) => {
    await answer(page, "I have played before");
    await see(page, "#task-placement", "Played before?");
    await assertInView(page, "#task-daily button", "#task-placement a");
    await page.goto(address);
    await press(page, "Easy");
    await assertInView(page, "#notes", "#walk");
  }),
);

test(
  "someone who is stuck is asked for their puzzle, and for nothing else",
  visit(PHONE, async (page) => {
    await answer(page, "I am stuck on a puzzle");
    await assertInView(page, "#open-camera", "#open-draft", "#pasted");
    assert.ok(await page.isHidden("#levels"));
    await paste(page, SPARSE);
    await see(page, "#card-actions", "Where can I go?");
    await press(page, "New puzzle");
    await assertInView(page, "#levels button");
  }),
);

test(
  "a beginner has three tools, and meets no coordinates and no leap",
  visit(BEGINNER, async (page) => {
    const assertPlain = async () =>
      assert.doesNotMatch(await page.innerText("#card"), /r\dc\d|leap/);
    await openPuzzle(page, SPARSE);
    const tools = page.locator(":is(#tools, #questions) button:visible");
    assert.deepEqual(await tools.allInnerTexts(), ["Undo", "Erase", "Hint"]);
    await assertPlain();
    await type(page, "r4c4", "4");
    await see(page, "#card-title", "The right digit, but early");
    await assertPlain();
    await press(page, "Take it back");
    for (const name of ["Hint", "Tell me more", "Tell me more", "Tell me more"]) {
      await press(page, name);
      await assertPlain();
    }
    const letter = await page.getByRole("img", { name: "r8c6", exact: true }).first().innerText();
    assert.equal(await page.getAttribute("#r8c6", "data-letter"), letter);
    await assertAccessible(page);
  }),
);

test(
  "the lesson on candidates hands a beginner the other tools",
  visit(BEGINNER, async (page) => {
    await page.goto(`${address}#unit/pointing`);
    await followLesson(page, "pointing");
    await openPuzzle(page, EASY);
    await assertInView(page, "#notes", "#auto");
    await see(page, "#card-body", "r4c7");
  }),
);

test(
  "so does reading about candidates under Learn, but the view may be chosen again",
  visit(PHONE, async (page) => {
    await answer(page, "I am new to Sudoku");
    await see(page, "#heading", "The rules");
    await page.goto(`${address}#learn/candidates`);
    await see(page, "article h1 + p", /^A cell's candidates/);
    await openPuzzle(page, EASY);
    await assertInView(page, "#notes", "#auto", "#check");
    for (const name of ["Home", "Options"]) await press(page, name);
    await page.check("#simple");
    await page.reload();
    await see(page, "h1", "Today");
    assert.ok(await page.isChecked("#simple"));
  }),
);

test(
  "a newcomer's first game can be hinted to its end",
  visit(PHONE, async (page) => {
    await answer(page, "I am new to Sudoku");
    await see(page, "#heading", "The rules");
    await press(page, "Play");
    await see(page, "#heading", "Beginner puzzle");
    while ((await gridOn(page)).includes(".")) {
      for (let level = 1; level <= 4; level++) {
        await page.keyboard.press("h");
        await see(page, "#card-note", `Hint ${level} of 4`);
      }
      await press(page, "Write it in");
    }
    await see(page, "#card-title", "Solved");
  }),
);
