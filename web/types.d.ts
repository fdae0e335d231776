// The shapes that the page's modules share.

/** All that is written on the board. Each list has a string for each of 81 cells. */
interface Sheet {
  /** As one word, which is empty for a classic puzzle. */
  rules: string;
  givens: string[];
  entries: string[];
  /** The player's own notes, among them those that an entry hides for now. */
  notes: string[];
  /** Corner marks, which the tutor never reads. */
  corner: string[];
  /** Notes that were written against an entry, and so are not hidden by it. */
  kept: string[];
  /** Candidates that the player has ruled out. They count while auto notes are on. */
  struck: string[];
  /** Candidates that the tutor's steps have ruled out. They always count. */
  proved: string[];
  colour: string[];
  /** The colours of candidates, as pairs of a digit and a colour. */
  tints: string[];
  /** A question mark in each cell of a photo's reading that is yet to be looked over. */
  doubts: string[];
  /** Whether the automatic notes are shown in place of the player's own. */
  auto: boolean;
}

type Layer = Exclude<keyof Sheet, "auto" | "rules">;

/** The new contents of the cells that change, by layer and index. */
type Patch = { [layer in Layer]?: Record<number, string> } & { auto?: boolean; rules?: string };

/** The size of a grid, and the rules that it has besides the classic ones. */
interface Kind {
  size: number;
  killer: boolean;
  jigsaw: boolean;
  diagonal: boolean;
  windoku: boolean;
}

/** A sheet as it is shown. */
interface View {
  rules: string;
  givens: string;
  grid: string;
  auto: boolean;
  /** Whether a digit that is not in a cell's notes has been ruled out. */
  isComplete: boolean;
  notes: string[];
  corner: string[];
  /** What the tutor has ruled out, where no auto notes show that. */
  crossed: string[];
  /** What the placed digits allow. */
  candidates: string[];
  conflicts: CellName[];
  /** What could still fill each cage. */
  combinations: Contents["combinations"];
  /** The cells that have lost all their notes. */
  emptied: number[];
  /** The notes that the engine is to reason from. */
  ruling: string[];
  /** What is known to be false, whatever the player's own notes mean. */
  ruledOut: string[];
  /** The candidates that a Sukaku gives. */
  marks?: string[];
}

interface Writing {
  /** `accept` writes in what the tutor has offered. */
  kind: "write" | "accept" | "undo" | "redo";
  /** Such as `r4c5=7`, `r4c5-7` and `r4c5=0`. */
  moves?: string[];
}

interface Help {
  kind: "hint" | "check" | "why" | "walk";
  level?: number;
  technique?: string;
  cell?: CellName;
  /** Whether it showed the grid that the whole solution ends in. */
  outcome?: boolean;
}

/** How a game was first finished by the learner's own hand. */
interface Win {
  seconds: number;
  unaided: boolean;
}

interface Particulars {
  level: string;
  seconds: number;
  /** Whether the board is full and right, as it now stands. */
  solved: boolean;
  win: Win;
  /** Whether it is being set up: the rules and givens are being entered or corrected. */
  editing: boolean;
  /** While it is being set up from a photo: the straightened picture, as a `data:` URL. */
  photo: string;
  /** Whether the candidates that the game was opened with are part of its puzzle. */
  sukaku: boolean;
  /** The technique of the unit that it ends. */
  unit: string;
  /** Whether it is a puzzle of the day. */
  daily: boolean;
  /** Whether the course has been told how it went. */
  counted: boolean;
}

/** A game as it is stored. */
interface SavedGame extends Partial<Particulars> {
  id: string;
  opened: number;
  start: Patch;
  /** The undo history, of which the first `at` are in force. */
  edits: Patch[];
  at: number;
  /** All that has happened, in order. Undo adds to it, and nothing takes from it. */
  log: ((Writing | Help) & { time: number })[];
}

/** Whichever of these comes first decides a try at an exercise. */
type Outcome = "solved" | "failed" | "aided" | "skipped";

interface Tally {
  read: boolean;
  tried: number;
  solved: number;
  tries: { time: number; outcome: Outcome }[];
}

interface Progress {
  techniques: Record<string, Partial<Tally>>;
  course?: Partial<CourseRecord>;
  /** The dates on which something was finished. */
  days?: string[];
}

interface CourseRecord {
  /** Whether the learner has begun a unit or placement. */
  enrolled?: boolean;
  /** Which of the two they last worked on. */
  way?: "units" | "placement";
  /** As the engine last gave it. The page never looks inside. */
  progress?: Plan["progress"];
  /** What has happened since. */
  events: NonNullable<Requests["course"]["events"]>;
  /** Whether the stage on candidates has ended the beginner's view on this device. */
  hasTools?: boolean;
  /** A record that the engine refused. */
  unreadable?: object;
}

type Exercise = import("./exercises/exercise.js").Exercise;

/** All that there is to an exercise, so that it can be taken up again after a reload. */
interface ExerciseState {
  technique: string;
  game: SavedGame;
  /** What it counted as. */
  outcome?: Outcome;
  /** How it ended, which may be better. */
  ending?: Outcome;
}

interface DrillState extends ExerciseState {
  kind: "drill";
  /** Whether the step rules candidates out. */
  noting: boolean;
  /** Whether the step is a chain, which the learner may draw. */
  isChain?: boolean;
  /** The moves that solved it, or that are yet to be judged. */
  answer?: Move[];
  /** Whether a wrong answer has been let pass as a slip of the finger. */
  hasSlipped?: boolean;
}

interface SpottingState extends ExerciseState {
  kind: "spotting";
  position: Position;
  found: CellName[];
  missed: CellName[];
}

