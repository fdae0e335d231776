// Start over.

import { firstDifference } from "../game/sheet.js";
import { discuss } from "../table/conversation.js";
import { table } from "../table/state.js";
import { change } from "../table/writing.js";
import { say } from "../words.js";

/** Goes back to the sheet that play began with, as one more move that can be undone. */
export function startOver() {
  const { game } = table.sitting;
  const become = (/** @type {Sheet} */ target) => {
    const { givens } = game.sheet;
    const entries = target.entries.map((digit, index) => (givens[index] ? "" : digit));
    change((sheet) => void Object.assign(sheet, structuredClone(target), { entries }));
  };
  become(game.start);
  if (firstDifference(game.sheet, game.fixed) === undefined) return;
  discuss(() => ({
    title: say("restart.title"),
    body: [say("restart.text")],
    actions: [{ label: say("restart.bare"), run: () => become(game.fixed) }],
  }));
}
