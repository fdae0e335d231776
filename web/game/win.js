// A win is a game's first finish by the learner's own hand. Nothing later takes it away.

import { Game } from "./game.js";
import { isUnaided, movesOf } from "./review.js";

/**
 * Whether the learner entered some of the digits on the board, and no fewer than the tutor.
 * @param {Game} game
 */
export function isOwnWork(game) {
  const entries = movesOf(game).filter(({ strike }) => !strike);
  const latest = new Map(entries.map((move) => [move.cell, move]));
  const standing = [...latest.values()].filter(({ digit }) => digit);
  const own = standing.filter(({ aid }) => aid !== "tutor").length;
  return own > 0 && own >= standing.length - own;
}

/**
 * The win on record or, as earlier releases kept none, the one that the game now stands at.
 * @param {SavedGame} saved
 * @returns {Win | undefined}
 */
export function winOf(saved) {
  if (saved.win || !saved.solved) return saved.win;
  const game = new Game(saved);
  // Nobody knows what time or help went into the entries that a game came with.
  const unaided = isUnaided(saved) && !game.start.entries.some(Boolean);
  return isOwnWork(game) ? { seconds: saved.seconds ?? 0, unaided } : undefined;
}

/**
 * One for each win. A game that has gone two ways on two devices is kept twice.
 * @param {SavedGame[]} games
 */
export function gamesWon(games) {
  const origin = (/** @type {SavedGame} */ { opened, start }) => JSON.stringify([opened, start]);
  return [...new Map(games.filter(winOf).map((saved) => [origin(saved), saved])).values()];
}
