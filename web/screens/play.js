// The learner's own game on the table.

import { byId } from "../dom.js";
import { firstPuzzle, isEnrolled } from "../game/course.js";
import { firstPen, kindOf, setKind } from "../game/draft.js";
import { hasRules, newGame, sheetOf } from "../game/game.js";
import { KeptGame, addGame, fetchGame, gamesAtHand, listGames } from "../game/library.js";
import { onGamesChanged, shelveOlderGames } from "../game/library.js";
import { examine, rate } from "../game/puzzle.js";
import { endSetup } from "../game/setup.js";
import { gridOf, newSheet, puzzleKey } from "../game/sheet.js";
import { look } from "../game/view.js";
import { Lane } from "../lane.js";
import { go, route } from "../router.js";
import { settings } from "../settings.js";
import { tabValue } from "../storage.js";
import { discuss, rest } from "../table/conversation.js";
import { onUpdate, table, update } from "../table/state.js";
import { check } from "../tutor/check.js";
import { openCells } from "../tutor/hint.js";
import { verdictCard } from "../tutor/verdict.js";
import { walk } from "../tutor/walk.js";
import { say, sayOf } from "../words.js";
import { askToPersist } from "./device.js";
import { draftCard, flawCard } from "./editor.js";
import { finish } from "./finish.js";
import { kindName, rulesText } from "./kind.js";
import { Proofreading } from "./photo.js";
import { startOver } from "./restart.js";

/** After so many moves a game is worth asking the browser to keep. */
const WORTH_KEEPING = 10;

const submitting = new Lane();
const currentId = tabValue("current");
/** @type {OwnGame | undefined} */
let own;
let rating = new AbortController();

/** @type {AppScreen} */
export const playScreen = {
  tab: "#play",
  async show(_, signal) {
    const sitting = own?.game.isAtHand ? own : take(await latestGame(signal));
    sitting.catchUp();
    if (!isProofread(sitting.game.saved)) return sitting;
    sitting.proofreading ??= new Proofreading(sitting.game, () => {
      sitting.rate();
      return go("#play");
    });
    return sitting.proofreading.nodes();
  },
};

/** @param {SavedGame} saved A photo with other rules is corrected in the editor instead. */
function isProofread(saved) {
  return Boolean(saved.photo) && !hasRules(saved);
}

/** @param {AbortSignal} signal */
async function latestGame(signal) {
  const saved = (await fetchGame(currentId.get())) ?? (await listGames(1))[0];
  signal.throwIfAborted();
  return saved ?? gameOn(newSheet(await firstPuzzle(signal)));
}

/**
 * Starts a new game. The one on the table stays in the list.
 * @param {Sheet} sheet
 * @param {Partial<Particulars>} [particulars]
 */
export function playSheet(sheet, particulars) {
  takeSheet(sheet, particulars);
  return go("#play");
}

/**
 * The same, for the next time that the screen is shown.
 * @param {Sheet} sheet
 * @param {Partial<Particulars>} [particulars]
 */
export function takeSheet(sheet, particulars) {
  take(gameOn(sheet, particulars));
  shelveOlderGames();
}

/** @param {SavedGame} saved */
export function resume(saved) {
  take(saved);
  return go("#play");
}

/**
 * A new game, unless the same one is waiting untouched.
 * @param {Sheet} sheet
 * @param {Partial<Particulars>} [particulars]
 */
function gameOn(sheet, particulars) {
  const fresh = { ...newGame(sheet), ...particulars };
  const essence = (/** @type {SavedGame} */ { start, edits, editing, photo }) =>
    JSON.stringify([start, edits, Boolean(editing), photo]);
  return gamesAtHand().find((saved) => essence(saved) === essence(fresh)) ?? fresh;
}

/** @param {SavedGame} saved */
function take(saved) {
  addGame(saved);
  currentId.set(saved.id);
  if (own?.game.saved.id === saved.id) return own;
  own = new OwnGame(new KeptGame(saved));
  own.game.catchUp();
  if (!saved.level && !saved.editing) own.rate();
  return own;
}

/** @implements {Sitting} */
class OwnGame {
  /** @type {Topic | undefined} */
  topic;
  /** @type {Proofreading | undefined} */
  proofreading;

  /** @param {KeptGame} game */
  constructor(game) {
    this.game = game;
  }

  heading() {
    return { title: titleOf(this.game.saved) };
  }

  /** Takes in what another tab or an import has played, and says whether the board changed. */
  catchUp() {
    const state = () => JSON.stringify([this.game.sheet, this.game.saved.editing]);
    const before = state();
    this.game.catchUp();
    if (state() === before) return false;
    this.topic = undefined;
    return true;
  }

  rate() {
    rating.abort();
    rating = new AbortController();
    rate(this.game, rating.signal).then(() => update());
  }

