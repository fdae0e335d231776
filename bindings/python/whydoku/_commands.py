# Generated from the Rust types by `cargo run -p whydoku-tools --bin describe`.
"""A function for each command."""

from typing import Any, Literal, Unpack, overload

from . import types
from ._call import Input, call

__all__ = [
    "board",
    "check",
    "convert",
    "course",
    "explain",
    "hint",
    "learn",
    "picture",
    "practice",
    "print",
    "rate",
    "review",
    "solve",
    "steps",
    "verify",
    "why",
]


@overload
def explain(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.ExplainOptions]) -> types.ExplainReply: ...
@overload
def explain(input: Input | None = None, *, format: Literal["text", "html", "svg", "forum"], **options: Unpack[types.ExplainOptions]) -> str: ...
@overload
def explain(input: Input | None = None, *, format: str, **options: Unpack[types.ExplainOptions]) -> Any: ...
def explain(input: Input | None = None, **options: Any) -> Any:
    """Work through a puzzle, simplest step first.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        fold: In text, list the singles at the end as placements only
        format: The form of the reply [default: json]
        grids: In text, draw the board at each step, with the pattern marked
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        path: Which way through the puzzle to take
            - `simplest`: Always the simplest step there is.
            - `needed`: The same, without the eliminations that it never uses.
            - `short`: Few advanced steps, none harder than the simplest path needs.
        rules: Rules that the puzzles have, and their input does not state
        step: The step that the format svg draws [default: 1]
        stop_after: Give only the first N steps of a solution
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("explain", input, **options)


@overload
def solve(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.SolveOptions]) -> types.SolveReply: ...
@overload
def solve(input: Input | None = None, *, format: Literal["text", "grid"], **options: Unpack[types.SolveOptions]) -> str: ...
@overload
def solve(input: Input | None = None, *, format: str, **options: Unpack[types.SolveOptions]) -> Any: ...
def solve(input: Input | None = None, **options: Any) -> Any:
    """Give each puzzle's solution, or why it has no single one.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        first: Give the first solution found, without checking that it is the only one
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("solve", input, **options)


@overload
def hint(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.HintOptions]) -> types.HintReply: ...
@overload
def hint(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.HintOptions]) -> str: ...
@overload
def hint(input: Input | None = None, *, format: str, **options: Unpack[types.HintOptions]) -> Any: ...
def hint(input: Input | None = None, **options: Any) -> Any:
    """Disclose the next step, a little or a lot.

    Args:
        boards: In JSON, give each step the board that it is made on
        cell: Lead to this cell's digit, such as r4c5, instead of the simplest step
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        grids: In text, draw the board at each step, with the pattern marked
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        level: How much to disclose: 1 where to look, 2 the technique, 3 the pattern, 4 the whole step
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        open: List the cells that a single fills, without their digits
        rules: Rules that the puzzles have, and their input does not state
        step: Where the way on takes several steps: speak of this one, instead of the key step
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("hint", input, **options)


@overload
def check(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.CheckOptions]) -> types.AnyCheckReply: ...
@overload
def check(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.CheckOptions]) -> str: ...
@overload
def check(input: Input | None = None, *, format: str, **options: Unpack[types.CheckOptions]) -> Any: ...
def check(input: Input | None = None, **options: Any) -> Any:
    """Find mistakes in a position, or judge a move or a chain.

    Args:
        because: The reason for that move, to be judged apart from it: a technique, a family such as scanning or subset, or several of those in order, separated by commas
        boards: In JSON, give each step the board that it is made on
        cells: The cells of the reason's pattern, separated by commas. A forcing chain or net needs them
        chain: An argument in Eureka notation, to be checked link by link: a chain, a loop or a kraken
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        grids: In text, draw the board at each step, with the pattern marked
        house: The house that the reason works from, such as r4, c5 or b5
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        move: The move to judge: r4c5=7 places a digit, r4c5-7 strikes a candidate
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("check", input, **options)


@overload
def why(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.WhyOptions]) -> types.WhyReply: ...
@overload
def why(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.WhyOptions]) -> str: ...
@overload
def why(input: Input | None = None, *, format: str, **options: Unpack[types.WhyOptions]) -> Any: ...
def why(input: Input | None = None, **options: Any) -> Any:
    """Show just the steps that settle one cell.

    Args:
        boards: In JSON, give each step the board that it is made on
        cell: The cell to settle, such as r4c5. It is needed unless each line's options give one
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        grids: In text, draw the board at each step, with the pattern marked
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("why", input, **options)


@overload
def review(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.ReviewOptions]) -> types.ReviewReply: ...
@overload
def review(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.ReviewOptions]) -> str: ...
@overload
def review(input: Input | None = None, *, format: str, **options: Unpack[types.ReviewOptions]) -> Any: ...
def review(input: Input | None = None, **options: Any) -> Any:
    """Replay a game, judge each move, and say what to practise.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        moves: The moves in order, separated by spaces: r4c5=7 places, r4c5-7 strikes, r4c5=0 erases. tutor:r4c5=7 was written in by a tutor, and hinted:r4c5=7 followed a hint. They are needed unless each line's options give them
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("review", input, **options)


