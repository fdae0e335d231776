// The one question of a first visit, and where every later visit begins.

import { make } from "../dom.js";
import { enrol, isEnrolled } from "../game/course.js";
import { gamesAtHand } from "../game/library.js";
import { amendCourse } from "../game/progress.js";
import { go } from "../router.js";
import { choose } from "../settings.js";
import { names, save } from "../storage.js";
import { say } from "../words.js";
import { askForPuzzle } from "./chooser.js";

const ANSWERS = {
  new() {
    enrol("units");
    // Whoever has read about candidates already would otherwise never be handed the notes.
    amendCourse({ hasTools: false });
    choose("simple", true);
    return go("#unit/");
  },
  returning: () => go("#home"),
  stuck: askForPuzzle,
};

/** @type {AppScreen} */
export const welcomeScreen = {
  tab: "#home",
  show() {
    const choices = Object.entries(ANSWERS).map(([answer, proceed]) => {
      const onclick = () => {
        save("welcome", { answer });
        proceed();
      };
      const [title, text] = [say(`welcome.${answer}`), say(`welcome.${answer}-text`)];
      return make("button", { onclick }, make("b", {}, title), make("span", {}, text));
    });
    const heading = [
      make("img", { src: "icon.svg", alt: "" }),
      make("h1", {}, say("welcome.title")),
      make("p", {}, say("welcome.question")),
    ];
    return [make("div", { id: "welcome" }, ...heading, ...choices)];
  },
};

/** Where a visit begins if its address does not say. */
export function openingAddress() {
  if (isEnrolled() || gamesAtHand()[0]?.solved) return "#home";
  if (names("game").length) return "#play";
  return names("welcome").length || names("progress").length ? "#home" : "#welcome";
}
