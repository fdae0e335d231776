// A game looked back on, move by move. `#review/ID/N` tries again what move N passed over.

import { Refusal, call, remembered } from "../api.js";
import { drillOn } from "../exercises/drill.js";
import { Series } from "../exercises/series.js";
import { knownTechniques } from "../game/course.js";
import { Game, newGame } from "../game/game.js";
import { indexOf } from "../game/grid.js";
import { fetchGame } from "../game/library.js";
import { reviewOf } from "../game/review.js";
import { bare, newSheet, readMove } from "../game/sheet.js";
import { look } from "../game/view.js";
import { go } from "../router.js";
import { settings } from "../settings.js";
import { discuss } from "../table/conversation.js";
import { select } from "../table/state.js";
import { stepper, touring } from "../tutor/tour.js";
import { judgementOf } from "../tutor/verdict.js";
import { say } from "../words.js";

/** @typedef {Awaited<ReturnType<typeof reviewOf>>} Reviewed */
/** @typedef {Reviewed["moves"][number]} Turn */

const retries = new Series(occasionOf);
/** @type {Review | undefined} */
let inHand;

/** @type {AppScreen} */
export const reviewScreen = {
  tab: "#games",
  async show(argument, signal) {
    const [id = "", number] = argument.split("/");
    const saved = await fetchGame(id);
    if (!saved) throw new Refusal("not-found", say("review.unknown"));
    const isSame = inHand?.played.id === id && inHand.played.log.length === saved.log.length;
    const review = inHand && isSame ? inHand : new Review(saved);
    const missed = missedAt(Number(number), await review.reviewed(signal));
    inHand = review;
    if (!missed) return review;
    return retries.current("", signal, async () => {
      const { technique, position, number } = missed;
      const { available } = await call("steps", { input: position, techniques: technique }, signal);
      const [step] = /** @type {[Step]} */ (available);
      return [await drillOn({ position, step }, signal), { id, technique, number }];
    });
  },
};

/**
 * The position in which a move passed over a step, if that step can be made there.
 * @param {number} number
 * @param {Reviewed} review
 */
function missedAt(number, { retries, moves }) {
  const { easier, position } = moves[number - 1] ?? {};
  const atOnce = easier?.length === 1 && position && { ...easier, position, number };
  return retries.find((one) => one.number === number) ?? (atOnce || undefined);
}

/**
 * @param {{ id: string, technique: string, number: number }} retry The game, and what was missed.
 * @returns {Occasion}
 */
function occasionOf({ id, technique, number }) {
  return {
    heading: () => ({ title: say("review.retry-title", { number }) }),
    // The review has shown the answer, so finding it again says nothing of what is known.
    record() {},
    actions: (exercise) => [
      { ...retries.next(exercise, () => go(`#review/${id}`)), label: say("review.back") },
    ],
    accepted: `basic,${technique}`,
  };
}

/** @param {Turn} turn */
function isNotable({ verdict, reach, easier, beyond, hinted }) {
  const isUnproved = (verdict === "not-deducible" || reach === "leap") && !beyond && !hinted;
  return verdict === "wrong" || isUnproved || Boolean(easier);
}

/**
 * The digits on the board once a move has been made.
 * @param {Turn} turn
 */
function sheetAt({ move, position }) {
  const sheet = newSheet(position);
  const { cell, digit, strike } = readMove(move);
  if (!strike) sheet.entries[indexOf(cell)] = digit ? String(digit) : "";
  return sheet;
}

/** @implements {Sitting} */
class Review {
  isOver = true;

  /** @param {SavedGame} played */
  constructor(played) {
    const game = new Game(played);
    this.played = played;
    this.ending = { ...bare(game.sheet), entries: game.sheet.entries };
    this.game = new Game(newGame(this.ending));
    this.reviewed = remembered((signal) => reviewOf(game, signal));
    this.idle = this.at(0);
  }

  heading() {
    return { title: say("review.title") };
  }

  judge() {
    return this.idle;
  }

  /**
   * @param {number} number Of a move, or 0 for the summary.
   * @returns {Topic}
   */
  at(number) {
    return async (signal) => {
      const review = await this.reviewed(signal);
      const { moves } = review;
      const turn = moves[number - 1];
      const titles = [say("review.summary"), ...moves.map((one) => `${one.number}. ${one.text}`)];
      const { actions = [], ...card } = turn ? this.turnCard(turn, review) : this.summary(review);
      const notable = moves.slice(number).find(isNotable);
      if (notable) {
        const label = say(number ? "review.next-miss" : "review.first-miss");
        actions.splice(number ? actions.length : 0, 0, this.jump(label, notable.number));
      }
      const game = new Game(newGame(turn ? sheetAt(turn) : this.ending));
      await look(game, game.sheet, signal);
      const shown = () => {
        this.game = game;
        select(turn ? [indexOf(readMove(turn.move).cell)] : []);
      };
      return {
        ...card,
        actions,
        shown,
        stepper: stepper(titles, number, (index) => this.at(index)),
      };
    };
  }

  /**
   * @param {Reviewed} review
   * @returns {Card}
   */
  summary(review) {
    return {
      title: say("review.summary"),
      body: [review],
      actions: review.retries.map(({ number }) =>
        this.retry(say("review.retry-move", { number }), number),
      ),
    };
  }

  /**
   * @param {Turn} turn
   * @param {Reviewed} review
   * @returns {Card}
   */
  turnCard(turn, review) {
    const { number, verdict, hinted, position } = turn;
    const { cell, digit, strike } = readMove(turn.move);
    /** @type {Highlights} */
    const highlights = { candidates: [{ cell, digit, role: "eliminate" }] };
    const isHelped = hinted && verdict !== "wrong";
    const { title, tone } = isHelped
      ? { title: say("review.aided"), tone: undefined }
      : judgementOf(turn);
    const why = { label: say("review.why"), run: () => discuss(this.reasons(turn)) };
    return {
      title: say("review.move", { number }),
      note: title,
      tone,
      body: [turn],
      actions: [
        ...(missedAt(number, review) ? [this.retry(say("retry"), number)] : []),
        ...(verdict === "erased" ? [] : [why]),
      ],
      flagged: verdict === "wrong" ? [cell] : [],
      scene: strike && position ? { position, highlights, candidates: true } : undefined,
    };
  }

  /** @param {Turn} turn */
  reasons({ move, number, position }) {
    return touring(async (signal) => {
      const input = /** @type {Position} */ (position);
      const ask = (/** @type {string} */ techniques) =>
        call("check", { input, techniques, move }, signal);
      let account = await ask(await knownTechniques(signal));
      // Whoever asks why is owed the reason, even if it is new to them.
      if (account.beyond || (account.verdict === "wrong" && account.learn))
        account = await ask(settings.techniques);
      const [judgement, actions] = [judgementOf(account), [this.jump(say("review.back"), number)]];
      const flagged = account.verdict === "wrong" ? [readMove(move).cell] : [];
      return account.steps?.length
        ? { ...judgement, account, intro: account, mistake: flagged[0], actions: () => actions }
        : {
            ...judgement,
            body: [account],
            actions,
            lesson: account.learn,
            flagged,
          };
    });
  }

  /** @type {(label: string, number: number) => Action} */
  jump = (label, number) => ({ label, run: () => discuss(this.at(number)) });

  /** @type {(label: string, number: number) => Action} */
  retry = (label, number) => ({ label, run: () => go(`#review/${this.played.id}/${number}`) });
}
