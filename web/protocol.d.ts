// Generated from the Rust types by `cargo run -p whydoku-tools --bin describe`.

/** Each command's request. */
export interface Requests {
  explain: ExplainRequest;
  solve: SolveRequest;
  hint: HintRequest;
  check: CheckRequest;
  why: WhyRequest;
  review: ReviewRequest;
  steps: StepsRequest;
  rate: RateRequest;
  practice: PracticeRequest;
  print: PrintRequest;
  learn: LearnRequest;
  course: CourseRequest;
  convert: ConvertRequest;
  board: BoardRequest;
  picture: PictureRequest;
  verify: VerifyRequest;
}

/** Each command's JSON reply. */
export interface Replies {
  explain: ExplainReply;
  solve: SolveReply;
  hint: HintReply;
  check: CheckReply | CheckMoveReply | CheckChainReply;
  why: WhyReply;
  review: ReviewReply;
  steps: StepsReply;
  rate: RateReply;
  practice: PracticeReply;
  print: PrintReply;
  learn: SyllabusReply | LessonReply | IdeaLessonReply;
  course: CourseReply | CoursePuzzleReply;
  convert: ConvertReply;
  board: BoardReply;
  picture: PictureReply;
  verify: VerifyReply;
}

/** Work through a puzzle, simplest step first */
export type ExplainRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** In text, list the singles at the end as placements only */
  fold?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | "html" | "svg" | "forum" | null;
  /** In text, draw the board at each step, with the pattern marked */
  grids?: boolean | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /**
   * Which way through the puzzle to take
   * - `simplest`: Always the simplest step there is.
   * - `needed`: The same, without the eliminations that it never uses.
   * - `short`: Few advanced steps, none harder than the simplest path needs.
   */
  path?: "simplest" | "needed" | "short" | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** The step that the format svg draws [default: 1] */
  step?: number | null;
  /** Give only the first N steps of a solution */
  stop_after?: number | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Give each puzzle's solution, or why it has no single one */
export type SolveRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** Give the first solution found, without checking that it is the only one */
  first?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | "grid" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Disclose the next step, a little or a lot */
export type HintRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** Lead to this cell's digit, such as r4c5, instead of the simplest step */
  cell?: string | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** In text, draw the board at each step, with the pattern marked */
  grids?: boolean | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** How much to disclose: 1 where to look, 2 the technique, 3 the pattern, 4 the whole step */
  level?: number | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** List the cells that a single fills, without their digits */
  open?: boolean | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** Where the way on takes several steps: speak of this one, instead of the key step */
  step?: number | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Find mistakes in a position, or judge a move or a chain */
export type CheckRequest = {
  /** The reason for that move, to be judged apart from it: a technique, a family such as scanning or subset, or several of those in order, separated by commas */
  because?: string | Array<string> | null;
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** The cells of the reason's pattern, separated by commas. A forcing chain or net needs them */
  cells?: string | null;
  /** An argument in Eureka notation, to be checked link by link: a chain, a loop or a kraken */
  chain?: string | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** In text, draw the board at each step, with the pattern marked */
  grids?: boolean | null;
  /** The house that the reason works from, such as r4, c5 or b5 */
  house?: string | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** The move to judge: r4c5=7 places a digit, r4c5-7 strikes a candidate */
  move?: string | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Show just the steps that settle one cell */
export type WhyRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** The cell to settle, such as r4c5. It is needed unless each line's options give one */
  cell?: string | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** In text, draw the board at each step, with the pattern marked */
  grids?: boolean | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Replay a game, judge each move, and say what to practise */
export type ReviewRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** The moves in order, separated by spaces: r4c5=7 places, r4c5-7 strikes, r4c5=0 erases. tutor:r4c5=7 was written in by a tutor, and hinted:r4c5=7 followed a hint. They are needed unless each line's options give them */
  moves?: string | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** List every step available in a position */
export type StepsRequest = {
  /** In text, list every step, and not only the easiest. JSON always does */
  all?: boolean | null;
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** Only steps whose pattern has all these cells, such as r1c2,r5c2 */
  cells?: Array<string> | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** In text, draw the board for each step, with the pattern marked */
  grids?: boolean | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Only steps after which singles solve the puzzle */
  stte?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Say how hard each puzzle is */
export type RateRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | "csv" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Make exercises for a technique, or fresh puzzles of a level */
export type PracticeRequest = {
  /** Exercises for each technique of the option techniques in turn, as for a data set */
  balanced?: boolean | null;
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** How many */
  count?: number | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | "html" | "line" | null;
  /** Give the whole puzzle, not just the position that needs the technique */
  from_start?: boolean | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /**
   * How hard a puzzle is, by the hardest technique that it needs.
   * - `beginner`: Scanning boxes is enough.
   * - `easy`: Any single.
   * - `medium`: Pointing, claiming, pairs and triples.
   * - `hard`: Fish, wings, rectangles and other fixed patterns.
   * - `expert`: Finned fish and chains.
   * - `master`: Grouped chains, almost locked sets and fireworks.
   * - `extreme`: Exocets and other large patterns, forcing chains and nets.
   */
  level?: "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** In html, 1, 2, 4 or 6 */
  per_page?: number | null;
  /** The same seed gives the same exercises [default: a new one each time] */
  seed?: number | null;
  /** Leave out so many at the start, to go on with a series that has the same seed */
  skip?: number | null;
  /**
   * How the givens are arranged.
   * - `none`: Anyhow.
   * - `rotational`: The same after a half turn, as in most newspapers.
   * - `mirror`: The same from left to right as from right to left.
   * - `diagonal`: The same on both sides of the main diagonal.
   */
  symmetry?: "none" | "rotational" | "mirror" | "diagonal" | null;
  /** Positions in which this technique is the next step */
  technique?: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | null | (string & {}) | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
  /** In html, the heading of each page */
  title?: string | null;
  /**
   * How hard a puzzle is, by the hardest technique that it needs.
   * - `beginner`: Scanning boxes is enough.
   * - `easy`: Any single.
   * - `medium`: Pointing, claiming, pairs and triples.
   * - `hard`: Fish, wings, rectangles and other fixed patterns.
   * - `expert`: Finned fish and chains.
   * - `master`: Grouped chains, almost locked sets and fireworks.
   * - `extreme`: Exocets and other large patterns, forcing chains and nets.
   */
  up_to?: "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme" | null;
  /** The kind of puzzle: any of 4x4, 6x6, jigsaw, diagonal, windoku and killer, separated by commas */
  variant?: string | Array<string> | null;
};

/** Lay the puzzles out as pages to print */
export type PrintRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "html" | "json" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * What goes at the back
   * - `solutions`: Each solution, small.
   * - `walkthrough`: The key moves with a picture each, the singles as a list, and the solution.
   * - `none`: Nothing.
   */
  key?: "solutions" | "walkthrough" | "none" | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** 1, 2, 4 or 6 [default: as suits the puzzles] */
  per_page?: number | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** Put the easiest first */
  sort?: boolean | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
  /** The heading of each page of puzzles */
  title?: string | null;
};

/** List the lessons, or give the one on a technique or an idea */
export type LearnRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | "markdown" | "html" | "svg" | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** An id, or a name in any of the languages; nothing for the list */
  technique?: string | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Say what a pupil should learn or practise next */
export type CourseRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** What has happened since, in order. On the command line: x-wing=solved,pointing=hinted */
  events?: Array<{
    /** When it happened [default: today] */
    date?: string | null;
    /**
     * Something that a pupil did about a technique.
     * - `read-idea`: Read about the idea that its unit begins with.
     * - `read`: Read its lesson.
     * - `spotted`: Pointed out its pattern.
     * - `solved`: Solved an exercise unaided.
     * - `missed`: Failed or skipped an exercise, or had help with it.
     * - `finished`: Solved its unit's whole puzzle.
     * - `used`: Used it unaided in a game.
     * - `slipped`: Went wrong in a game, where it was the way on.
     * - `hinted`: Needed a hint at it in a game.
     * - `passed`: Solved its question in placement.
     * - `failed`: Did not solve its question in placement.
     */
    event: "read-idea" | "read" | "spotted" | "solved" | "missed" | "finished" | "used" | "slipped" | "hinted" | "passed" | "failed";
    /** A technique's id. */
    technique: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {});
  }> | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** The same pupil's `progress` from another device, to be joined to theirs */
  merge?: {
    /** Each technique that the pupil has met. */
    standings?: Array<{
      /** Until it is learned: each stage, once for each time that it has been done. */
      done: Array<"idea" | "lesson" | "spot" | "drill" | "puzzle">;
      /** Once it is learned: when it comes back. */
      schedule?: {
        /** The first day on which it is asked for. */
        due: string;
        /** The days that it has earned between practices. */
        interval: number;
      } | null;
      /** A technique's id. */
      technique: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {});
    }>;
    /** During placement: the units that it has yet to decide. */
    undecided?: Array<"full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {})>;
  } | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** The `progress` of the last JSON reply [default: a newcomer's] */
  progress?: {
    /** Each technique that the pupil has met. */
    standings?: Array<{
      /** Until it is learned: each stage, once for each time that it has been done. */
      done: Array<"idea" | "lesson" | "spot" | "drill" | "puzzle">;
      /** Once it is learned: when it comes back. */
      schedule?: {
        /** The first day on which it is asked for. */
        due: string;
        /** The days that it has earned between practices. */
        interval: number;
      } | null;
      /** A technique's id. */
      technique: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {});
    }>;
    /** During placement: the units that it has yet to decide. */
    undecided?: Array<"full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {})>;
  } | null;
  /** Instead of a plan, make the whole puzzle that ends this technique's unit */
  puzzle?: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | null | (string & {}) | null;
  /** The same seed gives the same puzzle [default: a new one each time] */
  seed?: number | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
  /** The pupil's date, such as 2026-03-02. It is needed with progress or events */
  today?: string | null;
};

