// The learner's place in the course. The page notes what happens; the engine decides what follows.

import { call, tolerate } from "../api.js";
import { choose, settings } from "../settings.js";
import { amendCourse, courseRecord, today } from "./progress.js";

/** So many events fit a request with room to spare. */
const MOST_EVENTS = 1000;

/** @type {{ key: string, plan: Plan } | undefined} */
let last;

export function isEnrolled() {
  return Boolean(courseRecord().enrolled);
}

/** @param {CourseRecord["way"]} way What the learner has just worked on. */
export function enrol(way) {
  amendCourse({ enrolled: true, way });
}

/**
 * Whether placement is half done, and has not been given up for the units. The plan's next unit
 * then says nothing of what the learner knows.
 * @param {Plan} [plan]
 */
export function isBeingPlaced(plan) {
  return Boolean(plan?.placement?.begun) && courseRecord().way !== "units";
}

/**
 * Today's plan.
 * @param {AbortSignal} signal
 */
export async function askPlan(signal) {
  const plan = await latestPlan(signal);
  handOverTools(plan);
  return plan;
}

/**
 * The events that the plan has taken in give way to the progress that it returns.
 * @param {AbortSignal} signal
 * @returns {Promise<Plan>}
 */
async function latestPlan(signal) {
  const record = courseRecord();
  const { progress } = record;
  const request = { today: today(), progress, events: record.events.slice(0, MOST_EVENTS) };
  const key = JSON.stringify([request, settings.lang]);
  if (last?.key === key) return last.plan;
  const plan = await call("course", request, signal).catch(tolerate("bad-request"));
  // Something has happened meanwhile, here or in another tab.
  if (JSON.stringify(courseRecord()) !== JSON.stringify(record)) return latestPlan(signal);
  if (!plan) {
    if (!progress && !record.events.length) return call("course", request, signal);
    // It may be a newer program's, so it is set aside rather than written over.
    const rest = record.events.length ? { events: [] } : { progress: undefined };
    amendCourse({ ...rest, unreadable: { ...record, unreadable: undefined } });
    return latestPlan(signal);
  }
  last = { key, plan };
  const events = record.events.slice(MOST_EVENTS);
  if (record.events.length) amendCourse({ progress: plan.progress, events });
  return events.length ? latestPlan(signal) : plan;
}

/**
 * The units from candidates on need notes, so that stage ends the beginner's view, however it came
 * to be done. It does so once, since the learner may choose the view again.
 * @param {Plan} plan
 */
function handOverTools({ units }) {
  const { stages = [] } = units.find(({ idea }) => idea === "candidates") ?? {};
  const isDone = stages.some(({ stage, done }) => stage === "idea" && done);
  if (!isDone || courseRecord().hasTools) return;
  amendCourse({ hasTools: true });
  choose("simple", false);
}

/**
 * Joins the course of another device to the one here.
 * @param {CourseRecord} other
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether the engine could read it.
 */
export async function mergeCourse(other, signal) {
  const ask = (/** @type {Requests["course"]} */ request) =>
    call("course", { today: today(), ...request }, signal).catch(tolerate("bad-request"));
  // Both sides take in their events first, so that one which they share does not count twice.
  let merge = other.progress;
  for (let at = 0; at < other.events.length; at += MOST_EVENTS) {
    const plan = await ask({ progress: merge, events: other.events.slice(at, at + MOST_EVENTS) });
    if (!plan) return false;
    merge = plan.progress;
  }
  await askPlan(signal);
  const own = courseRecord();
  const merged = await ask({ progress: own.progress, merge });
  if (!merged) return false;
  if (JSON.stringify(courseRecord()) !== JSON.stringify(own)) return mergeCourse(other, signal);
  const { enrolled, way } = own.enrolled ? own : other;
  amendCourse({ progress: merged.progress, enrolled, way });
  handOverTools(merged);
  return true;
}

/**
 * The units of the course, and then those of its tracks.
 * @param {Plan} plan
 */
export function everyUnit({ units, tracks }) {
  return [...units, ...tracks.flatMap((track) => track.units)];
}

/**
 * The unit to go on to from this one, in the course or in its own track.
 * @param {Unit} unit
 * @param {Plan} plan
 */
export function nextAfter(unit, plan) {
  return (plan.tracks.find(({ units }) => units.includes(unit)) ?? plan).next;
}

/**
 * The techniques that hints and verdicts keep to.
 * @param {AbortSignal} signal
 */
export async function knownTechniques(signal) {
  const plan = settings.tailored && isEnrolled() ? await askPlan(signal) : undefined;
  return plan && isTailored() ? plan.known.join() : settings.techniques;
}

/** @param {AbortSignal} signal An easy one or, for a newcomer, one that their hints can finish. */
export async function firstPuzzle(signal) {
  const puzzle = await newcomersUnit(signal);
  return puzzle ? call("course", { puzzle }, signal) : call("practice", { level: "easy" }, signal);
}

/**
 * The last unit that hints may use, while that is too early in the course for an easy puzzle.
 * @param {AbortSignal} signal
 */
async function newcomersUnit(signal) {
  const known = (await knownTechniques(signal)).split(",");
  if (!isTailored()) return undefined;
  const singles = (await askPlan(signal)).units.filter(({ chapter }) => chapter === "singles");
  return singles[singles.findIndex(({ technique }) => !known.includes(technique)) - 1]?.technique;
}

/** Whether hints and verdicts keep to the techniques that the learner has met in the course. */
export function isTailored() {
  return settings.tailored && isEnrolled() && !isBeingPlaced(last?.plan);
}
