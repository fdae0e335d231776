// Steps, shown one at a time: a hint's, a cell's, or the whole solution's.

import { remembered } from "../api.js";
import { make } from "../dom.js";
import { marked } from "../names.js";
import { discuss, redraw } from "../table/conversation.js";
import { update } from "../table/state.js";
import { say } from "../words.js";
import { isNet, unfold } from "./unfold.js";

/**
 * @typedef {object} Tour
 * @property {Account} account It has a step, or is a solution's.
 * @property {string} title
 * @property {Words} [intro] Said with the first step.
 * @property {CellName} [mistake] The cell that the steps show to be wrong. The first of several seldom
 * mentions it, so the intro then comes before them on a card of its own, at index -1.
 * @property {import("./solution.js").Solution} [solution] Where more steps come from. The tour ends with its outcome.
 * @property {{ at: number }} [place] Where to begin. It is kept up to date.
 * @property {(taken: Step[]) => Action[]} [actions] Given the steps before the one on show.
 * @property {(signal: AbortSignal) => Promise<Account>} [cite] Asks for it again, with citations.
 * @property {boolean} [playable] Whether the learner may go on writing meanwhile.
 * @property {Card["tone"]} [tone]
 * @property {() => void} [shown] Called when the tour begins.
 * @property {() => void} [ended] Called when its outcome is shown.
 */

/**
 * @param {(signal: AbortSignal) => Promise<Tour | Card>} plan A card, if there are no steps.
 * @returns {Topic}
 */
export function touring(plan) {
  const recall = remembered(plan);
  /** @type {(index?: number, cites?: boolean) => Topic} */
  const topicAt = (index, cites) => async (signal) => {
    const tour = await recall(signal);
    if (!("account" in tour)) return { ...tour };
    const wanted = index ?? tour.place?.at ?? firstOf(tour);
    if (cites && tour.cite) tour.account = await tour.cite(signal);
    if (tour.solution && isPartial(tour)) tour.account = await tour.solution.reach(wanted, signal);
    const at = Math.min(wanted, titlesOf(tour).length - 1);
    const card = at < 0 ? openingCard(tour) : stepCard(tour, at);
    if (tour.cite && tour.account.steps?.[at]?.citable) {
      const cite = { label: say("steps.cite"), run: () => discuss(topicAt(at, true)) };
      card.actions = [...(card.actions ?? []), cite];
    }
    card.shown = () => {
      if (tour.place) tour.place.at = at;
      if (index === undefined) tour.shown?.();
      if (at === tour.account.steps?.length) tour.ended?.();
    };
    const showProgress = () => Object.assign(card, progress(tour, at, topicAt));
    if (isPartial(tour)) {
      const complete = (/** @type {Account} */ whole) => {
        if (isPartial(tour)) tour.account = whole;
        showProgress();
        update();
      };
      // A failure is told when the reader comes to a step that is missing.
      tour.solution?.whole().then(complete, () => {});
    }
    return showProgress();
  };
  return topicAt();
}

/** @param {Tour} tour */
function isPartial({ account, solution }) {
  return Boolean(solution) && account.status === "partial";
}

/** @param {Tour} tour The index of its first card. */
function firstOf({ mistake, intro, account: { steps = [] } }) {
  return mistake && intro && steps.length > 1 ? -1 : 0;
}

/** @param {Tour} tour */
function titlesOf(tour) {
  const titles = (tour.account.steps ?? []).map(({ name }, number) => `${number + 1}. ${name}`);
  return tour.solution ? [...titles, say(isPartial(tour) ? "walk.more" : "walk.end")] : titles;
}

/**
 * The part of a card that says how far the tour has come.
 * @param {Tour} tour
 * @param {number} at
 * @param {(index: number) => Topic} topicAt
 * @returns {Partial<Card>}
 */
function progress(tour, at, topicAt) {
  const [titles, awaitsSteps] = [titlesOf(tour), isPartial(tour)];
  const count = tour.account.steps?.length ?? 0;
  const isCounted = awaitsSteps || (at < count && count > 1);
  const place = say(awaitsSteps ? "steps.number" : "steps.count", { number: at + 1, count });
  const first = firstOf(tour);
  if (first) titles.unshift(tour.title);
  const topicOf = (/** @type {number} */ index) => topicAt(index + first);
  return {
    note: at < 0 ? "" : isCounted ? `${tour.title} · ${place}` : tour.title,
    stepper: titles.length > 1 ? stepper(titles, at - first, topicOf) : undefined,
    awaitsSteps,
  };
}

/**
 * @param {string[]} titles
 * @param {number} at
 * @param {(index: number) => Topic} topicAt
 */
export function stepper(titles, at, topicAt) {
  // Quick presses add up, though the pictures between are never drawn.
  let aim = at;
  const go = async (/** @type {number} */ index) => {
    if (!titles[index]) return;
    aim = index;
    if (!(await discuss(topicAt(index))) && aim === index) aim = at;
  };
  return { titles, at, go, step: (/** @type {number} */ stride) => go(aim + stride) };
}

/**
 * @param {Tour} tour
 * @returns {Card}
 */
function openingCard({ title, tone, intro, actions, mistake }) {
  const flagged = mistake ? [mistake] : [];
  return { title, tone, body: [intro], actions: actions?.([]), flagged, mode: "reading" };
}

/**
 * @param {Tour} tour
 * @param {number} at
 * @returns {Card}
 */
function stepCard(tour, at) {
  const { account, intro, actions, playable, tone } = tour;
  const steps = account.steps ?? [];
  const [after, step] = [steps.slice(0, at), steps[at]];
  /** @type {Omit<Card, "title" | "body">} */
  const common = {
    tone,
    intro: at === firstOf(tour) ? intro : undefined,
    actions: actions?.(after),
    mode: playable ? "answer" : "reading",
    scene: { position: account, after },
  };
  if (!step)
    return { ...common, title: say("walk.end"), body: [/** @type {Sentence} */ (account)] };
  const { name, technique, highlights, reasoning, citation } = step;
  // A net's Eureka is as long as its lines, which say the same.
  const eureka = isNet(step) ? undefined : step.eureka;
  const scene = { position: account, after, technique, highlights };
  const draw = (/** @type {number | undefined} */ line) =>
    redraw(line ? { ...scene, reasoning, line } : scene);
  return {
    ...common,
    scene,
    title: name,
    body: [leadOf(step), citation],
    details: [
      ...(reasoning
        ? [make("p", { className: "aside" }, say("steps.unfold")), unfold(step, draw)]
        : []),
      ...(eureka ? [make("p", { className: "eureka" }, marked(eureka, step.eureka_spans))] : []),
    ],
    lesson: technique,
  };
}

/**
 * The words that a step or a reply begins with, before any lines or steps of its own.
 * @param {Sentence & { lead?: string }} sentence
 * @returns {Sentence | undefined}
 */
export function leadOf({ lead, spans }) {
  return lead ? { text: lead, spans } : undefined;
}