/** Read puzzles in any form and write them in another */
export type ConvertRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "line" | "grid" | "pencil-marks" | "hodoku" | "sudokuwiki" | "fpuzzles" | "solo" | "json" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Give a position's candidates, and the digits that break the rules */
export type BoardRequest = {
  /** Steps to apply first. Only their place and eliminate are read */
  after?: Array<{
    eliminate?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
    place?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
  }> | null;
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** Cells to add up */
  cells?: Array<string> | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "json" | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Draw a position, with any highlights */
export type PictureRequest = {
  /** Steps to apply first. Only their place and eliminate are read */
  after?: Array<{
    eliminate?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
    place?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
  }> | null;
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** Whether to draw the candidates [default: unless the technique needs none] */
  candidates?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The text alternative */
  description?: string | null;
  /** The form of the reply [default: json] */
  format?: "svg" | "json" | null;
  /** The marks: a step's, a hint's, or your own */
  highlights?: {
    /** Single candidates. */
    candidates?: Array<{
      /** Where. */
      cell: string;
      /** Which digit. */
      digit: number;
      /** The number of the line of the step's reasoning that supposes it or makes it true. */
      line?: number | null;
      /**
       * Its part.
       * - `place`: The candidate that is placed, and its cell.
       * - `eliminate`: A candidate that is eliminated.
       * - `pattern`: Part of the pattern, with no finer role.
       * - `blocker`: A placed digit that rules something out.
       * - `base`: A house that must hold the digit within the pattern.
       * - `cover`: A house whose digit the pattern uses up.
       * - `fin`: An exception to the pattern: a fin, or an extra candidate in a deadly pattern.
       * - `pivot`: The cell, or the linking digit, that a pattern turns on.
       * - `on`: True under the step's supposition; or the first colour.
       * - `off`: False under the step's supposition; or the second colour.
       * - `set-a`: The first, third, ... of several sets; or the third colour.
       * - `set-b`: The second, fourth, ... of several sets; or the fourth colour.
       * - `supposition`: What is supposed, in order to be refuted.
       * - `contradiction`: Where the supposition breaks down.
       */
      role: "place" | "eliminate" | "pattern" | "blocker" | "base" | "cover" | "fin" | "pivot" | "on" | "off" | "set-a" | "set-b" | "supposition" | "contradiction" | (string & {});
    }>;
    /** Whole cells. */
    cells?: Array<{
      /** Where. */
      cell: string;
      /**
       * Its part.
       * - `place`: The candidate that is placed, and its cell.
       * - `eliminate`: A candidate that is eliminated.
       * - `pattern`: Part of the pattern, with no finer role.
       * - `blocker`: A placed digit that rules something out.
       * - `base`: A house that must hold the digit within the pattern.
       * - `cover`: A house whose digit the pattern uses up.
       * - `fin`: An exception to the pattern: a fin, or an extra candidate in a deadly pattern.
       * - `pivot`: The cell, or the linking digit, that a pattern turns on.
       * - `on`: True under the step's supposition; or the first colour.
       * - `off`: False under the step's supposition; or the second colour.
       * - `set-a`: The first, third, ... of several sets; or the third colour.
       * - `set-b`: The second, fourth, ... of several sets; or the fourth colour.
       * - `supposition`: What is supposed, in order to be refuted.
       * - `contradiction`: Where the supposition breaks down.
       */
      role: "place" | "eliminate" | "pattern" | "blocker" | "base" | "cover" | "fin" | "pivot" | "on" | "off" | "set-a" | "set-b" | "supposition" | "contradiction" | (string & {});
    }>;
    /** Rows, columns and boxes. */
    houses?: Array<{
      /** Which house. */
      house: string;
      /**
       * Its part.
       * - `place`: The candidate that is placed, and its cell.
       * - `eliminate`: A candidate that is eliminated.
       * - `pattern`: Part of the pattern, with no finer role.
       * - `blocker`: A placed digit that rules something out.
       * - `base`: A house that must hold the digit within the pattern.
       * - `cover`: A house whose digit the pattern uses up.
       * - `fin`: An exception to the pattern: a fin, or an extra candidate in a deadly pattern.
       * - `pivot`: The cell, or the linking digit, that a pattern turns on.
       * - `on`: True under the step's supposition; or the first colour.
       * - `off`: False under the step's supposition; or the second colour.
       * - `set-a`: The first, third, ... of several sets; or the third colour.
       * - `set-b`: The second, fourth, ... of several sets; or the fourth colour.
       * - `supposition`: What is supposed, in order to be refuted.
       * - `contradiction`: Where the supposition breaks down.
       */
      role: "place" | "eliminate" | "pattern" | "blocker" | "base" | "cover" | "fin" | "pivot" | "on" | "off" | "set-a" | "set-b" | "supposition" | "contradiction" | (string & {});
    }>;
    /** The line that a chain or net is drawn as far as, if it is not drawn whole. */
    line?: number | null;
    /** Placed digits, and the houses along which they block. */
    lines?: Array<{
      /** Where the digit is placed. */
      from: string;
      /** Which house. */
      house: string;
    }>;
    /** The arrows of a chain or net. */
    links?: Array<{
      /** The premise. */
      from: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }>;
      /**
       * Strong or weak.
       * - `strong`: If one end is false, the other is true.
       * - `weak`: If one end is true, the other is false.
       */
      kind: "strong" | "weak";
      /** The number of the first line of the step's reasoning that uses it. */
      line?: number | null;
      /** The consequence. */
      to: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }>;
    }>;
  } | null;
  /** In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file */
  image?: string | null;
  /** Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file */
  input?: string | {
    /** The clues. */
    givens: string | Array<unknown>;
    /** The reply repeats it. */
    id?: string | number | null;
    /** The candidates that a pencil-mark puzzle gives to each cell. */
    marks?: Array<unknown> | null;
    /** Options for this position alone, named as in a request. */
    options?: Record<string, unknown> | null;
    /** Rules other than the classic ones. They combine freely. */
    rules?: {
      /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
      box?: Array<number> | null;
      /** The first is named `k1`. */
      constraints?: Array<{
        /** Where. */
        cells: Array<string>;
        /** `cage`, `diagonal` or `extra-region`. */
        kind: string;
        /** What the digits of a cage add up to. */
        sum?: number | null;
      }>;
      /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
      regions?: string | null;
      /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
      size?: number | null;
    } | null;
    /** What a player has written. */
    start?: {
      /** The same. Beside `notes`, they must agree with those. */
      candidates?: Array<unknown> | null;
      /** The givens and the player's entries. */
      grid?: string | Array<unknown> | null;
      /** Tells a player who has no notes yet from one who keeps none. */
      keeps_notes?: boolean | null;
      /** Each cell's notes, such as `169`; empty where the player has made none. */
      notes?: Array<unknown> | null;
      notes_are?: "complete" | "partial" | null;
      /** The candidates that a tutor has ruled out. They are gone, whatever the notes mean. */
      proved?: Array<{
        /** Where. */
        cell: string;
        /** What. */
        digit: number;
      }> | null;
    } | null;
  } | Array<unknown> | null;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** The line of `reasoning` that the argument is drawn as far as */
  line?: number | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** A step's reasoning, to draw one line of it */
  reasoning?: Array<{
    /** The rule that forces the line, or that a contradiction leaves without a candidate. */
    fact?: {
      /** The cells of the pattern. */
      deadly: Array<{
        /** Where. */
        cell: string;
        /** The pair. */
        digits: Array<number>;
      }>;
    } | {
      /** What. */
      digit: number;
      /** Where. */
      house: string;
    } | {
      /** Where. */
      cell: string;
    } | {
      /** How many times each counts. */
      total: Record<string, unknown>;
    } | null;
    /** The numbers of the earlier lines that it uses. */
    from?: Array<number>;
    /**
     * What a line of a chain or net does.
     * - `supposition`: It supposes something.
     * - `consequence`: It follows from earlier lines.
     * - `contradiction`: It shows that a supposition cannot hold.
     */
    kind: "supposition" | "consequence" | "contradiction";
    /** The inner refutation that establishes the line, in lines of this same form. */
    lemma?: Array<unknown>;
    /** All of these are false, as of this line. */
    off?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
    /** At least one of these is true, as of this line. */
    on?: Array<{
      /** Where. */
      cell: string;
      /** What. */
      digit: number;
    }>;
    /** The pattern that the line rests on, such as a naked pair. */
    pattern?: {
      /** The rules that make it up. */
      facts: Array<{
        /** The cells of the pattern. */
        deadly: Array<{
          /** Where. */
          cell: string;
          /** The pair. */
          digits: Array<number>;
        }>;
      } | {
        /** What. */
        digit: number;
        /** Where. */
        house: string;
      } | {
        /** Where. */
        cell: string;
      } | {
        /** How many times each counts. */
        total: Record<string, unknown>;
      }>;
      /** Its id, such as `naked-pair`. */
      technique: string;
    } | null;
  }> | null;
  /** Rules that the puzzles have, and their input does not state */
  rules?: "diagonal" | "windoku" | "diagonal,windoku" | null;
  /** With image: add the straightened grid to the reply */
  straightened?: boolean | null;
  /** The technique that the marks are about. It decides what some of them mean */
  technique?: "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | null | (string & {}) | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** Check JSON traces against their proofs */