  /** @type {(signal: AbortSignal) => Promise<Card>} */
  idle = async (signal) => {
    const { game } = this;
    if (game.saved.editing) {
      const actions = [{ label: say("draft.done"), run: () => this.submit(), primary: true }];
      return { ...(await draftCard(game.sheet, signal)), actions };
    }
    const finding = await examine(game, signal);
    const { status } = finding;
    if (!gridOf(game.sheet).includes(".") && status !== "conflict") return this.ending(signal);
    if (status !== "solved") return this.flaw(finding);
    const isFresh = game.saved.at === 0;
    const legend = isFresh && !settings.simple ? sayOf(`idle.${settings.notation}`, "r4c7") : "";
    const course = { label: say("idle.course"), run: () => go("#welcome") };
    /** @type {Action[]} */
    const actions = [{ label: say("hint.open"), run: openCells }];
    // Whoever brings a game in progress is stuck, and a mistake is the likeliest cause.
    if (isFresh && game.start.entries.some(Boolean)) {
      actions.unshift({ label: say("idle.check"), run: check });
    } else if (isFresh && !isEnrolled()) actions.push(course);
    const rules = isFresh ? rulesText(kindOf(game.sheet)) : "";
    return {
      title: say("idle.title"),
      body: rules ? [rules] : [say("idle.text"), legend],
      actions,
    };
  };

  /** @type {Sitting["judge"]} */
  judge(moves, before) {
    return async (signal) => {
      const { status } = await examine(this.game, signal);
      const hasSolution = status === "solved" || status === "multiple-solutions";
      const isJudged = settings.judge && hasSolution && gridOf(this.game.sheet).includes(".");
      return isJudged ? verdictCard(this, moves, before, signal) : this.idle(signal);
    };
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Card>}
   */
  async ending(signal) {
    const { game } = this;
    if ((await look(game, game.sheet, signal)).conflicts.length) {
      const actions = [{ label: say("full.check"), run: check, primary: true }];
      const body = [say(game.sheet.rules ? "full.rules" : "full.text")];
      return { title: say("full.title"), tone: "bad", body, actions };
    }
    signal.throwIfAborted();
    return finish(game);
  }

  /**
   * @param {import("../game/puzzle.js").Finding} finding
   * @returns {Card}
   */
  flaw(finding) {
    const { status, unstated } = finding;
    const correct = { label: correctLabel(this.game.sheet), run: () => this.edit() };
    const why = status === "conflict" ? [] : [{ label: say("verdict.why"), run: walk }];
    const actions = unstated
      ? [{ label: say("flaw.adopt"), run: () => this.addRule(unstated), primary: true }, correct]
      : [{ ...correct, primary: true }, ...why];
    return { ...flawCard(this.game.sheet, finding), actions };
  }

  /** @param {"diagonal" | "windoku"} rule */
  addRule(rule) {
    this.game.amend({ editing: true });
    this.game.write((sheet) => setKind(sheet, { ...kindOf(sheet), [rule]: true }));
    this.begin();
  }

  /** Lets the rules and givens be written. */
  edit() {
    this.game.amend({ editing: true, level: undefined });
    update({ pen: firstPen(this.game.sheet), held: "", selection: table.selection.slice(-1) });
    rest();
  }

  /** Other rules are easily mistyped, so their faults are shown while the pens are still in hand. */
  submit() {
    const { game } = this;
    if (!hasRules(game.saved)) return this.begin();
    return submitting.run(async (signal) => {
      const key = puzzleKey(game.sheet);
      const finding = await examine(game, signal);
      if (key !== puzzleKey(game.sheet) || !game.saved.editing) return;
      if (finding.status === "solved") return this.begin();
      const anyway = { label: say("draft.anyway"), run: () => this.begin() };
      const actions = finding.objection ? [] : [anyway];
      return discuss(() => ({ ...flawCard(game.sheet, finding), actions }));
    });
  }

  begin() {
    endSetup(this.game);
    this.rate();
    update({ pen: "entry", held: "", selection: [] });
    rest();
  }
}

/** @param {SavedGame} saved */
export function titleOf(saved) {
  const { level, editing, photo, daily } = saved;
  if (photo) return say("play.photo");
  if (editing) return say("play.draft");
  const kind = kindName(kindOf(sheetOf(saved)));
  if (!level) return say(kind ? "play.unrated" : "play.title", { kind });
  const key = kind ? "play.kind" : daily ? "play.daily" : "play.rated";
  return say(key, { kind, level: say(`level.${level}`) });
}

/** @param {Sheet} sheet */
function correctLabel({ rules }) {
  return say(rules ? "correct.rules" : "correct");
}

export function connectPlay() {
  byId("correct").onclick = () => own?.edit();
  byId("restart").onclick = startOver;
  onUpdate(() => {
    byId("extras").classList.toggle("own", table.sitting === own && !own.game.saved.editing);
    if (!own) return;
    byId("correct").textContent = correctLabel(own.game.sheet);
    currentId.set(own.game.saved.id);
    if (own.game.saved.log.length >= WORTH_KEEPING) askToPersist();
  });
  onGamesChanged(() => {
    if (!own) return;
    const { photo } = own.game.saved;
    if (!own.catchUp()) return update();
    if (isProofread(own.game.saved)) own.proofreading?.draw();
    else if (photo && document.getElementById("proofreading")) route();
    else if (table.sitting === own) rest();
  });
}
