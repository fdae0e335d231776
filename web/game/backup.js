// The games and the progress as one file.

import { VERSION_WITH_RULES, understand } from "../storage.js";
import { mergeCourse } from "./course.js";
import { readGame, versionFor } from "./game.js";
import { importGame, listGames } from "./library.js";
import { allProgress, courseRecord, mergeProgress, readProgress } from "./progress.js";

export async function backup() {
  const games = await listGames();
  return JSON.stringify({ version: versionFor(...games), games, progress: allProgress() });
}

/**
 * Adds a backup's games and progress to those that are here.
 * @param {string} text
 * @returns {Promise<{ games: number, damaged: number, isCourseRead: boolean } | undefined>} Nothing,
 * if it is no backup.
 */
export async function restore(text) {
  const record = understand(
    text,
    (found) => (Array.isArray(found.games) ? found : undefined),
    VERSION_WITH_RULES,
  );
  if (!record) return undefined;
  /** @type {SavedGame[]} */
  const games = record.games.filter(readGame);
  for (const game of games) await importGame(game);
  const progress = readProgress(record.progress);
  if (progress) mergeProgress(progress);
  // It goes on when the learner leaves the screen.
  const { signal } = new AbortController();
  const isCourseRead = !progress?.course || (await mergeCourse(courseRecord(progress), signal));
  return { games: games.length, damaged: record.games.length - games.length, isCourseRead };
}
