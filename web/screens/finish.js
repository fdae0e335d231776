// The card for a puzzle that is solved.

import { byId } from "../dom.js";
import { recordDay, streaks } from "../game/days.js";
import { recordEvent } from "../game/progress.js";
import { learnFrom, movesOf } from "../game/review.js";
import { isOwnWork, winOf } from "../game/win.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { cheer } from "../table/cheer.js";
import { clockFace, saveTime } from "../table/clock.js";
import { walk } from "../tutor/walk.js";
import { say } from "../words.js";
import { figures } from "./meters.js";

/** @typedef {import("../game/game.js").Game} Game */

/**
 * Records that a game is solved, and says so.
 * @param {Game} game
 * @returns {Card}
 */
export function finish(game) {
  const { unit } = game.saved;
  // A grid may have been opened full.
  const isPlayed = movesOf(game).length > 0;
  const isWon = isOwnWork(game);
  const isNews = isWon && !winOf(game.saved);
  saveTime();
  game.amend({ solved: true, win: winOf({ ...game.saved, solved: true }) });
  if (isNews) recordDay();
  if (isNews && unit) recordEvent(unit, "finished");
  if (isPlayed) learnFrom(game);
  return {
    title: say("solved.title"),
    tone: "good",
    body: [
      say(isPlayed && !isWon ? "solved.by-tutor" : "solved.text"),
      isWon && settings.cheer ? figuresOf(game) : undefined,
    ],
    actions: waysOn(game, isPlayed).map((action, at) => ({ ...action, primary: !at })),
    shown: isNews ? cheer : undefined,
  };
}

/** @param {Game} game */
function figuresOf(game) {
  const { present } = streaks();
  return figures({
    "figure.time": clockFace(game.saved.seconds ?? 0),
    "figure.aided": movesOf(game).filter(({ aid }) => aid).length,
    ...(settings.streak && present ? { "figure.streak": present } : {}),
  });
}

/**
 * @param {Game} game
 * @param {boolean} isPlayed
 * @returns {Action[]}
 */
function waysOn({ saved: { id, unit } }, isPlayed) {
  const review = isPlayed ? [{ label: say("review.open"), run: () => go(`#review/${id}`) }] : [];
  const simplest = { label: say("solved.walk"), run: walk };
  return unit
    ? [{ label: say("course.continue"), run: () => go(`#unit/${unit}`) }, ...review]
    : [...review, { label: say("new"), run: () => byId("new").click() }, simplest];
}
