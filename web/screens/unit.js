// A unit of the course, at whichever stage the learner has come to. `#unit/` is the next.

import { Refusal, call } from "../api.js";
import { button, link, make } from "../dom.js";
import { newDrill } from "../exercises/drill.js";
import { makeAhead } from "../exercises/exercise.js";
import { Series, onward } from "../exercises/series.js";
import { newSpotting } from "../exercises/spot.js";
import { askPlan, enrol, everyUnit, nextAfter } from "../game/course.js";
import { recordDay } from "../game/days.js";
import { gamesAtHand } from "../game/library.js";
import { recordEvent, recordLesson, recordTry } from "../game/progress.js";
import { newSheet } from "../game/sheet.js";
import { Lane } from "../lane.js";
import { openLesson } from "../lessons/open.js";
import { choose, settings } from "../settings.js";
import { say } from "../words.js";
import { dots } from "./meters.js";
import { playSheet, resume } from "./play.js";

const series = new Series(occasionOf);
const making = new Lane();

/** @type {AppScreen} */
export const unitScreen = {
  tab: "#home",
  async show(wanted, signal) {
    const plan = await askPlan(signal);
    const technique = wanted || (plan.next ?? plan.units[0]?.technique);
    const unit = everyUnit(plan).find((one) => one.technique === technique);
    if (!unit) throw new Refusal("not-found", say("unit.unknown"));
    signal.throwIfAborted();
    history.replaceState(null, "", `#unit/${technique}`);
    return contentOf(unit, plan, signal);
  },
};

/**
 * @param {Unit} unit
 * @param {Plan} plan
 * @param {AbortSignal} signal
 * @returns {Promise<Node[] | Sitting> | Node[]}
 */
function contentOf(unit, plan, signal) {
  const { technique, stage, idea = "" } = unit;
  const { done = 0, times = 0 } = unit.stages.find((one) => one.stage === stage) ?? {};
  const about = `${stage} ${done}`;
  if (series.find(about) || stage === "spot" || stage === "drill") {
    return series.current(about, signal, async () => {
      const state = await (stage === "spot" ? newSpotting : newDrill)(technique, signal);
      if (stage === "spot" || done + 1 < times) makeAhead(technique);
      return [state, { stage, done, times }];
    });
  }
  if (stage === "idea") return guided(unit, idea, signal);
  if (stage === "lesson") return guided(unit, technique, signal);
  return stage ? puzzlePage(unit) : learnedPage(unit, plan);
}

/**
 * @param {Unit} unit
 * @param {string} lesson
 * @param {AbortSignal} signal
 */
async function guided(unit, lesson, signal) {
  const { technique } = unit;
  const finish = () => {
    enrol("units");
    recordDay();
    recordLesson(lesson);
    recordEvent(technique, lesson === technique ? "read" : "read-idea");
    return onward();
  };
  const sitting = await openLesson(unit, lesson, finish, signal);
  // That lesson brings in the notes, their tools, and the names of cells.
  if (lesson === "candidates") choose("simple", false);
  return sitting;
}

/**
 * @param {{ stage: Unit["stage"], done: number, times: number }} context
 * @returns {Occasion}
 */
function occasionOf({ stage, done, times }) {
  return {
    heading({ name, outcome }) {
      const won = done + Number(outcome === "solved");
      const note = dots(won, times, say("course.count", { number: won, count: times }));
      return { title: say(`${stage}.title`, { name }), note };
    },
    record(outcome, technique) {
      enrol("units");
      if (stage === "drill") recordTry(technique, outcome);
      else if (outcome === "solved") recordEvent(technique, "spotted");
    },
    actions: (sitting) => [series.next(sitting)],
  };
}

/** @param {Unit} unit */
function puzzlePage(unit) {
  const { technique, name } = unit;
  const begun = gamesAtHand().find((game) => game.unit === technique && !game.solved);
  const begin = async (/** @type {AbortSignal} */ signal) => {
    const { givens, rules, level } = await call("course", { puzzle: technique }, signal);
    playSheet(newSheet({ givens, rules }), { level, unit: technique });
  };
  const start = () => making.run(begin);
  const actions = [
    ...(begun ? [{ label: say("games.resume"), run: () => resume(begun), primary: true }] : []),
    { label: say(begun ? "unit.another" : "unit.play"), run: start, primary: !begun },
  ];
  return page(unit, say("unit.puzzle"), say("unit.puzzle-text", { name }), actions.map(button));
}

/**
 * @param {Unit} unit
 * @param {Plan} plan
 */
function learnedPage(unit, plan) {
  const next = nextAfter(unit, plan);
  const { technique, name, due } = unit;
  const date = new Date(`${due}T00:00`).toLocaleDateString(settings.lang, { dateStyle: "long" });
  return page(unit, say("unit.learned"), say("unit.learned-text", { name, date }), [
    next ? link(`#unit/${next}`, say("unit.next"), true) : link("#home", say("tab.home"), true),
    link(`#learn/${technique}`, say("lesson.open")),
    link(`#drill/${technique}`, say("lesson.drill")),
  ]);
}

/**
 * @param {Unit} unit
 * @param {string} title
 * @param {string} text
 * @param {Node[]} buttons
 */
function page(unit, title, text, buttons) {
  const row = make("div", { className: "row" }, ...buttons);
  return [outline(unit), make("article", {}, make("h1", {}, title), make("p", {}, text), row)];
}

/** @param {Unit} unit */
function outline({ name, stage: current, stages }) {
  const items = stages.map(({ stage, done, times }) => {
    const ariaCurrent = stage === current ? "step" : null;
    const className = done === times ? "won" : "";
    return make("li", { className, ariaCurrent }, say(`stage.${stage}`));
  });
  return make("div", { className: "outline" }, make("p", {}, name), make("ol", {}, ...items));
}
