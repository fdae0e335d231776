// Exercises judge truly, and every screen agrees on what has been learned.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followLesson, placed, solve, watchExercises } from "./pupil.js";
import { SPARSE, address, gridOn, hear, openDrill, openPuzzle, paste } from "./support.js";
import { press, see, settled, type, visit } from "./support.js";

/**
 * Makes a move that is wrong in any exercise: it strikes a cell's own digit, or enters another.
 * @param {import("./support.js").Page} page
 * @param {any} exercise
 */
async function blunder(page, { start, solution, steps }) {
  const index = start.candidates.findIndex((/** @type {string} */ digits) => digits.length > 2);
  const digit = steps[0].place ? (solution[index] % 9) + 1 : solution[index];
  await type(page, `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`, String(digit));
}

test(
  "the digits that an exercise was set with cannot be erased or retyped",
  visit({}, async (page) => {
    await openDrill(page, "cross-scan");
    const [grid, cell] = [await gridOn(page), page.locator("#grid .entry").first()];
    const [id, digit] = [(await cell.getAttribute("id")) ?? "", await cell.innerText()];
    for (const key of ["Delete", digit, digit]) {
      await type(page, id, key);
      assert.equal(await gridOn(page), grid);
    }
    await see(page, "#heading-note", "Not started");
  }),
);

test(
  "an exercise on candidates keeps them, so a right strike always gets its verdict",
  visit({}, async (page) => {
    const exercise = await openDrill(page, "pointing");
    await page.keyboard.press("a");
    await solve(page, exercise);
    await see(page, "#heading-note", "1 of 1");
  }),
);

test(
  "where a digit is asked for, striking a note is no answer",
  visit({}, async (page) => {
    const exercise = await openDrill(page, "naked-single");
    const { start, solution } = exercise;
    const index = start.candidates.findIndex((/** @type {string} */ digits) => digits.length > 1);
    const [cell, notes] = [
      `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`,
      start.candidates[index],
    ];
    const digit = notes.replace(solution[index], "")[0];
    await page.keyboard.press("a");
    await hear(page, `${cell}, notes ${[...notes].join(" ")}`);
    await type(page, cell, "n", digit, "n");
    await hear(page, `${cell}, notes ${[...notes.replace(digit, "")].join(" ")}`);
    await see(page, "#card-title", "Find the step");
    await solve(page, exercise);
    await see(page, "#heading-note", "1 of 1");
  }),
);

test(
  "a right answer that does not count says so",
  visit({}, async (page) => {
    const exercise = await openDrill(page, "pointing");
    await blunder(page, exercise);
    await solve(page, exercise);
    await page.reload();
    await see(page, "#card-note", "Right, on a later try");
    await see(page, "#card-intro", "Only a first try");
    for (const name of ["Next exercise", "Hint"]) await press(page, name);
    await solve(page, exercise);
    await see(page, "#card-note", "Right, with help");
    await see(page, "#heading-note", "0 of 2");
  }),
);

test(
  "placement forgives one slip in a question, but not two, and gives no hint",
  visit({}, async (page) => {
    const seen = await watchExercises(page);
    await page.goto(`${address}#placement`);
    await see(page, "#card-title", "Find the step");
    assert.ok(await page.isHidden("#hint"));
    await page.keyboard.press("h");
    await blunder(page, seen.latest);
    await see(page, "#card-title", "Not that one");
    await solve(page, seen.latest);
    await see(page, "#card-note", /^Right$/);
    await press(page, "Continue");
    await blunder(page, seen.latest);
    await page.reload();
    await see(page, "#card-title", "Find the step");
    await blunder(page, seen.latest);
    await see(page, "#card-title", "That is not right");
    await press(page, "Home");
    await see(page, "#page", "Units learned: 12 of 24");
  }),
);

test(
  "placement that is left half done makes no beginner of the player, until they take the course",
  visit({}, async (page) => {
    await page.goto(`${address}#placement`);
    for (const name of ["I don't know", "Home"]) await press(page, name);
    await see(page, "#task-placement", "Continue");
    assert.equal(await page.locator("#task-unit").count(), 0);
    await openPuzzle(page, SPARSE);
    await press(page, "Hint");
    await see(page, "#card-title", "Where to look");
    for (const name of ["Home", "Take the course instead"]) await press(page, name);
    await followLesson(page, "full-house");
    for (const name of ["Continue", "Home"]) await press(page, name);
    await see(page, "#task-unit", "Full house");
  }),
);

test(
  "Learn agrees with Home on what is learned, and Home with Learn on what is read",
  visit(placed("hidden-single", "pointing"), async (page) => {
    await page.goto(`${address}#learn`);
    await see(page, ".syllabus li", /^Cross scan.*Learned$/);
    await page.goto(`${address}#learn/candidates`);
    await page.locator("article").waitFor();
    await page.goto(`${address}#unit/pointing`);
    await see(page, "#heading", "Pointing");
  }),
);

test(
  "Home follows the date past midnight",
  visit(placed("cross-scan", "naked-single", "2030-05-01"), async (page) => {
    await page.clock.install({ time: new Date(2030, 4, 7, 22) });
    await page.goto(address);
    await page.locator("#task-unit").waitFor();
    assert.equal(await page.locator("#task-practice").count(), 0);
    await page.clock.fastForward("03:00:00");
    await see(page, "#task-practice", "3 techniques are due");
  }),
);

test(
  "a link to an exercise opens that exercise, without the answer",
  visit({}, async (page) => {
    const exercise = await openDrill(page, "pointing");
    const [{ cell }] = exercise.steps[0].eliminate;
    const label = (await page.getAttribute(`#${cell}`, "aria-label")) ?? "";
    await solve(page, exercise);
    await press(page, "Share");
    const link = await page.inputValue("#link");
    await visit({}, async (friend) => {
      await friend.goto(`${address}#games`);
      for (const open of [() => paste(friend, link), () => friend.goto(link)]) {
        await open();
        await see(friend, "#card-title", "Find the step: Pointing");
        await settled(friend);
        await hear(friend, label);
        await solve(friend, exercise);
      }
    })();
  }),
);
