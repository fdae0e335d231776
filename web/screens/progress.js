// How far the learner has come: days, the course, and puzzles solved.

import { button, dialog, make } from "../dom.js";
import { askPlan, everyUnit } from "../game/course.js";
import { dayAfter, streaks } from "../game/days.js";
import { kindOf } from "../game/draft.js";
import { listGames } from "../game/library.js";
import { allProgress, daysIn, progressIn, today } from "../game/progress.js";
import { LEVELS } from "../game/puzzle.js";
import { gamesWon, winOf } from "../game/win.js";
import { settings } from "../settings.js";
import { clockFace } from "../table/clock.js";
import { say } from "../words.js";
import { kindName } from "./kind.js";
import { figures } from "./meters.js";

const WEEKS = 5;

/** @type {AppScreen} */
export const progressScreen = {
  tab: "#home",
  async show(_, signal) {
    const units = everyUnit(await askPlan(signal));
    const solved = gamesWon(await listGames());
    const progress = allProgress();
    const drills = Object.keys(progress.techniques).map((id) => progressIn(id, progress).solved);
    const { present, longest } = streaks();
    const counts = {
      ...(settings.streak ? { "figure.streak": present, "figure.longest": longest } : {}),
      "figure.puzzles": solved.length,
      "figure.drills": drills.reduce((sum, count) => sum + count, 0),
    };
    const options = button({ label: say("options"), run: () => dialog("options").showModal() });
    const parts = [
      make("h1", {}, say("progress.title")),
      figures(counts),
      ...(settings.streak ? [make("h2", {}, say("progress.days")), calendar()] : []),
      make("h2", {}, say("home.unit")),
      chapters(units),
      ...(solved.length ? [make("h2", {}, say("figure.puzzles")), byLevel(solved)] : []),
      make("p", { className: "aside" }, say("progress.private")),
      options,
    ];
    return [make("article", { id: "progress" }, ...parts)];
  },
};

/** The last few weeks, each from its Monday. */
function calendar() {
  const done = daysIn(allProgress());
  const sinceMonday = (new Date().getDay() + 6) % 7;
  const first = dayAfter(today(), -sinceMonday - 7 * (WEEKS - 1));
  const days = Array.from({ length: 7 * (WEEKS - 1) + sinceMonday + 1 }, (_, number) => {
    const day = dayAfter(first, number);
    const date = new Date(`${day}T12:00`);
    const name = date.toLocaleDateString(settings.lang, { dateStyle: "long" });
    const isDone = done.includes(day);
    const properties = {
      className: isDone ? "won" : "",
      ariaLabel: isDone ? say("progress.done", { date: name }) : name,
      ariaCurrent: day === today() ? "date" : null,
    };
    return make("li", properties, String(date.getDate()));
  });
  const weekdays = days.slice(0, 7).map((_, number) => {
    const date = new Date(`${dayAfter(first, number)}T12:00`);
    const initial = date.toLocaleDateString(settings.lang, { weekday: "narrow" });
    return make("li", { ariaHidden: "true" }, initial);
  });
  return make("ol", { className: "calendar" }, ...weekdays, ...days);
}

/** @param {Unit[]} units */
function chapters(units) {
  const rows = [...new Set(units.map(({ chapter_name }) => chapter_name))].map((name) => {
    const own = units.filter(({ chapter_name }) => chapter_name === name);
    const [value, max] = [own.filter(({ stage }) => !stage).length, own.length];
    return row(name, make("progress", { value, max, ariaLabel: name }), `${value} / ${max}`);
  });
  return make("table", {}, ...rows);
}

/** @param {SavedGame[]} solved */
function byLevel(solved) {
  const nameOf = (/** @type {SavedGame} */ game) =>
    kindName(kindOf({ rules: game.start.rules ?? "" }));
  const rows = [...new Set(solved.map(nameOf))].sort().flatMap((kind) =>
    LEVELS.flatMap((level) => {
      const games = solved.filter((game) => game.level === level && nameOf(game) === kind);
      const times = games.map(winOf).flatMap((win) => (win?.unaided && win.seconds) || []);
      const best = times.length ? clockFace(Math.min(...times)) : "–";
      const name = [kind, say(`level.${level}`)].filter(Boolean).join(" · ");
      return games.length ? row(name, String(games.length), best) : [];
    }),
  );
  const heads = ["progress.level", "solved.title", "progress.best"].map((key) =>
    make("th", { scope: "col" }, say(key)),
  );
  return make("table", {}, make("tr", {}, ...heads), ...rows);
}

/**
 * @param {string} name
 * @param {(Node | string)[]} values
 */
function row(name, ...values) {
  const cells = values.map((value) => make("td", {}, value));
  return make("tr", {}, make("th", { scope: "row" }, name), ...cells);
}
