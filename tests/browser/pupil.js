// A pupil of the course, and the exercises that they are set.

import assert from "node:assert/strict";
import { ask, see, settled, stored, type } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/**
 * A pupil whose placement ended at a unit, long ago unless a date is given.
 * @param {string} passed The unit before it.
 * @param {string} failed
 */
export function placed(passed, failed, date = "2020-01-01") {
  const events = [
    { technique: passed, event: "passed", date },
    { technique: failed, event: "failed", date },
  ];
  const course = { enrolled: true, events };
  return stored({ progress: { techniques: {}, course } });
}

/**
 * Seeds the page's exercises, and keeps the latest where a test can read its answer.
 * @param {Page} page
 */
export async function watchExercises(page, seed = 1) {
  /** @type {{ latest?: any, count: number }} */
  const seen = { count: 0 };
  await page.route("**/api/v1/practice", async (route) => {
    seen.count++;
    seen.latest = await ask("practice", { ...route.request().postDataJSON(), seed });
    await route.fulfill({ json: seen.latest });
  });
  return seen;
}

/**
 * @param {Page} page
 * @param {any} exercise
 */
export async function solve(page, { steps: [{ place, eliminate }] }) {
  const [{ cell, digit }] = place ?? eliminate;
  await type(page, cell, String(digit));
  await see(page, "#card-note", "Right");
}

/**
 * @param {Page} page
 * @param {string} cell
 */
export async function touch(page, cell) {
  await page.tap(`#${cell}`);
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string} kind A selector of cells.
 */
export function idsOf(page, kind) {
  return page.$$eval(`#grid ${kind}`, (cells) => cells.map(({ id }) => id));
}

/**
 * Does every task of the lesson on the table, up to its last card. Like a pupil who is lost, it
 * errs first and follows the lesson's marks.
 * @param {Page} page
 * @param {string} technique The one whose example the lesson is on.
 * @param {() => Promise<unknown>} [inspect] Called on each card.
 */
export async function followLesson(page, technique, inspect) {
  const bar = page.locator("#heading-note progress");
  const place = async () => Number(await bar.getAttribute("value"));
  const [strike] = (await ask("learn", { technique })).steps[0].eliminate ?? [];
  // Until the table is showing, the bar is that of the lesson before.
  await bar.waitFor();
  await settled(page);
  const count = Number(await bar.getAttribute("max"));
  for (let at = await place(); at < count; at++) {
    await inspect?.();
    if (!(await page.locator("#card .task").count())) {
      await page.click("#card-actions .primary");
    } else if (await page.isHidden("#digits")) {
      await type(page, (await idsOf(page, ".given"))[0] ?? "", "Enter");
      for (const cell of await idsOf(page, ".marked")) await type(page, cell, "Enter");
    } else if (await page.locator("#grid [aria-selected=true]").count()) {
      for (let digit = 1; digit <= 9 && (await place()) === at; digit++) {
        await page.keyboard.press(String(digit));
        await settled(page);
      }
    } else await type(page, strike.cell, String(strike.digit));
    await settled(page);
    assert.equal(await place(), at + 1, await page.innerText("#card"));
  }
  await inspect?.();
}
