// Exercises on one technique.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, hear, openDrill, press, see, settled, type, visit } from "./support.js";

test(
  "a digit that a chain places is a right answer",
  visit({}, async (page) => {
    const { givens, start } = await openDrill(page, "aic");
    const { available } = await ask("steps", { input: { givens, start }, techniques: "aic" });
    const [{ cell, digit }] = available.find((/** @type {any} */ step) => step.place).place;
    if (await page.locator("#notes[aria-pressed=true]").count()) await press(page, "Notes");
    await type(page, cell, String(digit));
    await see(page, "#card-note", "Right");
    await see(page, "#heading-note", "1 of 1");
  }),
);

test(
  "failed, skipped and aided tries count, and a wrong answer has its reason",
  visit({}, async (page) => {
    const { start, solution } = await openDrill(page, "pointing");
    const index = start.candidates.findIndex((/** @type {string} */ digits) => digits.length > 2);
    const cell = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
    await type(page, cell, solution[index]);
    await see(page, "#card-title", "That is not right");
    await see(page, "#heading-note", "0 of 1");
    for (const name of ["Show me why", "Next"]) await press(page, name);
    await page.locator("#picture svg").waitFor();
    await press(page, "Skip");
    await see(page, "#card-title", "Find the step");
    await press(page, "Skip");
    await see(page, "#heading-note", "0 of 2");
    for (let level = 1; level <= 4; level++) await press(page, "Hint");
    await press(page, "Write it in");
    await see(page, "#card-note", "The answer");
    await see(page, "#heading-note", "0 of 3");
    for (const key of ["h", "c", "Escape"]) await page.keyboard.press(key);
    await settled(page);
    await see(page, "#card-note", "The answer");
    await press(page, "Next exercise");
    await press(page, "Notes");
    await type(page, cell, solution[index]);
    await see(page, "#card-title", "True, but not by this technique");
    assert.match((await page.getAttribute(`#${cell}`, "aria-label")) ?? "", /notes/);
  }),
);

test(
  "the exercise outlasts its lesson, a check, a failure and a change of language",
  visit({}, async (page) => {
    const { steps } = await openDrill(page, "pointing");
    const [{ cell, digit }] = steps[0].eliminate;
    const label = (await page.getAttribute(`#${cell}`, "aria-label")) ?? "";
    await page.route("**/practice", (route) => route.abort());
    // That drops the exercise that was made ahead.
    await page.reload();
    await press(page, "Read the lesson");
    await press(page, "Back to the exercise");
    await press(page, "Check");
    await press(page, "Skip");
    await see(page, "#notices", "no answer");
    await hear(page, label);
    await page.route("**/check", (route) => route.abort(), { times: 1 });
    await type(page, cell, String(digit));
    await page.locator("#card").getByRole("button", { name: "Try again" }).click();
    await see(page, "#heading-note", "1 of 1");
    await page.selectOption("#lang", "zh-Hans");
    await see(page, "#heading", "练习：宫区块");
    await see(page, "#card-actions", "下一题");
  }),
);

for (const technique of ["forcing-chain", "forcing-net", "exocet"]) {
  test(
    `the exercise's own conclusion is a right answer for ${technique}`,
    visit({}, async (page) => {
      // The first elimination of this exocet rests on a unique rectangle.
      const { steps } = await openDrill(page, technique);
      const [{ cell, digit }] = steps[0].eliminate;
      await type(page, cell, String(digit));
      await see(page, "#heading-note", "1 of 1");
    }),
  );
}
