// What a learner has earned is kept, and they earn nothing that they did not do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placed } from "./pupil.js";
import { EASY, address, ask, fillIn, gridOn, openPuzzle } from "./support.js";
import { press, see, settled, stored, type, visit } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** All but the puzzle. */
const STAGES = ["read-idea", "read", "spotted", "spotted", "solved", "solved", "solved"];
const { steps } = await ask("explain", { input: EASY });

/** @type {(technique: string, events: string[]) => object[]} */
const about = (technique, events) =>
  events.map((event) => ({ technique, event, date: "2020-01-02" }));

/**
 * @param {Page} page
 * @param {object} course
 */
async function importCourse(page, course) {
  await page.goto(`${address}#games`);
  await page.reload();
  await importFile(page, { progress: { techniques: {}, course: { enrolled: true, ...course } } });
}

/**
 * @param {Page} page
 * @param {object} contents
 */
async function importFile(page, contents) {
  const buffer = Buffer.from(JSON.stringify({ version: 1, games: [], ...contents }));
  await press(page, "Games");
  await page.setInputFiles("#backup", { name: "a.json", mimeType: "text/plain", buffer });
  await see(page, "#notices", "Imported");
}

/**
 * @param {Page} page
 * @param {string} prefix Of its id.
 */
function storedGame(page, prefix = "") {
  return page.evaluate((start) => {
    const key = Object.keys(localStorage).find((one) => one.startsWith(start)) ?? "";
    return JSON.parse(localStorage[key]);
  }, `whydoku.games.${prefix}`);
}

/** @param {Page} page */
function storedProgress(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("whydoku.progress") ?? ""));
}

/** @param {Page} page */
async function openReview(page) {
  for (const name of ["Games", "Review"]) await press(page, name);
  await see(page, "#card-title", "How it went");
}

/** @param {Page} page */
async function seeTheOutcome(page) {
  await press(page, "Solution");
  const index = (await page.locator("#step-menu option").count()) - 1;
  await page.selectOption("#step-menu", { index });
  await see(page, "#card-title", "The outcome");
}

/** @param {Page} page */
async function letTheTutorFinish(page) {
  await seeTheOutcome(page);
  await press(page, "Play on from here");
  await see(page, "#card-title", "Solved");
}

test(
  "an import adds to the course and takes nothing away, and a second one changes nothing",
  visit(placed("x-wing", "skyscraper"), async (page) => {
    const events = [
      ...about("full-house", [...STAGES, "finished"]),
      ...about("cage-combination", [...STAGES, "finished"]),
      ...about("skyscraper", STAGES.slice(0, 3)),
    ];
    await importCourse(page, { events, count: events.length });
    const once = await storedProgress(page);
    await importCourse(page, { events, count: events.length });
    assert.deepEqual(await storedProgress(page), once);
    await press(page, "Home");
    await see(page, "#page", "Units learned: 12 of 24");
    await see(page, "summary", "Killer1 / 4");
    await page.goto(`${address}#unit/skyscraper`);
    await see(page, "#heading-note", "1 of 2");
  }),
);

test(
  "an import whose course cannot be read says so, and leaves the one here",
  visit(placed("x-wing", "skyscraper"), async (page) => {
    await importCourse(page, { progress: { future: [] }, events: [], count: 999 });
    await see(page, "#notices", "could not be read");
    await press(page, "Home");
    await see(page, "#page", "Units learned: 12 of 24");
  }),
);

test(
  "an import that has done the stage on candidates ends the beginner's view",
  visit(stored({ settings: { simple: true } }), async (page) => {
    await importCourse(page, { events: about("pointing", ["read-idea"]) });
    assert.equal(await page.isChecked("#simple"), false);
  }),
);

test(
  "Undo and Redo are neither moves nor mistakes in a review",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    await type(page, "r5c5", "5");
    await type(page, "r1c3", "1");
    for (let round = 0; round < 3; round++) {
      for (const id of ["#undo", "#redo"]) await page.click(id);
    }
    await page.click("#undo");
    // Nor is a right digit made again when the wrong one over it is undone.
    await type(page, "r5c5", "9");
    for (const id of ["#undo", "#redo", "#undo"]) await page.click(id);
    await openReview(page);
    await see(page, "#card-body", /You made 3 moves.* 2 wrong/);
  }),
);

test(
  "a game that is started over and brought back has each of its moves once",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    await fillIn(page, steps.slice(0, -1));
    await press(page, "Start over");
    await type(page, "r1c3", "1");
    for (const id of ["#undo", "#undo"]) await page.click(id);
    await fillIn(page, steps.slice(-1));
    await openReview(page);
    await see(page, "#card-body", /You solved the puzzle. You made 52 moves.* 1 wrong/);
  }),
);

