// The tutor believes an honest pupil, leads to the crux, and owns up to its own work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, ask, fillIn, openPuzzle, press, see, type, visit } from "./support.js";

/** Pointing comes first, and then an XY-Wing. */
const WING = "876531942253489167194276.8.6..39.478..9847.1.74861...9...72489.9871.3.244.29.87.1";

test(
  "a hint names the crux, and can be taken one step at a time",
  visit({}, async (page) => {
    await openPuzzle(page, WING);
    for (const name of ["Hint", "Tell me more"]) await press(page, name);
    await see(page, "#card-body", "the key is XY-Wing");
    await press(page, "One step at a time");
    await see(page, "#card-body", "Step 1 of");
    await press(page, "Tell me more");
    await see(page, "#card-body", "Pointing");
    await press(page, "Next step");
    await see(page, "#card-body", "Step 2 of");
  }),
);

test(
  "a wing's candidates are accounted for on request",
  visit({}, async (page) => {
    const { steps } = await ask("hint", { input: WING, level: 4 });
    await openPuzzle(page, WING);
    for (const name of ["Hint", ...Array(3).fill("Tell me more")]) await press(page, name);
    const index = steps.findIndex((/** @type {Step} */ step) => step.technique === "xy-wing");
    await page.selectOption("#step-menu", { index });
    await see(page, "#card-title", "XY-Wing");
    assert.doesNotMatch(await page.innerText("#card-body"), /placed digits/);
    await press(page, "Why these candidates?");
    await see(page, "#card-body", "The placed digits show why");
  }),
);

test(
  "a few notes are nobody's mistake, and the hint builds on them",
  visit({}, async (page) => {
    const { steps } = await ask("hint", { input: WING, level: 4 });
    await openPuzzle(page, WING);
    for (const { cell, digit, role } of steps[0].highlights.candidates) {
      if (role !== "eliminate") await type(page, cell, `Shift+Digit${digit}`);
    }
    await press(page, "Check");
    await see(page, "#card-body", "was not judged");
    await press(page, "Hint");
    await see(page, "#card-body", "You have already marked");
  }),
);

test(
  "what the tutor wrote in is the tutor's, also after undo and redo",
  visit({}, async (page) => {
    const { steps } = await ask("explain", { input: EASY });
    await openPuzzle(page, EASY);
    for (const name of ["Hint", ...Array(3).fill("Tell me more")]) await press(page, name);
    for (const name of ["Write it in", "Undo", "Redo"]) await press(page, name);
    await fillIn(page, steps.slice(1));
    await press(page, "Review my game");
    await see(page, "#card-body", "The tutor wrote in 1 digit");
    await page.selectOption("#step-menu", { index: 1 });
    await see(page, "#card-note", "The tutor wrote this in");
  }),
);
