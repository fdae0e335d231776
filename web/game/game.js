// A puzzle and the history of what has been written on it.
//
// A game is either being set up or being played. Only a setup writes rules and givens, and only
// play writes moves. Undo never crosses from one into the other.

import { VERSION, VERSION_WITH_RULES } from "../storage.js";
import { union } from "./grid.js";
import { bare, isPatch, movesBetween, newSheet, patchBetween, sheetAfter } from "./sheet.js";

export class Game {
  /** @param {SavedGame} saved */
  constructor(saved) {
    this.saved = saved;
    /** The sheet that play began with. */
    this.start = sheetAfter([saved.start]);
    this.sheet = sheetOf(saved);
  }

  /**
   * The puzzle itself, which play cannot change. In a Sukaku the candidates are part of it.
   * @returns {Sheet}
   */
  get fixed() {
    const sheet = bare(this.sheet);
    return this.saved.sukaku ? { ...sheet, struck: [...this.start.struck], auto: true } : sheet;
  }

  /** @param {SavedGame} saved Takes the place of the game's record. */
  adopt(saved) {
    [this.saved, this.start, this.sheet] = [saved, sheetAfter([saved.start]), sheetOf(saved)];
  }

  /**
   * Every change goes through here.
   * @param {() => void} change Alters `saved`.
   */
  update(change) {
    change();
    this.adopt(this.saved);
  }

  /**
   * Makes one undoable change to a copy of the sheet.
   * @param {(sheet: Sheet) => unknown} change
   * @param {"write" | "accept"} kind Whether it is the player's own, or the tutor's.
   */
  write(change, kind = "write") {
    this.update(() => {
      const { saved } = this;
      const sheet = structuredClone(this.sheet);
      change(sheet);
      if (!saved.editing) restore(sheet, this.fixed);
      const patch = patchBetween(this.sheet, sheet);
      if (!Object.keys(patch).length) return;
      saved.edits = [...saved.edits.slice(0, saved.at), patch];
      this.#goTo(saved.edits.length, kind);
    });
  }

  /** @param {-1 | 1} stride -1 to undo, 1 to redo. */
  canTravel(stride) {
    const { edits, at, editing, photo } = this.saved;
    const patch = edits[stride < 0 ? at - 1 : at];
    if (!patch) return false;
    const isSetup = Boolean(photo || patch.givens) || "rules" in patch;
    // Earlier versions let Undo delete givens in play, so Redo must be able to bring them back.
    return editing ? isSetup : stride > 0 || !isSetup;
  }

  /** @param {-1 | 1} stride */
  travel(stride) {
    this.update(() => {
      if (this.canTravel(stride)) this.#goTo(this.saved.at + stride, stride < 0 ? "undo" : "redo");
    });
  }

  /** @param {number} at So many edits stay in force. */
  rewind(at) {
    this.update(() => at < this.saved.at && this.#goTo(at, "undo"));
  }

  /**
   * The entry that a cell's present one was written over, if any.
   * @param {number} index
   */
  overwritten(index) {
    const { start, edits, at } = this.saved;
    /** @type {string[]} */
    let pile = [];
    for (const { entries } of [start, ...edits.slice(0, at)]) {
      const digit = entries?.[index];
      if (digit === undefined) continue;
      // A digit that comes back has been uncovered, and does not lie on the one that covered it.
      const beneath = pile.includes(digit) ? pile.slice(0, pile.indexOf(digit)) : pile;
      pile = digit ? [...beneath, digit] : [];
    }
    return pile.at(-2) ?? "";
  }

  /** @param {Help} help */
  recordHelp(help) {
    this.update(() => this.saved.log.push({ ...help, time: Date.now() }));
  }

  /** @param {Partial<Particulars>} particulars */
  amend(particulars) {
    this.update(() => Object.assign(this.saved, particulars));
  }

  /**
   * @param {number} at
   * @param {Writing["kind"]} kind
   */
  #goTo(at, kind) {
    Object.assign(this.saved, { at, solved: undefined });
    const moves = this.saved.photo ? [] : movesBetween(this.sheet, sheetOf(this.saved));
    this.saved.log.push({ kind, time: Date.now(), ...(moves.length ? { moves } : {}) });
  }
}

/**
 * Puts back whatever a change has taken from the fixed part of a sheet.
 * @param {Sheet} sheet
 * @param {Sheet} fixed
 */
function restore(sheet, fixed) {
  [sheet.rules, sheet.givens] = [fixed.rules, fixed.givens];
  sheet.entries = sheet.entries.map((digit, index) => fixed.entries[index] || digit);
  sheet.struck = sheet.struck.map((digits, index) => union(digits, fixed.struck[index]));
  sheet.auto ||= fixed.auto;
}

/** @param {SavedGame} saved */
export function sheetOf({ start, edits, at }) {
  return sheetAfter([start, ...edits.slice(0, at)]);
}

/**
 * A game that nobody has written in yet.
 * @param {Sheet} sheet
 * @returns {SavedGame}
 */
export function newGame(sheet) {
  const start = patchBetween(newSheet(), sheet);
  return { id: newId(), opened: Date.now(), start, edits: [], at: 0, log: [] };
}

/** @param {SavedGame} saved Whether any of its sheets is other than classic. */
export function hasRules({ start, edits }) {
  return [start, ...edits].some(({ rules }) => rules);
}

/** @param {SavedGame[]} games The version of a record that holds them. */
export function versionFor(...games) {
  return games.some(hasRules) ? VERSION_WITH_RULES : VERSION;
}

export function newId() {
  // `randomUUID` is missing on plain HTTP away from loopback.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** @param {SavedGame} saved */
export function lastPlayed({ log, opened }) {
  return log.at(-1)?.time ?? opened;
}

/**
 * Whether one copy of a game has all that has happened in another.
 * @param {SavedGame} later
 * @param {SavedGame} earlier
 */
export function continues(later, earlier) {
  return JSON.stringify(later.log.slice(0, earlier.log.length)) === JSON.stringify(earlier.log);
}

/**
 * @param {any} record From storage or a file.
 * @returns {SavedGame | undefined}
 */
export function readGame(record) {
  const { id, opened, start, edits, at, log, seconds = 0, photo = "", win } = record ?? {};
  const isWhole =
    typeof id === "string" &&
    /^[\w-]+$/.test(id) &&
    [opened, seconds, win ? win.seconds : 0].every(Number.isFinite) &&
    typeof photo === "string" &&
    Array.isArray(edits) &&
    [start, ...edits].every(isPatch) &&
    Number.isInteger(at) &&
    at >= 0 &&
    at <= edits.length &&
    Array.isArray(log) &&
    log.every((event) => Number.isFinite(event?.time));
  return isWhole ? record : undefined;
}