export type VerifyRequest = {
  /** In JSON, give each step the board that it is made on */
  boards?: boolean | null;
  /** For a player without notes, name the placed digits behind each pattern's candidates */
  cite?: boolean | null;
  /** The form of the reply [default: json] */
  format?: "text" | "json" | null;
  /** One reply that has `steps` or `available`, as an object or as its JSON text */
  input: string | Record<string, unknown>;
  /**
   * The language of sentences and names.
   * - `en`: English.
   * - `zh-Hans`: Simplified Chinese.
   * - `zh-Hant`: Traditional Chinese.
   */
  lang?: "en" | "zh-Hans" | "zh-Hant" | null;
  /** Leave out the techniques that assume a single solution */
  no_uniqueness?: boolean | null;
  /**
   * How sentences name cells, and what the letter in an argument such as B3 means
   * - `rc`: Row and column: r4c7.
   * - `chess`: Column letter and row number: g4.
   * - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
   */
  notation?: "rc" | "chess" | "sudokuwiki" | null;
  /**
   * What it means when a digit is missing from a cell's notes
   * - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
   * - `complete`: The pupil has ruled it out.
   * - `partial`: Nothing: the pupil notes only some candidates.
   * - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
   */
  notes?: "auto" | "complete" | "partial" | "unwritten" | null;
  /** Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these */
  omit?: string | Array<string> | null;
  /** Techniques to try, in order: ids or the sets basic, default and all, separated by commas */
  techniques?: string | Array<string> | null;
};

/** What some cells add up to. */
export type Addition = {
  /** The sum of those that are filled, or that complete a cage. */
  known: number;
  /** The others. */
  open: Cells;
  /** The sum of them all, if whole cages and houses fix it. */
  total?: number;
};

