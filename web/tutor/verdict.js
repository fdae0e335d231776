// A verdict on each move.

import { call } from "../api.js";
import { isTailored, knownTechniques } from "../game/course.js";
import { indexOf } from "../game/grid.js";
import { look } from "../game/view.js";
import { settings } from "../settings.js";
import { discuss } from "../table/conversation.js";
import { takeBack } from "../table/writing.js";
import { say, sayOf } from "../words.js";
import { askReason } from "./reason.js";
import { requestAbout } from "./request.js";
import { touring } from "./tour.js";

const TONES = /** @type {const} */ ({
  follows: "good",
  leap: "doubtful",
  "not-deducible": "doubtful",
  wrong: "bad",
  erased: undefined,
  tutor: undefined,
});

/**
 * What a card calls a verdict. A leap is true, but earns no praise.
 * @param {{ verdict: keyof TONES, reach?: string, learn?: string, beyond?: string }} judged
 */
export function judgementOf({ verdict, reach, learn, beyond }) {
  if (beyond) return { title: say("verdict.ahead"), tone: TONES.follows };
  const kind = reach === "leap" ? reach : verdict;
  if (isEarly(kind)) return { title: say("verdict.early"), tone: TONES[kind] };
  const isUnlearned = kind === "not-deducible" && learn && isTailored();
  return { title: say(`verdict.${isUnlearned ? "unlearned" : kind}`), tone: TONES[kind] };
}

/** @param {string} [kind] To a beginner, a leap and a move without a route are both just ahead of their time. */
function isEarly(kind) {
  return settings.simple && (kind === "leap" || kind === "not-deducible");
}

/** @param {Move} move */
function written({ cell, digit, strike }) {
  return `${cell}${strike ? "-" : "="}${digit}`;
}

/**
 * @param {Move} move
 * @param {{ input: Position, because?: string, cite?: boolean }} request About the position before it.
 * @param {AbortSignal} signal
 */
export function verdictOn(move, request, signal) {
  return call("check", { ...request, move: written(move) }, signal);
}

/**
 * Of moves that were made together, it speaks of the worst.
 * @param {Sitting} sitting
 * @param {Move[]} moves
 * @param {Sheet} before
 * @param {AbortSignal} signal
 * @returns {Promise<Card>}
 */
export async function verdictCard(sitting, moves, before, signal) {
  const { game } = sitting;
  const { emptied } = await look(game, game.sheet, signal);
  const last = moves.find(({ cell, strike }) => strike && emptied.includes(indexOf(cell)));
  if (last) {
    const body = [sayOf("check.emptied", last.cell)];
    return { ...objection(last), title: say("verdict.emptied"), tone: "bad", body };
  }
  const { request } = await requestAbout(sitting, signal, before);
  request.techniques = await knownTechniques(signal);
  const cards = await Promise.all(moves.map((move) => cardOn(move, request, signal)));
  const worst = (/** @type {Card["tone"]} */ tone) => cards.find((card) => card.tone === tone);
  return /** @type {Card} */ (worst("bad") ?? worst("doubtful") ?? worst("good"));
}

/**
 * @param {Move} move
 * @param {{ input: Position }} request
 * @param {AbortSignal} signal
 * @returns {Promise<Card>}
 */
async function cardOn(move, request, signal) {
  const reply = await verdictOn(move, request, signal);
  const { verdict, reach, steps = [], learn } = reply;
  const { actions, flagged } = objection(move);
  if (reply.beyond) return { ...judgementOf(reply), body: [reply], lesson: reply.beyond };
  if (isEarly(reach) || isEarly(verdict)) {
    const optional = actions.map((one) => ({ ...one, primary: false }));
    return { ...judgementOf(reply), body: [say("verdict.early-text")], actions: optional };
  }
  const isEarned = verdict === "follows" && reach !== "leap";
  const mend = isEarned ? [] : actions.map((one) => ({ ...one, primary: reach !== "leap" }));
  const reasons = touring(async (later) => {
    const account = await verdictOn(move, request, later);
    const actions = () => (isEarned ? [] : objection(move).actions);
    const { title, tone } = judgementOf(account);
    // The verdict itself, over a step, would seem to be about that step.
    const heading = verdict === "wrong" ? say("verdict.wrong.why") : title;
    /** @type {import("./tour.js").Tour["cite"]} */
    const cite = (last) => verdictOn(move, { ...request, cite: true }, last);
    const mistake = verdict === "wrong" ? move.cell : undefined;
    return { title: heading, tone, account, intro: account, mistake, actions, cite };
  });
  const explain = { label: say("verdict.why"), run: () => discuss(reasons) };
  const reason = () => askReason({ ...request, move: written(move) });
  const hasReason = verdict !== "wrong" && reach !== "glance" && !settings.simple;
  return {
    ...judgementOf(reply),
    // Why it earns no praise takes more room than a remark has.
    mode: reach === "leap" ? "answer" : undefined,
    body: [remarkOn(move, reply)],
    actions: [
      ...mend,
      ...(steps.length ? [explain] : []),
      ...(hasReason ? [{ label: say("reason.give"), run: reason }] : []),
    ],
    lesson: learn,
    flagged: verdict === "wrong" ? flagged : [],
  };
}

/**
 * The engine's words lead into its steps, and name the digit that they find. Until the learner
 * asks for those, that would give an answer away.
 * @param {Move} move
 * @param {Awaited<ReturnType<typeof verdictOn>>} reply
 */
function remarkOn({ cell, digit, strike }, reply) {
  const { verdict, reach, steps = [] } = reply;
  if (!steps.length) return reply;
  const values = { digit, count: steps.length };
  if (verdict === "wrong")
    return sayOf(`verdict.wrong.${strike ? "strike" : "entry"}`, cell, values);
  const isPlainStrike = strike && (reach === "one-step" || reach === "several");
  return isPlainStrike ? sayOf(`verdict.struck.${reach}`, cell, values) : reply;
}

/** @param {Move} move */
function objection(move) {
  const actions = [{ label: say("check.mend"), run: () => takeBack([move]), primary: true }];
  return { actions, flagged: [move.cell] };
}
