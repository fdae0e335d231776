// The puzzle of the day. The date is its seed, so it is the same for everyone, with no network.

import { button, make } from "../dom.js";
import { practice } from "../exercises/exercise.js";
import { newGame } from "../game/game.js";
import { fetchGame, listGames } from "../game/library.js";
import { today } from "../game/progress.js";
import { newSheet } from "../game/sheet.js";
import { winOf } from "../game/win.js";
import { Lane } from "../lane.js";
import { settings } from "../settings.js";
import { say } from "../words.js";
import { resume } from "./play.js";

const LEVELS = /** @type {const} */ (["beginner", "easy", "medium", "hard"]);
/** @typedef {(typeof LEVELS)[number]} Level */

const RECENT = 20;
const making = new Lane();

/** For the list of today's tasks. */
export async function dailyTile() {
  const day = today();
  // A win that was imported beside a game begun here is a copy, whose id is longer.
  const latest = await listGames(RECENT);
  const offer = async (/** @type {Level} */ level) => {
    const isSolved = [await fetchGame(idOf(day, level)), ...latest].some(
      (saved) => saved?.id.startsWith(idOf(day, level)) && winOf(saved),
    );
    const run = () => making.run((signal) => open(day, level, signal));
    const choice = button({ label: say(`level.${level}`), run });
    if (isSolved) choice.ariaLabel = `${choice.textContent}, ${say("solved.title")}`;
    return Object.assign(choice, { className: isSolved ? "won" : "" });
  };
  const date = new Date().toLocaleDateString(settings.lang, { month: "long", day: "numeric" });
  const parts = [
    make("h2", {}, say("daily.title")),
    make("p", {}, say("daily.text", { date })),
    make("div", { className: "row" }, ...(await Promise.all(LEVELS.map(offer)))),
  ];
  return make("li", { id: "task-daily" }, make("div", {}, ...parts));
}

/** @type {(day: string, level: Level) => string} */
const idOf = (day, level) => `daily-${day}-${level}`;

/**
 * @param {string} day
 * @param {Level} level
 * @param {AbortSignal} signal
 */
async function open(day, level, signal) {
  const id = idOf(day, level);
  let saved = await fetchGame(id);
  if (!saved) {
    const seed = Number(day.replaceAll("-", ""));
    const { givens } = await practice({ level, seed, symmetry: "rotational" }, signal);
    saved = { ...newGame(newSheet({ givens })), id, level, daily: true };
  }
  signal.throwIfAborted();
  resume(saved);
}
