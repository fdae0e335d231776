// The list of games: to resume, delete, export and import.

import { button, make } from "../dom.js";
import { backup, restore } from "../game/backup.js";
import { Game, lastPlayed, sheetOf } from "../game/game.js";
import { addGame, deleteGame, listGames, onGamesChanged } from "../game/library.js";
import { today } from "../game/progress.js";
import { movesOf } from "../game/review.js";
import { gridOf } from "../game/sheet.js";
import { winOf } from "../game/win.js";
import { Lane } from "../lane.js";
import { dismiss, notify } from "../notices.js";
import { go, isReturn, route } from "../router.js";
import { settings } from "../settings.js";
import { clockFace } from "../table/clock.js";
import { say } from "../words.js";
import { openChooser } from "./chooser.js";
import { devicePanel } from "./device.js";
import { resume, titleOf } from "./play.js";
import { thumbnail } from "./thumbnail.js";

/** The list grows by so many games at a time. */
const BATCH = 20;
let listed = BATCH;
const filing = new Lane();

/** @type {AppScreen} */
export const gamesScreen = {
  tab: "#games",
  async show() {
    if (!isReturn()) listed = BATCH;
    const games = await listGames(listed + 1);
    const older = button({ label: say("games.older"), run: listMore });
    const picker = make("input", { id: "backup", type: "file", accept: ".json", hidden: true });
    picker.onchange = () => filing.run(() => picker.files?.[0]?.text().then(importGames));
    const actions = [
      { label: say("new"), run: openChooser, primary: true },
      { label: say("games.export"), run: () => filing.run(exportGames) },
      { label: say("games.import"), run: () => picker.click() },
    ];
    return [
      make("h1", {}, say("games.title")),
      make("p", { className: "aside" }, say(games.length ? "games.text" : "games.none")),
      make("div", { className: "row" }, ...actions.map(button), picker),
      make("ul", { className: "tiles games" }, ...games.slice(0, listed).map(entry)),
      ...(games.length > listed ? [make("p", {}, older)] : []),
      devicePanel(),
    ];
  },
};

onGamesChanged(() => location.hash === "#games" && route());

function listMore() {
  listed += BATCH;
  return route();
}

/** @param {SavedGame} saved */
function entry(saved) {
  const sheet = sheetOf(saved);
  const count = [...gridOf(sheet)].filter((symbol) => symbol === ".").length;
  const isWon = saved.solved && winOf(saved);
  const outcome = say(isWon ? "solved.title" : "games.not-counted");
  const state = saved.solved ? outcome : say("games.left", { count });
  const time = settings.timer && saved.seconds ? ` · ${clockFace(saved.seconds)}` : "";
  const date = new Date(lastPlayed(saved)).toLocaleString(settings.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const actions = [
    { label: say(saved.solved ? "chooser.open" : "games.resume"), run: () => resume(saved) },
    ...(movesOf(new Game(saved)).length
      ? [{ label: say("review.title"), run: () => go(`#review/${saved.id}`) }]
      : []),
    { label: say("games.delete"), run: () => filing.run(() => discard(saved)) },
  ];
  const words = [
    make("h2", {}, titleOf(saved)),
    make("p", { className: isWon ? "won" : "" }, state + time),
    make("p", { className: "aside" }, date),
    make("div", { className: "row" }, ...actions.map(button)),
  ];
  return make("li", {}, thumbnail(sheet), make("div", {}, ...words));
}

/** @param {SavedGame} saved */
async function discard(saved) {
  await deleteGame(saved.id);
  const run = () => {
    addGame(saved);
    dismiss("page");
    route();
  };
  dismiss("page");
  notify("page", say("games.deleted"), { actions: [{ label: say("undo"), run }] });
  route();
}

async function exportGames() {
  const href = URL.createObjectURL(new Blob([await backup()], { type: "application/json" }));
  const download = `whydoku-${today()}.json`;
  make("a", { href, download }).click();
}

/** @param {string} text */
async function importGames(text) {
  const restored = await restore(text);
  const { isCourseRead = true, ...counts } = restored ?? {};
  const outcome = restored?.damaged ? "games.damaged" : "games.imported";
  const words = say(restored ? outcome : "games.not-backup", counts);
  notify("page", isCourseRead ? words : `${words} ${say("games.no-course")}`);
  route();
}
