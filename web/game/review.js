// A game as the engine reviews it, and what the course learns from that.

import { Refusal, call } from "../api.js";
import { knownTechniques } from "./course.js";
import { indexOf } from "./grid.js";
import { recordEvent } from "./progress.js";
import { readMove } from "./sheet.js";
import { look, positionOf } from "./view.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {Move & { text: string, aid?: "tutor" | "hinted" }} Played */

/** @param {SavedGame["log"][number]} event */
function isAid({ kind }) {
  return !["write", "undo", "redo", "check"].includes(kind);
}

/**
 * Whether there was no help before the last move.
 * @param {SavedGame} saved
 */
export function isUnaided({ log }) {
  const last = log.findLastIndex((event) => "moves" in event);
  return !log.slice(0, last + 1).some(isAid);
}

/**
 * Every move in order. Undo and Redo make none, except that Undo may erase.
 * @param {Game} game
 */
export function movesOf({ saved, sheet }) {
  let [isHinted, knowsOutcome] = [false, false];
  /** @type {Played[]} */
  let played = [];
  for (const event of saved.log) {
    knowsOutcome ||= "outcome" in event;
    isHinted ||= isAid(event) || knowsOutcome;
    const moves = ("moves" in event && event.moves) || [];
    const aid = event.kind === "accept" ? "tutor" : isHinted ? "hinted" : undefined;
    const isNew = event.kind === "write" || event.kind === "accept";
    for (const text of moves) {
      const move = { ...readMove(text), text };
      if (!move.digit) played.push(move);
      else if (isNew) played.push({ ...move, aid });
      else if (!move.strike) played = broughtBack(move, played);
    }
    // Help lasts until the digit that it leads to.
    if (isNew && moves.some((text) => /=[1-9]/.test(text))) isHinted = false;
  }
  // A cell that was written in may since have been corrected to a given.
  return played.filter(({ cell }) => !sheet.givens[indexOf(cell)]);
}

/**
 * The moves once Undo or Redo has brought an entry back. It keeps its place and its author. Its
 * erasure is forgotten, and any digit that was tried in its cell since then goes before it.
 * @param {Played} entry
 * @param {Played[]} played
 */
function broughtBack(entry, played) {
  const at = played.findLastIndex(({ text }) => text === entry.text);
  const [made, since] = [played[at], played.slice(at + 1)];
  const isInCell = (/** @type {Played} */ { cell, strike }) => cell === entry.cell && !strike;
  const tried = since.filter((move) => isInCell(move) && move.digit);
  const others = since.filter((move) => !isInCell(move));
  if (made) return [...played.slice(0, at), ...tried, made, ...others];
  // The game was opened with this entry, so no digit can go before it.
  return tried.length ? [...played, entry] : others;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function reviewOf(game, signal) {
  const played = movesOf(game);
  const start = { ...game.start, rules: game.sheet.rules, givens: game.sheet.givens };
  const request = {
    input: positionOf(await look(game, start, signal)),
    techniques: await knownTechniques(signal),
    moves: played.map(({ text, aid }) => (aid ? `${aid}:${text}` : text)).join(" "),
    boards: true,
  };
  return call("review", request, signal);
}

/**
 * Tells the course, once for each game, where it went wrong and what was used unaided. This goes
 * on when the learner leaves the screen. If it fails, it is tried when the game is next opened.
 * @param {Game} game
 */
export async function learnFrom(game) {
  if (game.saved.counted) return;
  const review = await reviewOf(game, new AbortController().signal).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!review || game.saved.counted) return;
  const { moves } = review;
  const slipped = moves.flatMap(({ verdict, easier }) =>
    verdict === "wrong" && easier ? easier.technique : [],
  );
  const hinted = game.saved.log.flatMap((event) => ("technique" in event && event.technique) || []);
  const used = review.shown.map(({ technique }) => technique);
  for (const technique of new Set(slipped)) recordEvent(technique, "slipped");
  for (const technique of used) {
    if (![...slipped, ...hinted].includes(technique)) recordEvent(technique, "used");
  }
  game.amend({ counted: true });
}
