// An exercise in which the learner makes a technique's move.

import { call } from "../api.js";
import { discuss } from "../table/conversation.js";
import { drawChain } from "../tutor/chain.js";
import { requestAbout } from "../tutor/request.js";
import { touring } from "../tutor/tour.js";
import { isNet } from "../tutor/unfold.js";
import { verdictCard, verdictOn } from "../tutor/verdict.js";
import { say } from "../words.js";
import { Exercise, setUp, stateFor } from "./exercise.js";

/**
 * @param {string} technique
 * @param {AbortSignal} signal
 */
export async function newDrill(technique, signal) {
  return drillOn(await setUp(technique, signal), signal);
}

/**
 * @param {{ position: Position, step: Step }} setting
 * @param {AbortSignal} signal
 * @returns {Promise<DrillState>}
 */
export async function drillOn(setting, signal) {
  const { place, eureka } = setting.step;
  // A kraken has a line of Eureka for each branch. Neither it nor a net can be drawn in one stroke.
  const isChain = eureka !== undefined && !eureka.includes("\n") && !isNet(setting.step);
  return { ...(await stateFor(setting, signal)), kind: "drill", noting: !place, isChain };
}

/** @implements {Sitting} */
export class Drill extends Exercise {
  /**
   * @param {DrillState} state
   * @param {Occasion} occasion
   */
  constructor(state, occasion) {
    super(state, occasion);
    this.state = state;
    this.noting = state.noting;
    const { ending, answer } = state;
    /** @type {Topic | undefined} */
    this.topic = answer && this.judge(answer, this.game.start);
    if (ending) this.topic = this.conclusion = ending === "solved" ? this.topic : this.accepted;
  }

  get isOver() {
    return this.hasEnded;
  }

  /** @type {Topic} */
  idle = (signal) => {
    const { isUnnamed } = this.occasion;
    const draw = { label: say("chain.draw"), run: () => drawChain() };
    const mayDraw = this.state.isChain && !isUnnamed && !this.isTest;
    return (
      this.conclusion?.(signal) ?? {
        title: isUnnamed ? say("drill.find-any") : say("drill.find", { name: this.name }),
        body: [say(this.noting ? "drill.strike" : "drill.place")],
        actions: [...(mayDraw ? [draw] : []), this.reveal()],
        lesson: isUnnamed ? undefined : this.techniques,
      }
    );
  };

  /** The exercise's own step. */
  accepted = touring(async (signal) => {
    const account = await call("hint", { ...(await this.request(signal)), level: 4 }, signal);
    return { account, title: say("drill.shown"), shown: () => this.end("aided", this.accepted) };
  });

  /** @param {Help} help */
  helped({ kind }) {
    if (kind !== "check") this.count("aided");
  }

  /**
   * Any use of the technique counts, not only the one that the exercise was made for.
   * @type {Sitting["judge"]}
   */
  judge(moves) {
    // Where a digit is asked for, notes are the learner's working, and no answer.
    if (!this.noting && moves.every(({ strike }) => strike)) return this.idle;
    this.state.answer = moves;
    /** @type {Topic} */
    const topic = touring(async (signal) => {
      const request = await this.request(signal, this.occasion.accepted);
      const replies = await Promise.all(moves.map((move) => this.ruling(move, request, signal)));
      const [account] = replies;
      // By length and not by reach, since one net is a leap everywhere but in a drill on nets.
      if (
        account &&
        replies.every(({ verdict, length }) => verdict === "follows" && length === 1)
      ) {
        const shown = () => this.end("solved", topic);
        return { ...this.praise(), account, shown };
      }
      if (this.isTest && !this.state.hasSlipped) return this.secondChance();
      const shown = () => {
        this.state.answer = undefined;
        this.count("failed");
      };
      if (replies.some(({ verdict }) => verdict === "wrong")) {
        const card = await verdictCard(this, moves, this.game.start, signal);
        return { ...card, shown };
      }
      const other = this.occasion.isUnnamed ? "drill.far" : "drill.other";
      return {
        title: say(other),
        tone: "doubtful",
        body: [say(`${other}-text`)],
        actions: [this.reveal()],
        shown: () => {
          shown();
          // Left on the board, the move might spoil the pattern.
          this.game.rewind(0);
        },
      };
    });
    return topic;
  }

  /** @returns {Card} It does not say what was wrong, which would help with the next try. */
  secondChance() {
    const shown = () => {
      Object.assign(this.state, { answer: undefined, hasSlipped: true });
      this.game.rewind(0);
    };
    return { title: say("drill.slip"), tone: "doubtful", body: [say("drill.slip-text")], shown };
  }

  /**
   * When named as a reason, a technique may borrow from one that is not allowed here, and one hard
   * use of it is taken before two easy ones.
   * @type {typeof verdictOn}
   */
  ruling = async (move, request, signal) => {
    const reply = await verdictOn(move, request, signal);
    if (reply.verdict === "wrong" || reply.length === 1) return reply;
    return verdictOn(move, { ...request, because: this.techniques }, signal);
  };

  /** @returns {Action} */
  reveal() {
    return { label: say("drill.answer"), run: () => discuss(this.accepted) };
  }

  /** @param {AbortSignal} signal */
  async request(signal, techniques = this.techniques) {
    const { request } = await requestAbout(this, signal, this.game.start);
    return { ...request, techniques };
  }
}
