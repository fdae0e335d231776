// What the learner has done about each technique.

import { load, onChangeElsewhere, save } from "../storage.js";

/** So many of a technique's latest tries are kept with their times. */
const MOST_TRIES = 30;

/** Read afresh each time, since another tab may have added to it. */
export function allProgress() {
  return load("progress", readProgress) ?? { techniques: {} };
}

/**
 * @param {any} record From storage or a file.
 * @returns {Progress | undefined}
 */
export function readProgress(record) {
  return record?.techniques instanceof Object ? record : undefined;
}

/**
 * @param {string} technique
 * @returns {Tally}
 */
export function progressIn(technique, { techniques } = allProgress()) {
  const { read, tried, solved, tries, ...rest } = techniques[technique] ?? {};
  return {
    ...rest,
    read: Boolean(read),
    tried: Number(tried) || 0,
    solved: Number(solved) || 0,
    tries: Array.isArray(tries) ? tries.filter((one) => Number.isFinite(one?.time)) : [],
  };
}

/**
 * @param {string} technique
 * @param {Partial<Tally>} change
 */
function record(technique, change) {
  const progress = allProgress();
  progress.techniques[technique] = { ...progressIn(technique, progress), ...change };
  save("progress", progress);
}

/** @param {string} technique */
export function recordLesson(technique) {
  record(technique, { read: true });
}

/**
 * @param {string} technique
 * @param {Outcome} outcome
 */
export function recordTry(technique, outcome) {
  const { tried, solved, tries } = progressIn(technique);
  record(technique, {
    tried: tried + 1,
    solved: solved + Number(outcome === "solved"),
    tries: [...tries, { time: Date.now(), outcome }].slice(-MOST_TRIES),
  });
  recordEvent(technique, outcome === "solved" ? "solved" : "missed");
}

export function today() {
  return dateOf(new Date());
}

/** @param {Date} time The learner's own date at that time, as the engine writes dates. */
export function dateOf(time) {
  const day = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate());
  return new Date(day).toISOString().slice(0, "yyyy-mm-dd".length);
}

/** @param {Progress} progress */
export function daysIn({ days }) {
  const isDay = (/** @type {string} */ day) => !Number.isNaN(Date.parse(`${day}T12:00`));
  return Array.isArray(days) ? days.filter(isDay) : [];
}

/** @param {() => void} listener Called on a new day, and when another tab has made progress. */
export function onPlanOutdated(listener) {
  let day = today();
  const look = () => {
    if (day === today()) return;
    day = today();
    listener();
  };
  // A device that sleeps runs no timers.
  document.addEventListener("visibilitychange", look);
  setInterval(look, 10_000);
  onChangeElsewhere((name) => name === "progress" && listener());
}

/** @returns {CourseRecord} */
export function courseRecord({ course } = allProgress()) {
  const events = Array.isArray(course?.events) ? course.events : [];
  return { ...course, events };
}

/** @param {Partial<CourseRecord>} change */
export function amendCourse(change) {
  save("progress", { ...allProgress(), course: { ...courseRecord(), ...change } });
}

/**
 * Keeps an event until the engine is next asked for a plan.
 * @param {string} technique
 * @param {CourseRecord["events"][number]["event"]} event
 */
export function recordEvent(technique, event) {
  const { events } = courseRecord();
  amendCourse({ events: [...events, { technique, event, date: today() }] });
}

/**
 * Days and the latest tries are joined, and no count falls or takes a try twice. So merging twice
 * changes nothing. The course is left for the engine to merge.
 * @param {Progress} other
 */
export function mergeProgress(other) {
  const days = [...new Set([...daysIn(allProgress()), ...daysIn(other)])].sort();
  save("progress", { ...other, course: undefined, ...allProgress(), days });
  for (const technique of Object.keys(other.techniques)) {
    const [own, theirs] = [progressIn(technique), progressIn(technique, other)];
    const byTime = new Map([...theirs.tries, ...own.tries].map((one) => [one.time, one]));
    const tries = [...byTime.values()].sort((one, next) => one.time - next.time);
    const solved = tries.filter(({ outcome }) => outcome === "solved");
    record(technique, {
      read: own.read || theirs.read,
      tried: Math.max(own.tried, theirs.tried, tries.length),
      solved: Math.max(own.solved, theirs.solved, solved.length),
      tries: tries.slice(-MOST_TRIES),
    });
  }
}