/** Why an exercise is set: as a drill, in a unit, in placement or practice, or from a review. */
interface Occasion {
  heading(exercise: Exercise): { title: string; note?: Node };
  record(outcome: Outcome, technique: string): void;
  /** The ways on from it. */
  actions(exercise: Exercise): Action[];
  /** The techniques that a right answer may use, if not just its own. */
  accepted?: string;
  /** Whether its technique is kept back until it is over. */
  isUnnamed?: boolean;
  /** Whether so much hangs on it that it offers no help, and forgives one slip. */
  isTest?: boolean;
}

/** The position and step that a lesson is built on, and its technique in a sentence. */
interface Example {
  position: Position;
  step: Step;
  summary: string;
}

/** One card of a lesson. Without a task, the learner goes on when they like. */
interface Beat {
  words: (Words | undefined)[];
  scene: Scene;
  task?: Words;
  /** The task is to touch all of these cells. */
  touch?: CellName[];
  /** Each cell's share of these marks appears as it is touched. */
  reveals?: Highlights;
  /** The task is to make any one of these moves. */
  moves?: Move[];
  /** Whether the task's cells are marked from the start, and not only after a miss. */
  isMarked?: boolean;
}

interface Script {
  /** Of the technique or idea. */
  id: string;
  name: string;
  beats: Beat[];
}

/** What a hint is to be about, if not the simplest step that the learner knows. */
interface Aim {
  cell?: CellName;
  /** Whether it may use techniques that the learner has yet to meet. */
  isFree?: boolean;
  /** Which of several steps it is about, if they are being taken one at a time. */
  step?: number;
}

/** An entry, or the striking of a note. */
interface Move extends Candidate {
  strike: boolean;
}

interface Action {
  label: string;
  run: () => unknown;
  primary?: boolean;
  disabled?: boolean;
}

/** What the engine is to draw: a position, after some steps, with marks. */
interface Scene {
  position: Position;
  after?: Change[];
  highlights?: Highlights;
  /** With `line`, the step is drawn only as far as that. */
  reasoning?: Line[];
  line?: number;
  technique?: string;
  /** Whether to draw every candidate. If not, the player's own notes stay on show. */
  candidates?: boolean;
}

/** The page's own, or the engine's with the places of the names in them. */
type Words = string | Sentence;

/** What the tutor says, and what the board shows meanwhile. */
interface Card {
  title: string;
  /** A few words beside the title. */
  note?: string;
  tone?: "good" | "doubtful" | "bad";
  /** What comes before the title. */
  intro?: Words;
  /** Words become paragraphs. */
  body: (Words | HTMLElement | undefined)[];
  /** What the learner is asked to do. */
  task?: Words;
  /** What follows, and is not read out unasked. */
  details?: Node[];
  actions?: Action[];
  /** The technique whose lesson is offered. */
  lesson?: string;
  scene?: Scene;
  /** What it is a hint about. */
  aim?: Aim;
  /** Cells to point out as mistaken. */
  flagged?: CellName[];
  /** Cells that are waiting to be touched. */
  marked?: CellName[];
  /** Whether later steps are still being sought. */
  awaitsSteps?: boolean;
  stepper?: {
    titles: string[];
    at: number;
    go: (index: number) => void;
    step: (by: number) => void;
  };
  /**
   * A remark, the default, leaves the keypad in place. An answer may take its room on a small
   * screen. While reading, the board is not the player's and cannot be written on.
   */
  mode?: "answer" | "reading";
  /** Whether a remark, too, has a button that closes it. */
  isClosable?: boolean;
  /** Takes the digits that are pressed, with the chosen cells, so that they are not written. */
  take?: (cells: CellName[], digit: number) => unknown;
  /** Called when the card first appears, so never if a request for it has failed. */
  shown?: () => void;
}

/** Makes a card. It is called again when the language changes. */
type Topic = (signal: AbortSignal) => Card | Promise<Card>;

/** A game on the table, and what the tutor makes of it: the learner's own puzzle, or a drill. */
interface Sitting {
  game: import("./game/game.js").Game;
  heading(): { title: string; note?: Node };
  /** What to say when nothing has been asked. */
  idle: Topic;
  /** What to say of the player's moves. */
  judge(moves: Move[], before: Sheet): Topic;
  /** What to say once the tutor's steps have been written in. */
  accepted?: Topic;
  helped?(help: Help): void;
  /** Called when a cell is touched, or Enter is pressed in it. */
  pick?(cell: CellName): unknown;
  /** Offered on every card. */
  actions?(): Action[];
  /** The only ones to hint at. */
  techniques?: string;
  /** Whether digits go in as notes at first. */
  noting?: boolean;
  /** Whether there is nothing more to write or ask. */
  isOver?: boolean;
  /** Whether it is a test, in which the tutor takes no questions. */
  isTest?: boolean;
  /** Whether it is a lesson, in which only the board and the digits are to be touched. */
  isGuided?: boolean;
  /** Whether it is an exercise that a link may be made to. */
  isShareable?: boolean;
  /** What the card last showed. */
  topic?: Topic;
  /** The last hint, and the position that it was about. */
  hint?: { about: string; aim: Aim; level: number; steps: Change[] };
  /** The place in the solution, and the position that it starts from. */
  walk?: { about: string; at: number };
}

/** What an address such as `#learn/x-wing` shows. */
interface AppScreen {
  /** The address of the tab that it belongs under. */
  tab: string;
  /** The contents of a page, or a sitting for the table. It is called again to refresh them. */
  show(argument: string, signal: AbortSignal): Promise<Node[] | Sitting> | Node[];
}
