// Hints, by degrees.

import { call } from "../api.js";
import { isEnrolled, isTailored, knownTechniques } from "../game/course.js";
import { recordEvent } from "../game/progress.js";
import { nameOf } from "../game/grid.js";
import { gridOf } from "../game/sheet.js";
import { discuss } from "../table/conversation.js";
import { table } from "../table/state.js";
import { accept, takeBack } from "../table/writing.js";
import { say } from "../words.js";
import { asMove, recordHelp, requestAbout } from "./request.js";
import { leadOf, touring } from "./tour.js";

export const LAST_LEVEL = 4;

/**
 * @param {number} [wanted] By default, one level more than was last seen of this position.
 * @param {Aim} [aim] By default, a hint about one cell goes on only while it is showing and that
 * cell is chosen.
 */
export function hint(wanted, aim) {
  const { sitting, card, selection } = table;
  if (selection.some((index) => nameOf(index) === card?.aim?.cell)) aim ??= card?.aim;
  const topic = touring(async (signal) => {
    const { view, request } = await requestAbout(sitting, signal);
    const techniques = sitting.techniques ?? (await knownTechniques(signal));
    // Jotting a note while thinking a hint over does not begin it again.
    const about = JSON.stringify([view.rules, view.givens, view.grid, view.ruling, techniques]);
    const last = sitting.hint?.about === about ? sitting.hint : undefined;
    const aimed = (aim ??= last && !last.aim.cell ? last.aim : { isFree: last?.aim.isFree });
    const seen = last && JSON.stringify(last.aim) === JSON.stringify(aimed) ? last.level : 0;
    Object.assign(
      request,
      { cell: aimed.cell, step: aimed.step },
      aimed.isFree ? {} : { techniques },
    );
    const level = (wanted ??= Math.min(seen + 1, LAST_LEVEL));
    const ask = (/** @type {number} */ level) => call("hint", { ...request, level }, signal);
    const reply = await ask(level);
    // With partial notes, only the steps can tell that the learner is following the hint.
    const hasPartialNotes = !view.isComplete && view.notes.some(Boolean);
    // And a first hint does not name the technique that the course must bring back.
    const needsSteps = level < LAST_LEVEL && (hasPartialNotes || (!seen && isEnrolled()));
    const full = needsSteps ? await ask(LAST_LEVEL) : reply;
    const [{ steps = [], kind }, technique] = [full, spokenOf(full, aimed)];
    const shown = () => {
      sitting.hint = { about, aim: aimed, level, steps };
      recordHelp(sitting, { kind: "hint", level, technique, cell: aimed.cell });
      if (!seen && !sitting.techniques && kind === "step" && technique) {
        recordEvent(technique, "hinted");
      }
    };
    if (!reply.steps?.length) return { ...clue(reply, level, aimed), shown };
    /** @type {import("./tour.js").Tour["cite"]} */
    const cite = (later) => call("hint", { ...request, level, cite: true }, later);
    return { ...answer(reply, aimed), cite, shown };
  });
  return discuss(topic);
}

/**
 * @param {Replies["hint"]} reply
 * @param {Aim} aim
 */
function spokenOf({ technique, crux }, { step, cell }) {
  return step || cell ? technique : crux;
}

/**
 * The offer to take a hint's steps one at a time, or to go on to the next of them.
 * @param {Replies["hint"]} reply
 * @param {Aim} aim
 * @returns {Action[]}
 */
function stepwise({ length = 1 }, aim) {
  const step = (aim.step ?? 0) + 1;
  if (length === 1 || step > length) return [];
  const label = say(aim.step ? "hint.next-step" : "hint.stepwise");
  return [{ label, run: () => hint(1, { ...aim, step }) }];
}

export function hintForCell() {
  const index = table.selection.at(-1);
  if (index === undefined || gridOf(table.sitting.game.sheet)[index] !== ".") {
    const actions = [{ label: say("hint.cell"), run: hintForCell }];
    // Any cells that are marked are the ones to choose from.
    const scene = table.card?.mode === "reading" ? undefined : table.card?.scene;
    return discuss(() => ({ title: say("why.which"), body: [say("hint.choose")], actions, scene }));
  }
  return hint(undefined, { cell: nameOf(index) });
}