/** Cells in which no digit repeats. With as many cells as there are digits, it is a house. */
export type Area = {
  /** Where. */
  cells: Array<Cell>;
  /** `cage`, `diagonal` or `extra-region`. */
  kind: string;
  /** What the digits of a cage add up to. */
  sum?: number;
};

/** A placed digit that rules its value out along one of its houses. */
export type BlockingLine = {
  /** Where the digit is placed. */
  from: Cell;
  /** Which house. */
  house: House;
};

export type BoardReply = {
  /** The candidates of each cell, such as `169`. A filled cell has none. */
  candidates: Array<string>;
  /** What the request's `cells` add up to. */
  chosen?: Addition;
  /** For each cage that has a sum. */
  combinations?: Array<Combinations>;
  /** The cells whose digit is repeated in a house or cage, or keeps a cage from its sum. */
  conflicts: Cells;
  /** The clues. */
  givens: Grid;
  grid: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** A digit in a cell: one of the 729 things that may be true of a grid. */
export type Candidate = {
  /** Where. */
  cell: Cell;
  /** What. */
  digit: Digit;
};

export type Candidates = Array<Candidate>;

/** A cell, by row and column. */
export type Cell = string;

export type Cells = Array<Cell>;

/**
 * A run of units.
 * - `singles`: Placing digits without notes.
 * - `candidates`: Ruling candidates out within a house or two.
 * - `patterns`: Patterns that reach across the grid.
 * - `chains`: Chains of any length.
 * - `killer`: The track for killers.
 * - `other-houses`: The track for diagonals, windokus and jigsaws.
 */
export type Chapter = "singles" | "candidates" | "patterns" | "chains" | "killer" | "other-houses";

export type CheckReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** In a puzzle with several solutions: cells that each fit one, but not the same one. */
  clash?: Cells;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The tutor's own sentences, with which `text` begins: none of the steps. */
  lead?: string;
  /** The technique to learn next, when the allowed ones stall. */
  learn?: Technique;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  mistakes: Array<Mistake>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The pupil's own position, if this reply's differs from it. Go on with this one. */
  pupil?: Position;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Whether the position can still be completed. */
  sound: boolean;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Notes that a correctly placed digit rules out. They do no harm. */
  stale: Candidates;
  /** Present once play has begun. */
  start?: Start;
  /** `partial`, when there are `steps`. */
  status?: Status;
  /** They replay from this reply's position. */
  steps?: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

export type CheckChainReply = {
  /** The number of that link, counted from 1. */
  broken_link?: number;
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** Whether every link holds, and any conclusion follows. */
  claim: Claim;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The tutor's own sentences, with which `text` begins: none of the steps. */
  lead?: string;
  /** The technique to learn next, when the allowed ones stall. */
  learn?: Technique;
  /** The links of the argument in order, as far as the first that breaks. */
  links: Array<WrittenLink>;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** What else the argument eliminates, besides its author's conclusion. */
  missed?: Candidates;
  mistakes: Array<Mistake>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The pupil's own position, if this reply's differs from it. Go on with this one. */
  pupil?: Position;
  /** When it holds and decides something: its most specific technique. */
  reason?: Technique;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  /** `partial`, when there are `steps`. */
  status?: Status;
  /** They replay from this reply's position. */
  steps?: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

export type CheckMoveReply = {
  /** An easy technique, not among those allowed, that brings the move within reach. */
  beyond?: Technique;
  /** The number of that link, counted from 1. */
  broken_link?: number;
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** With `because` or `chain`: whether that reason holds. */
  claim?: Claim;
  /** In a puzzle with several solutions: cells that each fit one, but not the same one. */
  clash?: Cells;
  /** The clues. */
  givens: Grid;
  /** The hardest technique among the steps that establish the move. */
  hardest?: Technique;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The tutor's own sentences, with which `text` begins: none of the steps. */
  lead?: string;
  /** The technique to learn next, when the allowed ones stall. */
  learn?: Technique;
  /** How many steps those are. */
  length?: number;
  /** The links of the argument in order, as far as the first that breaks. */
  links?: Array<WrittenLink>;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** What else the argument eliminates, besides its author's conclusion. */
  missed?: Candidates;
  mistakes: Array<Mistake>;
  move: Move;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The pupil's own position, if this reply's differs from it. Go on with this one. */
  pupil?: Position;
  reach?: Reach;
  /** When it holds: the most specific name of the step that makes the move. */
  reason?: Technique;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** With `because` or `chain`: what the move and its argument are worth to a grader, from 0 to 1. */
  score?: number;
  /** A technique that does in one hard step what the reply does in several easier ones. */
  shortcut?: Technique;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  /** `partial`, when there are `steps`. */
  status?: Status;
  /** They replay from this reply's position. */
  steps?: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  verdict: Verdict;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

/**
 * Whether a reason is the right one for a move.
 * - `holds`: Steps of those techniques, or of special cases of them, make the move in that order.
 * - `fails`: None were found that do, whether or not the move is right.
 * - `too-general`: It names a forcing chain or net without its cells, which would fit nearly any true move.
 */
export type Claim = "holds" | "fails" | "too-general";

/** The sets of digits that could still fill a cage. */
export type Combinations = {
  cage: House;
  /** Such as `159`, lowest first. */
  sets: Array<string>;
};

export type ConvertReply = {
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

export type CourseReply = {
  /** The techniques to practise today, the longest overdue first. */
  due: Array<Technique>;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The course so far, and any lesson that has been read. Pass it as `techniques`. */
  known: Array<Technique>;
  /** A round of exercises to set without naming them. */
  mixed: Array<Technique>;
  /** The first unfinished unit. */
  next?: Technique;
  /** What placement would ask next. */
  placement?: Question;
  /** The progress with the request's events in it, to be kept and sent next time. */
  progress: Progress;
  /** What to do today, the most pressing first. */
  tasks: Array<SetTask>;
  /** Tracks for other rules, which may be taken at any time. */
  tracks: Array<TrackState>;
  /** The course, in order. */
  units: Array<UnitState>;
  /** The version of this format. New fields do not change it. */
  version: number;
};

export type CoursePuzzleReply = {
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  level: Level;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The hardest technique that it needs. */
  technique: Technique;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** A day in the pupil's own time zone, written as in `2026-03-02`. */
export type Date = string;

/** A cell of a deadly pattern, and the two digits that could be swapped in it. */
export type DeadlyCell = {
  /** Where. */
  cell: Cell;
  /** The pair. */
  digits: Array<Digit>;
};

export type Digit = number;

/** A move that was passed over. */
export type EasierMove = {
  /** How many steps it took. */
  length: number;
  /** What could have been done. */
  move: Move;
  /** The hardest technique that it took. */
  technique: Technique;
};

/** A technique as the list of lessons has it. */
export type Entry = {
  /** Whether it is valid only in a puzzle with one solution. */
  assumes_uniqueness: boolean;
  /** The technique. */
  id: Technique;
  /** The level of a puzzle that needs it. */
  level: Level;
  /** That level's display name. */
  level_name: string;
  /** Its display name. */
  name: string;
  /** The smallest of the sets `basic`, `default` and `all` that has it. Search is in none. */
  set: string | null;
  /** The lesson's first sentence. */
  summary: string;
};

/**
 * The kind of a refusal.
 * - `empty`: The input holds no puzzle.
 * - `not-text`: The input is a picture or other binary data.
 * - `cell-count`: Something is nearly a puzzle, but does not read as 81 cells.
 * - `unsupported-size`: The grid's size, or one of its rules, is not supported.
 * - `too-large`: The input, or the work that it asks for, is past a limit.
 * - `conflict`: Two equal givens share a house, or the rules contradict the givens or each other.
 * - `mistake`: The entries or notes exclude the puzzle's solution.
 * - `no-solution`: The command needs a puzzle with one solution, and this has none.
 * - `multiple-solutions`: The command needs a puzzle with one solution, and this has several.
 * - `bad-request`: The options make no sense, alone or for this puzzle.
 * - `not-found`: There is no command of that name.
 * - `cancelled`: The caller cancelled the request.
 */
export type ErrorCode = "empty" | "not-text" | "cell-count" | "unsupported-size" | "too-large" | "conflict" | "mistake" | "no-solution" | "multiple-solutions" | "bad-request" | "not-found" | "cancelled" | (string & {});

/** What was refused, and why. */
export type ErrorDetails = {
  /** `message` as data. The server's own errors have none. */
  cause?: Message;
  code: ErrorCode;
  /** The line of input, counted from 1. */
  line: number | null;
  /** The cause, and what to do about it. */
  message: string;
  /** Where `message` names cells and houses. */
  spans?: Array<Span>;
};

export type ExplainReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** With `no-solution`: a fact that the steps leave without a candidate. */
  contradiction?: Fact;
  /** The cells in which those two differ. */
  differences?: Cells;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** With `solved`. */
  solution?: Grid;
  /** With `multiple-solutions`: how many there are, unless there are more than 1,000. */
  solution_count?: number;
  /** With `multiple-solutions`: two of them. */
  solutions?: Array<Grid>;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  status: Status;
  steps: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** One line of a proof. Each says that at least one of some candidates is true, or that some cells add up. */
export type Fact = {
  /** The cells of the pattern. */
  deadly: Array<DeadlyCell>;
} | {
  /** What. */
  digit: Digit;
  /** Where. */
  house: House;
} | {
  /** Where. */
  cell: Cell;
} | {
  /** How many times each counts. */
  total: Total;
};

/** The first thing wrong with a trace. */
export type FaultDetails = {
  /** Such as `malformed`, `not-a-candidate`, `unproved`, `no-proof`, `wrong-ending` or `too-large`. */
  code: string;
  /** The number of the bad step; null if the fault lies elsewhere. */
  step: number | null;
};

/** The cells in reading order, with . for a blank: 81, 36 or 16. */
export type Grid = string;

/** Everything marked for one step. Each thing has one role: the first that it is given. */
export type Highlights = {
  /** Single candidates. */
  candidates?: Array<MarkedCandidate>;
  /** Whole cells. */
  cells?: Array<MarkedCell>;
  /** Rows, columns and boxes. */
  houses?: Array<MarkedHouse>;
  /** The line that a chain or net is drawn as far as, if it is not drawn whole. */
  line?: number;
  /** Placed digits, and the houses along which they block. */
  lines?: Array<BlockingLine>;
  /** The arrows of a chain or net. */
  links?: Array<Link>;
};

export type HintReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** From level 2: the hardest technique on the way to the next placement or strike. */
  crux?: Technique;
  /** The clues. */
  givens: Grid;
  highlights?: Highlights;
  /** The `id` of the line that this replies to. */
  id?: Id;
  kind: HintKind;
  /** The tutor's own sentences, with which `text` begins: none of the steps. */
  lead?: string;
  /** The technique to learn next, when the allowed ones stall. */
  learn?: Technique;
  /** How many steps that way has. */
  length?: number;
  level: HintLevel;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  mistake?: Mistake;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** With the option `open`: the cells that a single fills. */
  open?: Array<OpenCell>;
  /** The pupil's own position, if this reply's differs from it. Go on with this one. */
  pupil?: Position;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  /** `partial`, when there are `steps`. */
  status?: Status;
  /** They replay from this reply's position. */
  steps?: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** From level 2: the technique of the first step, or of the `step` that was asked for. */
  technique?: Technique;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

/**
 * What a hint is about.
 * - `step`: The way forward.
 * - `mistake`: Something to undo first.
 * - `solved`: The grid is complete and correct.
 * - `stuck`: The allowed techniques lead no further.
 */
export type HintKind = "step" | "mistake" | "solved" | "stuck";

/** How much a hint discloses. */
export type HintLevel = number;

/** A row, a column or a box; or, as k1, k2 and so on, one of the constraints of the rules. */
export type House = string;

export type Houses = Array<House>;

export type Id = Id2;

export type Id2 = string | number;

/**
 * Something that steps take for granted, with a lesson of its own.
 * - `rules`: The rules, and the names of cells.
 * - `candidates`: Candidates, and taking notes.
 * - `stuck`: What to do when stuck.
 * - `links`: Strong and weak links.
 * - `eureka`: Reading Eureka notation.
 * - `nets`: Reading a net.
 * - `variants`: Killer, jigsaw and other rules.
 */
export type Idea = "rules" | "candidates" | "stuck" | "links" | "eureka" | "nets" | "variants";

/** An idea as the list of lessons has it. */
export type IdeaEntry = {
  /** The idea. */
  id: Idea;
  /** The lesson's title. */
  name: string;
  /** Its first sentence. */
  summary: string;
};

export type IdeaLessonReply = {
  /** The other terms that find it, in every language. */
  aliases: Array<string>;
  /** A fragment of a page, whose links to other lessons are `#learn/ID`. */
  html: string;
  /** The idea. */
  id: Idea;
  idea: Idea;
  markdown: string;
  /** The lesson's title. */
  name: string;
  /** Its first sentence. */
  summary: string;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** The body of a reply, after the id of what it replies to. */
export type Identified = {
  error: ErrorDetails;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
};

/**
 * What a line of a chain or net does.
 * - `supposition`: It supposes something.
 * - `consequence`: It follows from earlier lines.
 * - `contradiction`: It shows that a supposition cannot hold.
 */
export type InferenceKind = "supposition" | "consequence" | "contradiction";

export type LessonReply = {
  /** Its other names, in every language. */
  aliases: Array<string>;
  /** Whether it is valid only in a puzzle with one solution. */
  assumes_uniqueness: boolean;
  /** The clues. */
  givens: Grid;
  /** A fragment of a page, whose links to other lessons are `#learn/ID`. */
  html: string;
  /** The technique. */
  id: Technique;
  /** The level of a puzzle that needs it. */
  level: Level;
  /** That level's display name. */
  level_name: string;
  markdown: string;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** Its display name. */
  name: string;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** The smallest of the sets `basic`, `default` and `all` that has it. Search is in none. */
  set: string | null;
  /** Present once play has begun. */
  start?: Start;
  status: Status;
  /** The worked example, on this reply's position. */
  steps: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The lesson's first sentence. */
  summary: string;
  technique: Technique;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/**
 * How hard a puzzle is, by the hardest technique that it needs.
 * - `beginner`: Scanning boxes is enough.
 * - `easy`: Any single.
 * - `medium`: Pointing, claiming, pairs and triples.
 * - `hard`: Fish, wings, rectangles and other fixed patterns.
 * - `expert`: Finned fish and chains.
 * - `master`: Grouped chains, almost locked sets and fireworks.
 * - `extreme`: Exocets and other large patterns, forcing chains and nets.
 */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

/** One line of a chain or net. */
export type Line = {
  /** The rule that forces the line, or that a contradiction leaves without a candidate. */
  fact?: Fact;
  /** The numbers of the earlier lines that it uses. */
  from?: Array<number>;
  /** What it does. */
  kind: InferenceKind;
  /** The lines of the inner refutation that establishes it. */
  lemma?: Array<Line>;
  /** Its number: from 1, in reading order, through lemmas too. */
  line: number;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** All of these are false, as of this line. */
  off?: Candidates;
  /** At least one of these is true, as of this line. */
  on?: Candidates;
  /** The pattern that it rests on, such as a naked pair. */
  pattern?: NamedPattern;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** The words. */
  text: string;
};

/** An inference from one candidate, or group of them, to another. */
export type Link = {
  /** The premise. */
  from: Candidates;
  /** Strong or weak. */
  kind: LinkKind;
  /** The number of the first line of the step's reasoning that uses it. */
  line?: number;
  /** The consequence. */
  to: Candidates;
};

/**
 * Which way a link argues.
 * - `strong`: If one end is false, the other is true.
 * - `weak`: If one end is true, the other is false.
 */
export type LinkKind = "strong" | "weak";

/** A candidate, and the part that it plays. */
export type MarkedCandidate = {
  /** Where. */
  cell: Cell;
  /** Which digit. */
  digit: Digit;
  /** The number of the line of the step's reasoning that supposes it or makes it true. */
  line?: number;
  /** Its part. */
  role: Role;
};

/** A cell, and the part that it plays. */
export type MarkedCell = {
  /** Where. */
  cell: Cell;
  /** Its part. */
  role: Role;
};

/** A house, and the part that it plays. */
export type MarkedHouse = {
  /** Which house. */
  house: House;
  /** Its part. */
  role: Role;
};

/** A sentence as data: the key of its template, and a value for each placeholder. */
export type Message = {
  args: Record<string, unknown>;
  key: string;
};

/** One thing that a pupil must undo. */
export type Mistake = {
  /** Where. */
  cell: Cell;
  /** The digit that was entered, or erased. */
  digit: Digit;
  /** What was done. */
  kind: MistakeKind;
};

/**
 * What a pupil did wrong.
 * - `wrong-entry`: Entered a digit that no solution has there.
 * - `erased-candidate`: Left the cell's true digit out of its notes.
 */
export type MistakeKind = "wrong-entry" | "erased-candidate";

/** r4c5=7 places a digit, and r4c5-7 strikes a candidate. */
export type Move = string;

/** A technique used as one line of a net. */
export type NamedPattern = {
  /** The rules that make it up. */
  facts: Array<Fact>;
  /** Its id, such as `naked-pair`. */
  technique: string;
};

/**
 * What a digit that is missing from a cell's notes means.
 * - `complete`: They are candidates: a digit that is missing from a cell is ruled out.
 * - `partial`: They are some of the candidates, as corner marks are.
 */
export type NotesAre = "complete" | "partial";

/** Something that the reader skipped or assumed. */
export type Notice = {
  /** Its kind, such as `answer-key` or `skipped`. Later releases may add kinds. */
  code: string;
  /** What happened, led by the line of input that it is about. */
  text: string;
};

/** A cell that one step fills. */
export type OpenCell = {
  /** Where. */
  cell: Cell;
  /** The simplest of the allowed techniques that fills it. */
  technique: Technique;
};

export type PictureReply = {
  /** The candidates of each cell, such as `169`. A filled cell has none. */
  candidates: Array<string>;
  /** The cells whose digit is repeated in a house or cage, or keeps a cage from its sum. */
  conflicts: Cells;
  /** The clues. */
  givens: Grid;
  grid: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** An HTML list of the marks that are used, with their meanings. */
  legend: string;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  svg: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/**
 * What became of a move in a game.
 * - `follows`: The allowed techniques establish it.
 * - `not-deducible`: It leaves a solution, but no route to it was found with the allowed techniques.
 * - `wrong`: It leaves no solution.
 * - `erased`: It erased something, which needs no reason.
 * - `tutor`: A tutor wrote it in, so it says nothing of the player.
 */
export type PlayVerdict = "follows" | "not-deducible" | "wrong" | "erased" | "tutor";

/** A puzzle, and what a player has written in it. */
export type Position = {
  /** The clues. */
  givens: Grid;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
};

export type PracticeReply = {
  /** Whether it is a stored puzzle in disguise. */
  from_bank: boolean;
  /** The clues. */
  givens: Grid;
  /** The pattern, and the question that leads a pupil on. */
  hint?: string;
  hint_message?: Message;
  hint_spans?: Array<Span>;
  /** The `id` of the line that this replies to. */
  id?: Id;
  level: Level;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** The technique's display name. */
  name: string;
  /** Whether finishing the puzzle takes a harder technique. */
  needs_harder: boolean;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** How many other steps of the technique there are at that point. */
  other_instances: number;
  /** Other techniques that reach one of the same conclusions there. */
  rivals: Array<Technique>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  solution: Grid;
  /** Equal for exercises that are one puzzle in disguise. */
  source: string;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  split: Split;
  /** Present once play has begun. */
  start?: Start;
  status: Status;
  /** The answer: the technique's step, after those that lead up to it in a whole puzzle. */
  steps: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  technique: Technique;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

export type PrintReply = {
  /** How many puzzles the pages hold. */
  count: number;
  /** A document that needs nothing else. */
  html: string;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The puzzles that were left out. */
  refused?: Array<Identified>;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** All that the course knows of a pupil. Keep it as it is; it does not grow with time. */
export type Progress = {
  /** Each technique that the pupil has met. */
  standings: Array<Standing>;
  /** During placement: the units that it has yet to decide. */
  undecided: Array<Technique>;
};

/** A question of placement: one exercise. */
export type Question = {
  /** Whether it goes on from an earlier question. If not, the last placement is over. */
  begun: boolean;
  /** The most questions that can be left, counting this one. */
  left: number;
  /** What to set an exercise on. */
  technique: Technique;
};

export type RateReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** A practised player's expected time in seconds. It is calibrated on easy puzzles. Other rules have none. */
  effort?: number;
  /** The clues. */
  givens: Grid;
  /** The hardest technique that the puzzle needs; null for a full grid. */
  hardest: Technique | null;
  /** Its display name. */
  hardest_name: string | null;
  /** The `id` of the line that this replies to. */
  id?: Id;
  level: Level;
  /** The level's display name. */
  level_name: string;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The same in minutes, only where it is calibrated and so fit to show as a time. */
  minutes?: number;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** The rating on the scale of Sudoku Explainer 1.2.1. Other rules have none. */
  se?: number;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/**
 * What it takes to see that a move is right.
 * - `glance`: Nothing: a placed digit rules the candidate out.
 * - `one-step`: One step.
 * - `several`: A few steps, which a person can hold in mind.
 * - `leap`: More than that: no short route to it was found.
 */
export type Reach = "glance" | "one-step" | "several" | "leap";

export type Refusal = {
  error: ErrorDetails;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** A position from the game in which a technique was there to be used, and was not. */
export type Retry = {
  /** The number of the move that passed it over, counted from 1. */
  number: number;
  /** The position, with any easier steps that lead up to it already made. */
  position: Position;
  /** The technique to practise. */
  technique: Technique;
};

export type ReviewReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** The number of the first wrong move. */
  first_mistake?: number;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** Each move, judged on the position as it then was. */
  moves: Array<ReviewedMove>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Up to three techniques to practise, the most missed first. */
  practice: Array<Technique>;
  /** For each of those, a position from this game. */
  retries: Array<Retry>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** The techniques that the pupil's unaided moves show, from the easiest up. */
  shown: Array<Shown>;
  /** Whether the moves end in a solution. */
  solved: boolean;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

/** One move of a reviewed game. */
export type ReviewedMove = {
  /** An easy technique, not among those allowed, that brings the move within reach. */
  beyond?: Technique;
  /** An easier move that was there instead. */
  easier?: EasierMove;
  /** The hardest technique among the steps that establish the move. */
  hardest?: Technique;
  /** Whether it followed a hint. */
  hinted?: boolean;
  /** How many steps those are. */
  length?: number;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  move: string;
  /** Its place in the game, counted from 1. */
  number: number;
  /** With the option `boards`: the position before it, with any mistakes set aside. */
  position?: Position;
  reach?: Reach;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** The words. */
  text: string;
  verdict: PlayVerdict;
};

/**
 * The part that a cell, candidate or house plays in a step.
 * - `place`: The candidate that is placed, and its cell.
 * - `eliminate`: A candidate that is eliminated.
 * - `pattern`: Part of the pattern, with no finer role.
 * - `blocker`: A placed digit that rules something out.
 * - `base`: A house that must hold the digit within the pattern.
 * - `cover`: A house whose digit the pattern uses up.
 * - `fin`: An exception to the pattern: a fin, or an extra candidate in a deadly pattern.
 * - `pivot`: The cell, or the linking digit, that a pattern turns on.
 * - `on`: True under the step's supposition; or the first colour.
 * - `off`: False under the step's supposition; or the second colour.
 * - `set-a`: The first, third, ... of several sets; or the third colour.
 * - `set-b`: The second, fourth, ... of several sets; or the fourth colour.
 * - `supposition`: What is supposed, in order to be refuted.
 * - `contradiction`: Where the supposition breaks down.
 */
export type Role = "place" | "eliminate" | "pattern" | "blocker" | "base" | "cover" | "fin" | "pivot" | "on" | "off" | "set-a" | "set-b" | "supposition" | "contradiction" | (string & {});

/** Rules other than the classic ones. They combine freely. */
export type Rules = {
  /** The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3. */
  box?: Array<number>;
  /** The first is named `k1`. */
  constraints?: Array<Area>;
  /** A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes. */
  regions?: string;
  /** How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have. */
  size?: number;
};

/** When a technique is next practised. */
export type Schedule = {
  /** The first day on which it is asked for. */
  due: Date;
  /** The days that it has earned between practices. */
  interval: number;
};

/** One or more sentences: their text, the message behind it, and where it names cells and houses. */
export type Sentence = {
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** The words. */
  text: string;
};

/** Something to do today, with words for the pupil. */
export type SetTask = {
  kind: Task;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** The words. */
  text: string;
};

/** A technique, and how many moves it was the hardest part of. */
export type Shown = {
  /** How often. */
  count: number;
  /** Which. */
  technique: Technique;
};

export type SolveReply = {
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  solution?: Grid;
  /** With `multiple-solutions`: two of them. */
  solutions?: Array<Grid>;
  /** Present once play has begun. */
  start?: Start;
  status: Status;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/** A stretch of text that names some cells or houses. */
export type Span = {
  /** The cells that it names. */
  cells?: Cells;
  /** How many characters come before its end. */
  end: number;
  /** The houses that it names. */
  houses?: Houses;
  /** How many characters come before it. */
  start: number;
};

/**
 * The part of a data set that an exercise belongs to. It depends on the source alone.
 * - `train`: Eight sources in ten.
 * - `validation`: One in ten.
 * - `test`: One in ten.
 */
export type Split = "train" | "validation" | "test";

/**
 * A part of a unit.
 * - `idea`: Read about an idea that the technique rests on.
 * - `lesson`: Read the technique's lesson.
 * - `spot`: Point out its pattern on a board.
 * - `drill`: Make its move unaided.
 * - `puzzle`: Solve a whole puzzle that needs it.
 */
export type Stage = "idea" | "lesson" | "spot" | "drill" | "puzzle";

/** A stage, which is over when it has been `done` so many `times`. */
export type StageState = {
  done: number;
  stage: Stage;
  times: number;
};

/** What a pupil has done about one technique. */
export type Standing = {
  /** Until it is learned: each stage, once for each time that it has been done. */
  done: Array<Stage>;
  /** Once it is learned: when it comes back. */
  schedule?: Schedule;
  technique: Technique;
};

/** What a player has written. */
export type Start = {
  /** What the steps start from: each cell's candidates, such as `169`. A filled cell lists its digit. */
  candidates: Array<string>;
  /** The givens and the player's entries. */
  grid: Grid;
  /** Tells a player who has no notes yet from one who keeps none. */
  keeps_notes?: boolean;
  /** Each cell's notes, exactly as the player wrote them. */
  notes: Array<string>;
  notes_are?: NotesAre;
  /** How the notes were taken. */
  notes_taken?: NotesAre;
  /** The candidates that a tutor has ruled out. */
  proved?: Array<Candidate>;
};

/**
 * Where a list of steps ends.
 * - `solved`: In the only solution.
 * - `no-solution`: In a contradiction.
 * - `multiple-solutions`: Where logic must stop, because the puzzle has several solutions.
 * - `partial`: Part-way, having shown what was asked.
 */
export type Status = "solved" | "no-solution" | "multiple-solutions" | "partial";

/** One deduction, with its words, its proof and what to draw. */
export type Step = {
  /** With the option `boards`: the board that it is made on. */
  board?: StepBoard;
  /** Whether the option `cite` would add to its citation. */
  citable?: boolean;
  /** Why the candidates are as the step has them: earlier eliminations and, for a player without notes, the placed digits that block them. Under other rules it first says which cells see each other through a diagonal, a window or a cage. */
  citation?: Sentence;
  /** The numbers of the earlier steps that made it possible. */
  depends_on?: Array<number>;
  /** The candidates that it eliminates. */
  eliminate?: Candidates;
  /** The step in Eureka notation, with its conclusions. A kraken or a net has several lines. */
  eureka?: string;
  eureka_message?: Message;
  eureka_spans?: Array<Span>;
  highlights?: Highlights;
  /** The step's own sentences, with which `text` begins: no citation, and no lines of reasoning. */
  lead?: string;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** Its display name, in the reply's language. */
  name: string;
  /** Its place in its list, counted from 1. */
  number: number;
  /** The digits that it places. Each is also struck from its cell's peers. */
  place?: Candidates;
  /** The facts that it rests on. A search step has none. */
  proof?: Array<Fact>;
  /** A chain or net, line by line. */
  reasoning?: Array<Line>;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  technique: Technique;
  /** The words. */
  text: string;
  /** In a whole explanation: the step is sound, but the ending is reached without it. */
  unused?: boolean;
};

/** A board in the form of a position's `start`. */
export type StepBoard = {
  /** The candidates of each cell, such as `169`. A filled cell lists its digit. */
  candidates: Array<string>;
  grid: Grid;
};

export type StepsReply = {
  /** Steps that each hold in the position by themselves. */
  available: Array<Step>;
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Present once play has begun. */
  start?: Start;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

export type SyllabusReply = {
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The lessons on what lies beneath them. */
  ideas: Array<IdeaEntry>;
  /** From the easiest up. */
  techniques: Array<Entry>;
  /** Every kind of puzzle that `practice` makes. */
  variants: Array<VariantEntry>;
  /** The version of this format. New fields do not change it. */
  version: number;
};

/**
 * Something to do today.
 * - `practice`: A round of mixed practice, since something is due.
 * - `unit`: The next stage of the course.
 * - `placement`: Placement, which is begun or may spare a newcomer some units.
 * - `play`: A game, since nothing else is left.
 */
export type Task = "practice" | "unit" | "placement" | "play";

/** A technique's id. */
export type Technique = "full-house" | "single-direction-scan" | "cross-scan" | "naked-single" | "hidden-single" | "cage-combination" | "innies-outies" | "cage-pointing" | "pointing" | "claiming" | "implied-window" | "crossover" | "naked-pair" | "hidden-pair" | "law-of-leftovers" | "naked-triple" | "hidden-triple" | "killer-subset" | "x-wing" | "remote-pair" | "skyscraper" | "two-string-kite" | "turbot-fish" | "xy-wing" | "unique-rectangle" | "bug" | "naked-quad" | "swordfish" | "xyz-wing" | "w-wing" | "empty-rectangle" | "hidden-rectangle" | "avoidable-rectangle" | "simple-coloring" | "hidden-quad" | "jellyfish" | "finned-fish" | "sashimi-fish" | "unique-loop" | "wxyz-wing" | "multi-coloring" | "x-chain" | "xy-chain" | "3d-medusa" | "sue-de-coq" | "aic-loop" | "aic" | "franken-fish" | "grouped-aic" | "als-xz" | "aligned-exclusion" | "als-xy-wing" | "death-blossom" | "als-chain" | "als-aic" | "mutant-fish" | "fireworks" | "tridagon" | "sk-loop" | "exocet" | "msls" | "forcing-chain" | "forcing-net" | "nested-forcing-net" | "search" | (string & {});

/** Houses and cages, each taken so many times. A box less the cages inside it leaves its innies. */
export type Total = Record<string, unknown>;

/** A track, and how far the pupil has come in it. */
export type TrackState = {
  /** Its first unfinished unit. */
  next?: Technique;
  units: Array<UnitState>;
};

/** A unit, and how far the pupil has come in it. */
export type UnitState = {
  chapter: Chapter;
  /** The chapter's display name. */
  chapter_name: string;
  /** When a learned unit comes back for practice. */
  due?: Date;
  /** An idea to read about first. */
  idea?: Idea;
  /** The technique's display name. */
  name: string;
  /** The stage that comes next. A learned unit has none. */
  stage?: Stage;
  stages: Array<StageState>;
  technique: Technique;
};

export type VariantEntry = {
  /** What to give as `variant`, such as `6x6,killer`. */
  id: string;
  /** The levels that it comes in. */
  levels: Array<Level>;
  name: string;
};

/**
 * Whether a move is justified.
 * - `follows`: The allowed techniques establish it.
 * - `not-deducible`: It leaves a solution, but no route to it was found with the allowed techniques.
 * - `wrong`: It leaves no solution.
 */
export type Verdict = "follows" | "not-deducible" | "wrong";

/** What a sound trace amounts to. */
export type Verified = {
  /** How many of them were search: true, but no deduction. */
  search_steps: number;
  /** How many steps were checked. */
  steps: number;
};

export type VerifyReply = {
  checked?: Verified;
  fault?: FaultDetails;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** The words. */
  text: string;
  /** Whether every step follows from its proof, and any `solution`, `digit` or `verdict` is true. Words and names of techniques are not checked. Null if a proof was left out, so that there is no telling. */
  valid: boolean | null;
  /** The version of this format. New fields do not change it. */
  version: number;
};

export type WhyReply = {
  /** Whether the budget of work ran out. */
  budget_spent?: boolean;
  cell: Cell;
  digit?: Digit;
  /** The clues. */
  givens: Grid;
  /** The `id` of the line that this replies to. */
  id?: Id;
  /** The tutor's own sentences, with which `text` begins: none of the steps. */
  lead?: string;
  /** The technique to learn next, when the allowed ones stall. */
  learn?: Technique;
  /** The candidates that a pencil-mark puzzle gives to each cell. */
  marks?: Array<string>;
  /** The words as data. Of a text with a `lead`, that part alone. */
  message?: Message;
  /** What the reader skipped or assumed. */
  notices?: Array<Notice>;
  /** The pupil's own position, if this reply's differs from it. Go on with this one. */
  pupil?: Position;
  /** Absent for a classic puzzle. */
  rules?: Rules;
  /** Where `text` names cells and houses. */
  spans?: Array<Span>;
  /** Present once play has begun. */
  start?: Start;
  /** `partial`, when there are `steps`. */
  status?: Status;
  /** They replay from this reply's position. */
  steps?: Array<Step>;
  /** If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL. */
  straightened?: string;
  /** The words. */
  text: string;
  /** For a picture: the cells that a person should look over. */
  unsure?: Cells;
  /** The version of this format. New fields do not change it. */
  version: number;
  /** Why the reply should be taken with care: the puzzle has no single solution. */
  warning?: string;
  warning_message?: Message;
  warning_spans?: Array<Span>;
};

/** A link as it was written, with the candidates at its two ends. */
export type WrittenLink = {
  from: Candidates;
  kind: LinkKind;
  to: Candidates;
};
