// The dialog that starts a new game.

import { Refusal, callForEach, messageOf } from "../api.js";
import { button, byId, dialog, field, make, refill } from "../dom.js";
import { practice } from "../exercises/exercise.js";
import { kindOf, setKind } from "../game/draft.js";
import { LEVELS } from "../game/puzzle.js";
import { fromLink } from "../game/share.js";
import { newSheet } from "../game/sheet.js";
import { sheetFrom } from "../game/view.js";
import { isPicture } from "../image.js";
import { isForBoard } from "../keys.js";
import { Lane } from "../lane.js";
import { dismiss, notify } from "../notices.js";
import { go } from "../router.js";
import { table } from "../table/state.js";
import { lessonList } from "../tutor/request.js";
import { say } from "../words.js";
import { kindName, kindPicker, levelsOf, variantOf } from "./kind.js";
import { readPicture } from "./photo.js";
import { playSheet } from "./play.js";
import { thumbnail } from "./thumbnail.js";

const [choosing, listing] = [new Lane(), new Lane()];
/** What to make or to type in. */
let kind = kindOf(newSheet());
/** @type {import("../protocol.js").VariantEntry[]} */
let variants = [];

export function connectChooser() {
  byId("new").onclick = openChooser;
  dialog("chooser").onclose = () => [choosing, listing].forEach((lane) => lane.cancel());
  byId("open-pasted").onclick = () => choose((signal) => read(field("pasted").value, signal));
  byId("open-draft").onclick = () => {
    const sheet = newSheet();
    setKind(sheet, kind);
    start(sheet, { editing: true });
  };
  byId("open-needed").onclick = () =>
    generate({ technique: field("needed").value, variant: variantOf(kind), from_start: true });
  byId("open-file").onclick = () => byId("file").click();
  byId("open-camera").onclick = () => byId("camera").click();
  for (const picker of [field("file"), field("camera")]) {
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (file) openFile(file);
      picker.value = "";
    };
  }
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const file = event.clipboardData?.files[0];
    // A spreadsheet copies its cells both as text and as a picture.
    if (file && (!text || text.includes(file.name))) {
      event.preventDefault();
      return openFile(file);
    }
    if (!text || !isForBoard(event)) return;
    event.preventDefault();
    field("pasted").value = text;
    openChooser();
    byId("open-pasted").focus();
  });
}

export function openChooser() {
  // Whoever is playing a killer most likely wants another.
  takeKind(kindOf(table.sitting.game.sheet));
  byId("kinds").replaceChildren(...kindPicker(kind, takeKind));
  report("");
  dialog("chooser").classList.remove("own-only");
  dialog("chooser").showModal();
  listing.run(
    async (signal) => {
      const syllabus = await lessonList(signal);
      const isNews = !variants.length;
      ({ variants } = syllabus);
      if (isNews && kindName(kind)) takeKind(kind);
      const drillable = syllabus.techniques.filter(({ id }) => id !== "search");
      byId("needed").replaceChildren(...drillable.map(({ id, name }) => new Option(name, id)));
    },
    // What the learner has asked for meanwhile matters more.
    (text) => byId("chooser-status").textContent || report(text),
  );
}

/** @param {Kind} chosen The levels that it does not come in are dimmed, once they are known. */
function takeKind(chosen) {
  kind = chosen;
  const variant = variantOf(kind);
  const levels = levelsOf(kind, variants);
  const offer = (/** @type {(typeof LEVELS)[number]} */ level) =>
    button({
      label: say(`level.${level}`),
      run: () => generate({ level, variant }),
      disabled: !levels.includes(level),
    });
  refill(byId("levels"), LEVELS.map(offer), byId("open-draft"));
}

/** The chooser, for someone who has a puzzle already. */
export function askForPuzzle() {
  openChooser();
  dialog("chooser").classList.add("own-only");
}

/** @param {File} file A picture, or text. */
function openFile(file) {
  if (!dialog("chooser").open) openChooser();
  choose(async (signal) => {
    if (!isPicture(file)) return read(await textOf(file), signal);
    return offer(
      await readPicture(file, signal),
      ({ sheet }) => sheet,
      async ({ sheet, photo }) => start(sheet, { editing: true, photo }),
      signal,
    );
  });
}

/**
 * @param {string} text It is shown at the top of the dialog, wherever that is scrolled to.
 * @param {Action} [action]
 */
function report(text, action) {
  byId("chooser-status").textContent = text;
  byId("chooser-action").replaceChildren(action ? button(action) : "");
  byId("found").replaceChildren();
}

/** @param {(signal: AbortSignal) => Promise<unknown>} work */
function choose(work) {
  report(say("chooser.working"), { label: say("stop"), run: () => choosing.stop() });
  const again = { label: say("retry"), run: () => choose(work) };
  return choosing.run(work, (text, retry) => report(text, retry && again));
}

/**
 * @param {Sheet} sheet
 * @param {Partial<Particulars>} [particulars]
 */
function start(sheet, particulars) {
  close();
  dismiss("reading");
  playSheet(sheet, particulars);
}

function close() {
  dialog("chooser").close();
  field("pasted").value = "";
}

/** @param {Requests["practice"]} options */
function generate(options) {
  choose(async (signal) => {
    const { givens, rules } = await practice(options, signal);
    start(newSheet({ givens, rules }), { level: options.level ?? undefined });
  });
}

/**
 * @param {string} text One puzzle or several, in any form that the engine reads.
 * @param {AbortSignal} signal
 */
async function read(text, signal) {
  // A link holds colours and corner marks too, which the engine's positions do not.
  const [, query, ...more] = text.split("#share/");
  if (query && !more.length && fromLink(query)) {
    close();
    return go(`#share/${query}`);
  }
  const found = await callForEach("convert", { input: text }, signal);
  await offer(
    found,
    newSheet,
    async (position, later) => {
      start(await sheetFrom(position, later));
      if (position.notices) notify("reading", position.notices.map((one) => one.text).join(" "));
    },
    signal,
  );
  const notices = found.flatMap((one) => (one instanceof Refusal ? [] : (one.notices ?? [])));
  if (found.length > 1) byId("found").append(...notices.map((one) => make("p", {}, one.text)));
}

/**
 * Opens the one puzzle that was found, or lets the player choose among several.
 * @template Puzzle
 * @param {(Puzzle | Refusal)[]} found
 * @param {(puzzle: Puzzle) => Sheet} sheetOf
 * @param {(puzzle: Puzzle, signal: AbortSignal) => Promise<void>} open
 * @param {AbortSignal} signal
 */
async function offer(found, sheetOf, open, signal) {
  const [first] = found;
  if (first instanceof Refusal && found.length === 1) throw first;
  if (first && !(first instanceof Refusal) && found.length === 1) return open(first, signal);
  report(say("chooser.several", { count: found.length }));
  const choices = found.map((one, index) => {
    const number = String(index + 1);
    if (one instanceof Refusal) return make("p", {}, `${number}. ${messageOf(one)}`);
    const ariaLabel = say("chooser.number", { number });
    const onclick = () => choose((later) => open(one, later));
    return make("button", { ariaLabel, onclick }, thumbnail(sheetOf(one)), number);
  });
  byId("found").replaceChildren(...choices);
  dialog("chooser").scrollTo(0, 0);
}

/**
 * A file's text. Programs on Windows often write UTF-16, and say so in its first two bytes.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