/** The cells that a single fills, without their digits. */
export function openCells() {
  const { sitting } = table;
  return discuss(async (signal) => {
    const { request } = await requestAbout(sitting, signal);
    const techniques = await knownTechniques(signal);
    const reply = await call("hint", { ...request, techniques, open: true }, signal);
    const shown = () => recordHelp(sitting, { kind: "hint" });
    if (reply.kind !== "step") return { ...clue(reply, 1, {}), shown };
    const { open, highlights } = reply;
    const action = open?.length
      ? { label: say("hint.cell"), run: hintForCell }
      : { label: say("hint"), run: () => hint(1, {}) };
    const scene = highlights && { position: reply, highlights, candidates: false };
    return {
      mode: "answer",
      title: say("hint.open"),
      body: [reply],
      actions: [action],
      scene,
      shown,
    };
  });
}

/**
 * @param {Replies["hint"]} reply
 * @param {number} level
 * @param {Aim} aim
 * @returns {Card}
 */
function clue(reply, level, aim) {
  const { kind, warning, learn, highlights, mistake } = reply;
  const technique = spokenOf(reply, aim);
  const isGraded = kind === "step" || kind === "mistake";
  const more = { label: say("hint.more"), run: () => hint(undefined, aim), primary: true };
  const actions = isGraded && level < LAST_LEVEL ? [more] : [];
  const isOwnGame = !table.sitting.techniques;
  const isBeyond = isOwnGame && kind === "stuck" && learn && isTailored() && !aim.isFree;
  const anyway = { label: say("hint.anyway"), run: () => hint(1, { ...aim, isFree: true }) };
  const cell = { label: say("hint.cell"), run: hintForCell };
  const others = isOwnGame && kind === "step" && level === 1 && !aim.cell ? [cell] : [];
  // Unless the pattern is made of candidates, the learner's own notes stay as they are.
  const candidates = kind === "step" && Boolean(highlights?.candidates);
  return {
    mode: "answer",
    aim,
    note: isGraded ? say("hint.level", { level, count: LAST_LEVEL }) : "",
    title: say(kind === "step" ? `hint.step.${level}` : `hint.${isBeyond ? "beyond" : kind}`),
    body: [warning && say("warning.several"), reply],
    actions: mistake
      ? [mend([mistake])]
      : isBeyond
        ? [anyway]
        : [...actions, ...stepwise(reply, aim), ...others],
    lesson: technique ?? learn,
    // The position of a reply that names a mistake has that cell cleared.
    ...(mistake
      ? { flagged: [mistake.cell] }
      : { scene: highlights && { position: reply, highlights, technique, candidates } }),
  };
}

/**
 * @param {Replies["hint"]} reply
 * @param {Aim} aim
 * @returns {import("./tour.js").Tour}
 */
function answer(reply, aim) {
  const { steps = [], mistake } = reply;
  // The way to one cell may fill many others, so it is written in only as far as it has been read.
  const take = (/** @type {Step[]} */ before) => {
    const taken = placements(steps) > 1 ? steps.slice(0, before.length + 1) : steps;
    const count = placements(taken);
    const label = count > 1 ? say("hint.take-several", { count }) : say("hint.take");
    return { label, run: () => accept(taken), primary: true };
  };
  return {
    account: reply,
    title: say(mistake ? "verdict.wrong.why" : "hint.level", {
      level: LAST_LEVEL,
      count: LAST_LEVEL,
    }),
    tone: mistake && "bad",
    mistake: mistake?.cell,
    intro: leadOf(reply),
    // Only the picture of a lone step is sure to show the board that the learner has.
    playable: !mistake && steps.length === 1 && (aim.step ?? 1) === 1,
    actions: (before) =>
      mistake ? [mend([mistake])] : [take(before), ...(aim.step ? stepwise(reply, aim) : [])],
  };
}

/** @param {Step[]} steps */
function placements(steps) {
  return steps.flatMap(({ place = [] }) => place).length;
}

/**
 * @param {Mistake[]} mistakes
 * @returns {Action}
 */
export function mend(mistakes) {
  return { label: say("check.mend"), run: () => takeBack(mistakes.map(asMove)), primary: true };
}