@overload
def steps(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.StepsOptions]) -> types.StepsReply: ...
@overload
def steps(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.StepsOptions]) -> str: ...
@overload
def steps(input: Input | None = None, *, format: str, **options: Unpack[types.StepsOptions]) -> Any: ...
def steps(input: Input | None = None, **options: Any) -> Any:
    """List every step available in a position.

    Args:
        all: In text, list every step, and not only the easiest. JSON always does
        boards: In JSON, give each step the board that it is made on
        cells: Only steps whose pattern has all these cells, such as r1c2,r5c2
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        grids: In text, draw the board for each step, with the pattern marked
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        stte: Only steps after which singles solve the puzzle
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("steps", input, **options)


@overload
def rate(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.RateOptions]) -> types.RateReply: ...
@overload
def rate(input: Input | None = None, *, format: Literal["text", "csv"], **options: Unpack[types.RateOptions]) -> str: ...
@overload
def rate(input: Input | None = None, *, format: str, **options: Unpack[types.RateOptions]) -> Any: ...
def rate(input: Input | None = None, **options: Any) -> Any:
    """Say how hard each puzzle is.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("rate", input, **options)


@overload
def practice(technique: str | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.PracticeOptions]) -> types.PracticeReply: ...
@overload
def practice(technique: str | None = None, *, count: int, format: Literal["json"] = "json", **options: Unpack[types.PracticeOptions]) -> types.PracticeReply | list[types.PracticeReply]: ...
@overload
def practice(technique: str | None = None, *, format: Literal["text", "html", "line"], count: int = 1, **options: Unpack[types.PracticeOptions]) -> str: ...
@overload
def practice(technique: str | None = None, *, format: str, count: int = 1, **options: Unpack[types.PracticeOptions]) -> Any: ...
def practice(technique: str | None = None, **options: Any) -> Any:
    """Make exercises for a technique, or fresh puzzles of a level.

    Args:
        balanced: Exercises for each technique of the option techniques in turn, as for a data set
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        count: How many
        format: The form of the reply [default: json]
        from_start: Give the whole puzzle, not just the position that needs the technique
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        level: How hard a puzzle is, by the hardest technique that it needs.
            - `beginner`: Scanning boxes is enough.
            - `easy`: Any single.
            - `medium`: Pointing, claiming, pairs and triples.
            - `hard`: Fish, wings, rectangles and other fixed patterns.
            - `expert`: Finned fish and chains.
            - `master`: Grouped chains, almost locked sets and fireworks.
            - `extreme`: Exocets and other large patterns, forcing chains and nets.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        per_page: In html, 1, 2, 4 or 6
        seed: The same seed gives the same exercises [default: a new one each time]
        skip: Leave out so many at the start, to go on with a series that has the same seed
        symmetry: How the givens are arranged.
            - `none`: Anyhow.
            - `rotational`: The same after a half turn, as in most newspapers.
            - `mirror`: The same from left to right as from right to left.
            - `diagonal`: The same on both sides of the main diagonal.
        technique: Positions in which this technique is the next step
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
        title: In html, the heading of each page
        up_to: How hard a puzzle is, by the hardest technique that it needs.
            - `beginner`: Scanning boxes is enough.
            - `easy`: Any single.
            - `medium`: Pointing, claiming, pairs and triples.
            - `hard`: Fish, wings, rectangles and other fixed patterns.
            - `expert`: Finned fish and chains.
            - `master`: Grouped chains, almost locked sets and fireworks.
            - `extreme`: Exocets and other large patterns, forcing chains and nets.
        variant: The kind of puzzle: any of 4x4, 6x6, jigsaw, diagonal, windoku and killer, separated by commas
    """
    return call("practice", technique=technique, **options)


@overload
def print(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.PrintOptions]) -> types.PrintReply: ...
@overload
def print(input: Input | None = None, *, format: Literal["html"], **options: Unpack[types.PrintOptions]) -> str: ...
@overload
def print(input: Input | None = None, *, format: str, **options: Unpack[types.PrintOptions]) -> Any: ...
def print(input: Input | None = None, **options: Any) -> Any:
    """Lay the puzzles out as pages to print.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        key: What goes at the back
            - `solutions`: Each solution, small.
            - `walkthrough`: The key moves with a picture each, the singles as a list, and the solution.
            - `none`: Nothing.
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        per_page: 1, 2, 4 or 6 [default: as suits the puzzles]
        rules: Rules that the puzzles have, and their input does not state
        sort: Put the easiest first
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
        title: The heading of each page of puzzles
    """
    return call("print", input, **options)


