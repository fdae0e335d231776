// The whole solution, step by step.

import { call, tolerate } from "../api.js";
import { settings } from "../settings.js";
import { discuss } from "../table/conversation.js";
import { table } from "../table/state.js";
import { accept } from "../table/writing.js";
import { say } from "../words.js";
import { recordHelp, requestAbout } from "./request.js";
import { Solution } from "./solution.js";
import { touring } from "./tour.js";

/** From where the learner is or, if that leads nowhere, from the start. */
export function walk() {
  const { sitting } = table;
  const topic = touring(async (signal) => {
    const { path } = settings;
    const { view, request } = await requestAbout(sitting, signal);
    const isSolved = !view.grid.includes(".") && !view.conflicts.length;
    let solution = new Solution({ ...request, path });
    const onward = !isSolved && (await solution.reach(0, signal).catch(tolerate("mistake")));
    const asked = onward
      ? request
      : (await requestAbout(sitting, signal, sitting.game.fixed)).request;
    if (!onward) solution = new Solution({ ...asked, path });
    const about = JSON.stringify([view.rules, view.grid, view.ruling, request.techniques, path]);
    if (sitting.walk?.about !== about) sitting.walk = { about, at: 0 };
    return {
      account: await solution.reach(0, signal),
      solution,
      title: say("walk.title"),
      intro: onward || isSolved ? undefined : say("walk.from-start"),
      cite: (later) => call("explain", { ...asked, path, cite: true }, later),
      place: sitting.walk,
      actions: (taken) =>
        onward
          ? [{ label: say("walk.take"), run: () => accept(taken), disabled: !taken.length }]
          : [],
      shown: () => recordHelp(sitting, { kind: "walk" }),
      ended: () => recordHelp(sitting, { kind: "walk", outcome: true }),
    };
  });
  return discuss(topic);
}
