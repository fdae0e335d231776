// Paper: `#print/ID` has a game, and `#print` a sheet of fresh puzzles or exercises.

import { Refusal, askForDocument, tolerate } from "../api.js";
import { byId, dialog, link, make } from "../dom.js";
import { kindOf } from "../game/draft.js";
import { Game } from "../game/game.js";
import { fetchGame } from "../game/library.js";
import { LEVELS } from "../game/puzzle.js";
import { newSheet } from "../game/sheet.js";
import { look, positionOf } from "../game/view.js";
import { Desk, labelled, menu } from "../print/desk.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { table } from "../table/state.js";
import { lessonList } from "../tutor/request.js";
import { say } from "../words.js";
import { kindPicker, levelsOf, variantOf } from "./kind.js";

/** The last is as many as the engine makes for one request. */
const COUNTS = [1, 2, 4, 6, 8, 12, 18, 24];
const PER_PAGE = [1, 2, 4, 6];
/** The usual words for these refusals point to the buttons of the board. */
const FLAWS = ["mistake", "no-solution", "multiple-solutions"];

/** @type {AppScreen} */
export const printScreen = {
  tab: "#games",
  show: (id, signal) => (id ? gameDesk(id) : sheetDesk(signal)),
};

export function connectPrint() {
  byId("print").onclick = () => go(`#print/${table.sitting.game.saved.id}`);
  byId("print-sheet").onclick = () => {
    dialog("chooser").close();
    go("#print");
  };
}

/** @param {string} id */
async function gameDesk(id) {
  const saved = await fetchGame(id);
  if (!saved) throw new Refusal("not-found", say("review.unknown"));
  const game = new Game(saved);
  const [stage, key] = [
    menu("stage", ["now", "start"]),
    menu("key", ["none", "solutions", "walkthrough"]),
  ];
  const desk = new Desk(async (title, signal) => {
    const input = positionOf(
      await look(game, stage.value === "now" ? game.sheet : game.start, signal),
    );
    const chosen = /** @type {Requests["print"]["key"]} */ (key.value);
    const request = { input, title, key: chosen, techniques: settings.techniques };
    return askForDocument("print", request, signal).catch((error) => {
      const isFlaw = error instanceof Refusal && FLAWS.includes(error.code);
      if (!isFlaw) throw error;
      const isAtStart = error.code === "mistake" && stage.value === "start";
      const words = say(isAtStart ? "print.mistake-at-start" : `print.${error.code}`);
      throw new Refusal("bad-request", words);
    });
  });
  const fields = [labelled("print.stage", stage), labelled("print.key", key)];
  const contents = desk.lay(say("print.game"), fields);
  return contents.toSpliced(1, 0, make("p", {}, link("#print", say("print.sheet"))));
}

/** @param {AbortSignal} signal */
async function sheetDesk(signal) {
  const syllabus = await lessonList(signal);
  const techniques = syllabus.techniques.filter(({ id }) => id !== "search");
  const levels = LEVELS.map(
    (level) => new Option(say(`level.${level}`), level, false, level === "easy"),
  );
  const topic = make(
    "select",
    { id: "print-topic" },
    make("optgroup", { label: say("print.levels") }, ...levels),
    make(
      "optgroup",
      { label: say("print.techniques") },
      ...techniques.map(({ id, name }) => new Option(name, id)),
    ),
  );
  const [count, perPage] = [numbers("print-count", COUNTS), numbers("print-per-page", PER_PAGE)];
  perPage.prepend(new Option(say("print.per-page.fitting"), ""));
  [count.value, perPage.value] = ["6", ""];
  // The seed stays, so that a new title or layout keeps the puzzles.
  let [kind, seed] = [kindOf(newSheet()), newSeed()];

  /** @type {import("../print/desk.js").Maker} */
  const maker = async (title, later) => {
    const level = LEVELS.find((one) => one === topic.value);
    const request = {
      ...(level
        ? { level, symmetry: /** @type {const} */ ("rotational") }
        : { technique: topic.value }),
      variant: variantOf(kind),
      count: Number(count.value),
      per_page: Number(perPage.value) || undefined,
      seed,
      title,
    };
    const html = await askForDocument("practice", request, later).catch(tolerate("bad-request"));
    // The engine's own words for this speak of the command line.
    if (!html) throw new Refusal("bad-request", say("error.no-exercise"));
    return html;
  };
  const another = () => {
    seed = newSeed();
    desk.refresh();
  };
  const desk = new Desk(maker, [{ label: say("print.others"), run: another }]);
  const kinds = kindPicker(kind, (chosen) => {
    kind = chosen;
    offerOnly(levelsOf(kind, syllabus.variants), levels);
    desk.refresh();
  });
  return desk.lay(say("print.sheet"), [
    make("div", { className: "kinds" }, ...kinds),
    labelled("print.topic", topic),
    labelled("print.count", count),
    labelled("print.per-page", perPage),
  ]);
}

/**
 * If the chosen level is not among those offered, the nearest takes its place.
 * @param {string[]} offered
 * @param {HTMLOptionElement[]} levels From the easiest up.
 */
function offerOnly(offered, levels) {
  const chosen = levels.findIndex((level) => level.selected);
  for (const level of levels) level.disabled = !offered.includes(level.value);
  const isOffered = (/** @type {HTMLOptionElement} */ level) => !level.disabled;
  const nearest = levels.slice(chosen).find(isOffered) ?? levels.findLast(isOffered);
  if (chosen >= 0 && nearest) nearest.selected = true;
}

/**
 * @param {string} id
 * @param {number[]} choices
 */
function numbers(id, choices) {
  return make("select", { id }, ...choices.map((number) => new Option(String(number))));
}

function newSeed() {
  return Math.floor(Math.random() * 1e6);
}