test(
  "a win and its time outlast the simplest way, Undo and Start over",
  visit({}, async (page) => {
    await page.clock.install();
    await page.goto(`${address}#home`);
    await press(page, "Beginner");
    await see(page, "#heading", "Puzzle of the day");
    await page.clock.runFor(5000);
    await fillIn(page, (await ask("explain", { input: await gridOn(page) })).steps);
    await see(page, "#card-title", "Solved");
    const time = await page.locator("#card .figures dd").first().innerText();
    const detours = [
      ["See the simplest way", "Back to my board"],
      ["Undo"],
      ["Hint", "Start over"],
    ];
    for (const names of detours) {
      for (const name of names) await press(page, name);
      await page.clock.runFor(5000);
      for (const name of ["Home", "Your progress"]) await press(page, name);
      await see(page, "#progress tr", new RegExp(`^Beginner1${time}$`));
      for (const name of ["Home", "Beginner, Solved"]) await press(page, name);
    }
  }),
);

test(
  "a game that an earlier release kept as solved is a win, whatever was read afterwards",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    await fillIn(page, steps);
    await press(page, "See the simplest way");
    await press(page, "Home");
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((one) => one.startsWith("whydoku.games.")) ?? "";
      const game = { ...JSON.parse(localStorage[key]), seconds: 75, win: undefined };
      localStorage[key] = JSON.stringify(game);
    });
    await page.reload();
    await press(page, "Your progress");
    await see(page, "#progress tr", /^Beginner11:15$/);
  }),
);

/** @type {(outcome: string, times: number[]) => object} */
const tally = (outcome, times) => ({
  "full-house": {
    tried: times.length,
    solved: outcome === "solved" ? times.length : 0,
    tries: times.map((time) => ({ time, outcome })),
  },
});

test(
  "an import joins the drills of two devices",
  visit(stored({ progress: { techniques: tally("solved", [1, 2, 3]) } }), async (page) => {
    await page.goto(`${address}#home`);
    await importFile(page, { progress: { techniques: tally("skipped", [4, 5, 6, 7]) } });
    const { tried, solved } = (await storedProgress(page)).techniques["full-house"];
    assert.deepEqual([tried, solved], [7, 3]);
  }),
);

test(
  "the game in hand shows what an import has played in it",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    const game = await storedGame(page);
    const log = [{ kind: "write", time: Date.now(), moves: ["r1c3=4"] }];
    const games = [{ ...game, edits: [{ entries: { 2: "4" } }], at: 1, log }];
    await importFile(page, { games });
    await press(page, "Resume");
    await settled(page);
    assert.equal((await gridOn(page))[2], "4");
  }),
);

test(
  "a win makes one day and counts once, however it is redone or copied",
  visit({}, async (page) => {
    await page.clock.install();
    await openPuzzle(page, EASY);
    await fillIn(page, steps);
    await see(page, "#card-title", "Solved");
    await page.clock.fastForward("24:00:00");
    for (const id of ["#undo", "#redo"]) await page.click(id);
    await see(page, "#card-title", "Solved");
    const game = await storedGame(page);
    await importFile(page, { games: [{ ...game, id: `${game.id}-1` }] });
    await page.goto(`${address}#progress`);
    await see(page, "#progress .figures", "Longest run1Puzzles solved1");
  }),
);

test(
  "digits that were copied from the solution's outcome are not one's own",
  visit({}, async (page) => {
    await openPuzzle(page, EASY);
    await seeTheOutcome(page);
    await press(page, "Back to my board");
    await fillIn(page, steps);
    await openReview(page);
    await see(page, "#card-body", "You solved the puzzle. The tutor hinted at 51 moves.");
  }),
);

const course = { enrolled: true, way: "units", events: about("full-house", STAGES) };

test(
  "a puzzle that the tutor finishes ends no unit and makes no day, but one's own finish does",
  visit(stored({ progress: { techniques: {}, course } }), async (page) => {
    await page.goto(`${address}#unit/full-house`);
    await press(page, "Start the puzzle");
    await see(page, "#card-title", "Your move");
    const own = (await ask("explain", { input: await gridOn(page) })).steps;
    await fillIn(page, own.slice(0, 1));
    await letTheTutorFinish(page);
    await see(page, "#card-body", "does not count");
    await press(page, "Continue");
    await see(page, "h1", "A whole puzzle");
    await page.goto(`${address}#progress`);
    await see(page, "#progress .figures", "Days in a row0Longest run0Puzzles solved0");
    await page.goto(`${address}#games`);
    await see(page, ".games", "Finished, but not counted");
    for (const name of ["Play", "Start over"]) await press(page, name);
    await fillIn(page, own.slice(0, -2));
    await settled(page);
    await letTheTutorFinish(page);
    await see(page, "#card-body", "Well done");
    await press(page, "Continue");
    await see(page, "h1", "Learned");
  }),
);