@overload
def learn(technique: str | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.LearnOptions]) -> types.AnyLearnReply: ...
@overload
def learn(technique: str | None = None, *, format: Literal["text", "markdown", "html", "svg"], **options: Unpack[types.LearnOptions]) -> str: ...
@overload
def learn(technique: str | None = None, *, format: str, **options: Unpack[types.LearnOptions]) -> Any: ...
def learn(technique: str | None = None, **options: Any) -> Any:
    """List the lessons, or give the one on a technique or an idea.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        technique: An id, or a name in any of the languages; nothing for the list
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("learn", technique=technique, **options)


@overload
def course(*, format: Literal["json"] = "json", **options: Unpack[types.CourseOptions]) -> types.AnyCourseReply: ...
@overload
def course(*, format: Literal["text"], **options: Unpack[types.CourseOptions]) -> str: ...
@overload
def course(*, format: str, **options: Unpack[types.CourseOptions]) -> Any: ...
def course(**options: Any) -> Any:
    """Say what a pupil should learn or practise next.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        events: What has happened since, in order. On the command line: x-wing=solved,pointing=hinted
        format: The form of the reply [default: json]
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        merge: The same pupil's `progress` from another device, to be joined to theirs
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        progress: The `progress` of the last JSON reply [default: a newcomer's]
        puzzle: Instead of a plan, make the whole puzzle that ends this technique's unit
        seed: The same seed gives the same puzzle [default: a new one each time]
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
        today: The pupil's date, such as 2026-03-02. It is needed with progress or events
    """
    return call("course", **options)


@overload
def convert(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.ConvertOptions]) -> types.ConvertReply: ...
@overload
def convert(input: Input | None = None, *, format: Literal["text", "line", "grid", "pencil-marks", "hodoku", "sudokuwiki", "fpuzzles", "solo"], **options: Unpack[types.ConvertOptions]) -> str: ...
@overload
def convert(input: Input | None = None, *, format: str, **options: Unpack[types.ConvertOptions]) -> Any: ...
def convert(input: Input | None = None, **options: Any) -> Any:
    """Read puzzles in any form and write them in another.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("convert", input, **options)


@overload
def board(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.BoardOptions]) -> types.BoardReply: ...
@overload
def board(input: Input | None = None, *, format: str, **options: Unpack[types.BoardOptions]) -> Any: ...
def board(input: Input | None = None, **options: Any) -> Any:
    """Give a position's candidates, and the digits that break the rules.

    Args:
        after: Steps to apply first. Only their place and eliminate are read
        boards: In JSON, give each step the board that it is made on
        cells: Cells to add up
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("board", input, **options)


@overload
def picture(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.PictureOptions]) -> types.PictureReply: ...
@overload
def picture(input: Input | None = None, *, format: Literal["svg"], **options: Unpack[types.PictureOptions]) -> str: ...
@overload
def picture(input: Input | None = None, *, format: str, **options: Unpack[types.PictureOptions]) -> Any: ...
def picture(input: Input | None = None, **options: Any) -> Any:
    """Draw a position, with any highlights.

    Args:
        after: Steps to apply first. Only their place and eliminate are read
        boards: In JSON, give each step the board that it is made on
        candidates: Whether to draw the candidates [default: unless the technique needs none]
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        description: The text alternative
        format: The form of the reply [default: json]
        highlights: The marks: a step's, a hint's, or your own
        image: In place of input: a photograph or screenshot, as the Base64 of a PNG, JPEG or WebP file
        input: Puzzles as text in any form that whydoku reads, a position, or an array: of rows, of cells or of positions. Never the name of a file
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        line: The line of `reasoning` that the argument is drawn as far as
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        reasoning: A step's reasoning, to draw one line of it
        rules: Rules that the puzzles have, and their input does not state
        straightened: With image: add the straightened grid to the reply
        technique: The technique that the marks are about. It decides what some of them mean
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("picture", input, **options)


@overload
def verify(input: Input | None = None, *, format: Literal["json"] = "json", **options: Unpack[types.VerifyOptions]) -> types.VerifyReply: ...
@overload
def verify(input: Input | None = None, *, format: Literal["text"], **options: Unpack[types.VerifyOptions]) -> str: ...
@overload
def verify(input: Input | None = None, *, format: str, **options: Unpack[types.VerifyOptions]) -> Any: ...
def verify(input: Input | None = None, **options: Any) -> Any:
    """Check JSON traces against their proofs.

    Args:
        boards: In JSON, give each step the board that it is made on
        cite: For a player without notes, name the placed digits behind each pattern's candidates
        format: The form of the reply [default: json]
        input: One reply that has `steps` or `available`, as an object or as its JSON text
        lang: The language of sentences and names.
            - `en`: English.
            - `zh-Hans`: Simplified Chinese.
            - `zh-Hant`: Traditional Chinese.
        no_uniqueness: Leave out the techniques that assume a single solution
        notation: How sentences name cells, and what the letter in an argument such as B3 means
            - `rc`: Row and column: r4c7.
            - `chess`: Column letter and row number: g4.
            - `sudokuwiki`: Row letter (A to J, without I) and column number, as on SudokuWiki: D7.
        notes: What it means when a digit is missing from a cell's notes
            - `auto`: As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
            - `complete`: The pupil has ruled it out.
            - `partial`: Nothing: the pupil notes only some candidates.
            - `unwritten`: It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        omit: Fields to leave out of JSON: citation, depends_on, highlights, lead, message, proof, reasoning, spans, or all of these
        techniques: Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    """
    return call("verify", input, **options)
