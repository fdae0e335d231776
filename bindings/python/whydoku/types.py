# Generated from the Rust types by `cargo run -p whydoku-tools --bin describe`.
"""The replies and the options, as dictionaries with known keys."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Addition(TypedDict):
    """What some cells add up to."""
    known: int
    """The sum of those that are filled, or that complete a cage."""
    open: "Cells"
    """The others."""
    total: NotRequired[int]
    """The sum of them all, if whole cages and houses fix it."""


class Area(TypedDict):
    """Cells in which no digit repeats. With as many cells as there are digits, it is a house."""
    cells: "list[Cell]"
    """Where."""
    kind: str
    """`cage`, `diagonal` or `extra-region`."""
    sum: NotRequired[int]
    """What the digits of a cage add up to."""


BlockingLine = TypedDict("BlockingLine", {
    "from": "Cell",
    "house": "House",
})


class BoardReply(TypedDict):
    candidates: list[str]
    """The candidates of each cell, such as `169`. A filled cell has none."""
    chosen: NotRequired["Addition"]
    """What the request's `cells` add up to."""
    combinations: NotRequired["list[Combinations]"]
    """For each cage that has a sum."""
    conflicts: "Cells"
    """The cells whose digit is repeated in a house or cage, or keeps a cage from its sum."""
    givens: "Grid"
    """The clues."""
    grid: "Grid"
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class Candidate(TypedDict):
    """A digit in a cell: one of the 729 things that may be true of a grid."""
    cell: "Cell"
    """Where."""
    digit: "Digit"
    """What."""


Candidates: TypeAlias = "list[Candidate]"


Cell: TypeAlias = str


Cells: TypeAlias = "list[Cell]"


Chapter: TypeAlias = Literal["singles", "candidates", "patterns", "chains", "killer", "other-houses"]


class CheckReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    clash: NotRequired["Cells"]
    """In a puzzle with several solutions: cells that each fit one, but not the same one."""
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    mistakes: "list[Mistake]"
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    sound: bool
    """Whether the position can still be completed."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    stale: "Candidates"
    """Notes that a correctly placed digit rules out. They do no harm."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


class CheckChainReply(TypedDict):
    broken_link: NotRequired[int]
    """The number of that link, counted from 1."""
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    claim: "Claim"
    """Whether every link holds, and any conclusion follows."""
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    links: "list[WrittenLink]"
    """The links of the argument in order, as far as the first that breaks."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    missed: NotRequired["Candidates"]
    """What else the argument eliminates, besides its author's conclusion."""
    mistakes: "list[Mistake]"
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    reason: NotRequired["Technique"]
    """When it holds and decides something: its most specific technique."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


class CheckMoveReply(TypedDict):
    beyond: NotRequired["Technique"]
    """An easy technique, not among those allowed, that brings the move within reach."""
    broken_link: NotRequired[int]
    """The number of that link, counted from 1."""
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    claim: NotRequired["Claim"]
    """With `because` or `chain`: whether that reason holds."""
    clash: NotRequired["Cells"]
    """In a puzzle with several solutions: cells that each fit one, but not the same one."""
    givens: "Grid"
    """The clues."""
    hardest: NotRequired["Technique"]
    """The hardest technique among the steps that establish the move."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    length: NotRequired[int]
    """How many steps those are."""
    links: NotRequired["list[WrittenLink]"]
    """The links of the argument in order, as far as the first that breaks."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    missed: NotRequired["Candidates"]
    """What else the argument eliminates, besides its author's conclusion."""
    mistakes: "list[Mistake]"
    move: "Move"
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    reach: NotRequired["Reach"]
    reason: NotRequired["Technique"]
    """When it holds: the most specific name of the step that makes the move."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    score: NotRequired[float]
    """With `because` or `chain`: what the move and its argument are worth to a grader, from 0 to 1."""
    shortcut: NotRequired["Technique"]
    """A technique that does in one hard step what the reply does in several easier ones."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    verdict: "Verdict"
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


Claim: TypeAlias = Literal["holds", "fails", "too-general"]


class Combinations(TypedDict):
    """The sets of digits that could still fill a cage."""
    cage: "House"
    sets: list[str]
    """Such as `159`, lowest first."""


class ConvertReply(TypedDict):
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class CourseReply(TypedDict):
    due: "list[Technique]"
    """The techniques to practise today, the longest overdue first."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    known: "list[Technique]"
    """The course so far, and any lesson that has been read. Pass it as `techniques`."""
    mixed: "list[Technique]"
    """A round of exercises to set without naming them."""
    next: NotRequired["Technique"]
    """The first unfinished unit."""
    placement: NotRequired["Question"]
    """What placement would ask next."""
    progress: "Progress"
    """The progress with the request's events in it, to be kept and sent next time."""
    tasks: "list[SetTask]"
    """What to do today, the most pressing first."""
    tracks: "list[TrackState]"
    """Tracks for other rules, which may be taken at any time."""
    units: "list[UnitState]"
    """The course, in order."""
    version: int
    """The version of this format. New fields do not change it."""


class CoursePuzzleReply(TypedDict):
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    level: "Level"
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    technique: "Technique"
    """The hardest technique that it needs."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


Date: TypeAlias = str


class DeadlyCell(TypedDict):
    """A cell of a deadly pattern, and the two digits that could be swapped in it."""
    cell: "Cell"
    """Where."""
    digits: "list[Digit]"
    """The pair."""


Digit: TypeAlias = int


class EasierMove(TypedDict):
    """A move that was passed over."""
    length: int
    """How many steps it took."""
    move: "Move"
    """What could have been done."""
    technique: "Technique"
    """The hardest technique that it took."""


class Entry(TypedDict):
    """A technique as the list of lessons has it."""
    assumes_uniqueness: bool
    """Whether it is valid only in a puzzle with one solution."""
    id: "Technique"
    """The technique."""
    level: "Level"
    """The level of a puzzle that needs it."""
    level_name: str
    """That level's display name."""
    name: str
    """Its display name."""
    set: str | None
    """The smallest of the sets `basic`, `default` and `all` that has it. Search is in none."""
    summary: str
    """The lesson's first sentence."""


ErrorCode: TypeAlias = Literal["empty", "not-text", "cell-count", "unsupported-size", "too-large", "conflict", "mistake", "no-solution", "multiple-solutions", "bad-request", "not-found", "cancelled"] | str


class ErrorDetails(TypedDict):
    """What was refused, and why."""
    cause: NotRequired["Message"]
    """`message` as data. The server's own errors have none."""
    code: "ErrorCode"
    line: int | None
    """The line of input, counted from 1."""
    message: str
    """The cause, and what to do about it."""
    spans: NotRequired["list[Span]"]
    """Where `message` names cells and houses."""


class ExplainReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    contradiction: NotRequired["Fact"]
    """With `no-solution`: a fact that the steps leave without a candidate."""
    differences: NotRequired["Cells"]
    """The cells in which those two differ."""
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    solution: NotRequired["Grid"]
    """With `solved`."""
    solution_count: NotRequired[int]
    """With `multiple-solutions`: how many there are, unless there are more than 1,000."""
    solutions: NotRequired["list[Grid]"]
    """With `multiple-solutions`: two of them."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: "Status"
    steps: "list[Step]"
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class Fact(TypedDict):
    """One line of a proof. Each says that at least one of some candidates is true, or that some cells add up."""
    cell: NotRequired["Cell"]
    """Where."""
    deadly: NotRequired["list[DeadlyCell]"]
    """The cells of the pattern."""
    digit: NotRequired["Digit"]
    """What."""
    house: NotRequired["House"]
    """Where."""
    total: NotRequired["Total"]
    """How many times each counts."""


class FaultDetails(TypedDict):
    """The first thing wrong with a trace."""
    code: str
    """Such as `malformed`, `not-a-candidate`, `unproved`, `no-proof`, `wrong-ending` or `too-large`."""
    step: int | None
    """The number of the bad step; null if the fault lies elsewhere."""


Grid: TypeAlias = str


class Highlights(TypedDict):
    """Everything marked for one step. Each thing has one role: the first that it is given."""
    candidates: NotRequired["list[MarkedCandidate]"]
    """Single candidates."""
    cells: NotRequired["list[MarkedCell]"]
    """Whole cells."""
    houses: NotRequired["list[MarkedHouse]"]
    """Rows, columns and boxes."""
    line: NotRequired[int]
    """The line that a chain or net is drawn as far as, if it is not drawn whole."""
    lines: NotRequired["list[BlockingLine]"]
    """Placed digits, and the houses along which they block."""
    links: NotRequired["list[Link]"]
    """The arrows of a chain or net."""


class HintReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    crux: NotRequired["Technique"]
    """From level 2: the hardest technique on the way to the next placement or strike."""
    givens: "Grid"
    """The clues."""
    highlights: NotRequired["Highlights"]
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    kind: "HintKind"
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    length: NotRequired[int]
    """How many steps that way has."""
    level: "HintLevel"
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    mistake: NotRequired["Mistake"]
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    open: NotRequired["list[OpenCell]"]
    """With the option `open`: the cells that a single fills."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    technique: NotRequired["Technique"]
    """From level 2: the technique of the first step, or of the `step` that was asked for."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


HintKind: TypeAlias = Literal["step", "mistake", "solved", "stuck"]


HintLevel: TypeAlias = int


House: TypeAlias = str


Houses: TypeAlias = "list[House]"


Id: TypeAlias = "Id2"


Id2: TypeAlias = str | float


Idea: TypeAlias = Literal["rules", "candidates", "stuck", "links", "eureka", "nets", "variants"]


class IdeaEntry(TypedDict):
    """An idea as the list of lessons has it."""
    id: "Idea"
    """The idea."""
    name: str
    """The lesson's title."""
    summary: str
    """Its first sentence."""


class IdeaLessonReply(TypedDict):
    aliases: list[str]
    """The other terms that find it, in every language."""
    html: str
    """A fragment of a page, whose links to other lessons are `#learn/ID`."""
    id: "Idea"
    """The idea."""
    idea: "Idea"
    markdown: str
    name: str
    """The lesson's title."""
    summary: str
    """Its first sentence."""
    version: int
    """The version of this format. New fields do not change it."""


class Identified(TypedDict):
    """The body of a reply, after the id of what it replies to."""
    error: "ErrorDetails"
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""


InferenceKind: TypeAlias = Literal["supposition", "consequence", "contradiction"]


class LessonReply(TypedDict):
    aliases: list[str]
    """Its other names, in every language."""
    assumes_uniqueness: bool
    """Whether it is valid only in a puzzle with one solution."""
    givens: "Grid"
    """The clues."""
    html: str
    """A fragment of a page, whose links to other lessons are `#learn/ID`."""
    id: "Technique"
    """The technique."""
    level: "Level"
    """The level of a puzzle that needs it."""
    level_name: str
    """That level's display name."""
    markdown: str
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    name: str
    """Its display name."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    set: str | None
    """The smallest of the sets `basic`, `default` and `all` that has it. Search is in none."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: "Status"
    steps: "list[Step]"
    """The worked example, on this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    summary: str
    """The lesson's first sentence."""
    technique: "Technique"
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


Level: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]


Line = TypedDict("Line", {
    "fact": NotRequired["Fact"],
    "from": NotRequired[list[int]],
    "kind": "InferenceKind",
    "lemma": NotRequired["list[Line]"],
    "line": int,
    "message": NotRequired["Message"],
    "off": NotRequired["Candidates"],
    "on": NotRequired["Candidates"],
    "pattern": NotRequired["NamedPattern"],
    "spans": NotRequired["list[Span]"],
    "text": str,
})


Link = TypedDict("Link", {
    "from": "Candidates",
    "kind": "LinkKind",
    "line": NotRequired[int],
    "to": "Candidates",
})


LinkKind: TypeAlias = Literal["strong", "weak"]


class MarkedCandidate(TypedDict):
    """A candidate, and the part that it plays."""
    cell: "Cell"
    """Where."""
    digit: "Digit"
    """Which digit."""
    line: NotRequired[int]
    """The number of the line of the step's reasoning that supposes it or makes it true."""
    role: "Role"
    """Its part."""


class MarkedCell(TypedDict):
    """A cell, and the part that it plays."""
    cell: "Cell"
    """Where."""
    role: "Role"
    """Its part."""


class MarkedHouse(TypedDict):
    """A house, and the part that it plays."""
    house: "House"
    """Which house."""
    role: "Role"
    """Its part."""


class Message(TypedDict):
    """A sentence as data: the key of its template, and a value for each placeholder."""
    args: dict[str, Any]
    key: str


class Mistake(TypedDict):
    """One thing that a pupil must undo."""
    cell: "Cell"
    """Where."""
    digit: "Digit"
    """The digit that was entered, or erased."""
    kind: "MistakeKind"
    """What was done."""


MistakeKind: TypeAlias = Literal["wrong-entry", "erased-candidate"]


Move: TypeAlias = str


class NamedPattern(TypedDict):
    """A technique used as one line of a net."""
    facts: "list[Fact]"
    """The rules that make it up."""
    technique: str
    """Its id, such as `naked-pair`."""


NotesAre: TypeAlias = Literal["complete", "partial"]


class Notice(TypedDict):
    """Something that the reader skipped or assumed."""
    code: str
    """Its kind, such as `answer-key` or `skipped`. Later releases may add kinds."""
    text: str
    """What happened, led by the line of input that it is about."""


class OpenCell(TypedDict):
    """A cell that one step fills."""
    cell: "Cell"
    """Where."""
    technique: "Technique"
    """The simplest of the allowed techniques that fills it."""


class PictureReply(TypedDict):
    candidates: list[str]
    """The candidates of each cell, such as `169`. A filled cell has none."""
    conflicts: "Cells"
    """The cells whose digit is repeated in a house or cage, or keeps a cage from its sum."""
    givens: "Grid"
    """The clues."""
    grid: "Grid"
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    legend: str
    """An HTML list of the marks that are used, with their meanings."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    svg: str
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


PlayVerdict: TypeAlias = Literal["follows", "not-deducible", "wrong", "erased", "tutor"]


class Position(TypedDict):
    """A puzzle, and what a player has written in it."""
    givens: "Grid"
    """The clues."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""


class PracticeReply(TypedDict):
    from_bank: bool
    """Whether it is a stored puzzle in disguise."""
    givens: "Grid"
    """The clues."""
    hint: NotRequired[str]
    """The pattern, and the question that leads a pupil on."""
    hint_message: NotRequired["Message"]
    hint_spans: NotRequired["list[Span]"]
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    level: "Level"
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    name: str
    """The technique's display name."""
    needs_harder: bool
    """Whether finishing the puzzle takes a harder technique."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    other_instances: int
    """How many other steps of the technique there are at that point."""
    rivals: "list[Technique]"
    """Other techniques that reach one of the same conclusions there."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    solution: "Grid"
    source: str
    """Equal for exercises that are one puzzle in disguise."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    split: "Split"
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: "Status"
    steps: "list[Step]"
    """The answer: the technique's step, after those that lead up to it in a whole puzzle."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    technique: "Technique"
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class PrintReply(TypedDict):
    count: int
    """How many puzzles the pages hold."""
    html: str
    """A document that needs nothing else."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    refused: NotRequired["list[Identified]"]
    """The puzzles that were left out."""
    version: int
    """The version of this format. New fields do not change it."""


class Progress(TypedDict):
    """All that the course knows of a pupil. Keep it as it is; it does not grow with time."""
    standings: "list[Standing]"
    """Each technique that the pupil has met."""
    undecided: "list[Technique]"
    """During placement: the units that it has yet to decide."""


class Question(TypedDict):
    """A question of placement: one exercise."""
    begun: bool
    """Whether it goes on from an earlier question. If not, the last placement is over."""
    left: int
    """The most questions that can be left, counting this one."""
    technique: "Technique"
    """What to set an exercise on."""


class RateReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    effort: NotRequired[int]
    """A practised player's expected time in seconds. It is calibrated on easy puzzles. Other rules have none."""
    givens: "Grid"
    """The clues."""
    hardest: "Technique | None"
    """The hardest technique that the puzzle needs; null for a full grid."""
    hardest_name: str | None
    """Its display name."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    level: "Level"
    level_name: str
    """The level's display name."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    minutes: NotRequired[int]
    """The same in minutes, only where it is calibrated and so fit to show as a time."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    se: NotRequired[float]
    """The rating on the scale of Sudoku Explainer 1.2.1. Other rules have none."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


Reach: TypeAlias = Literal["glance", "one-step", "several", "leap"]


class Refusal(TypedDict):
    error: "ErrorDetails"
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    version: int
    """The version of this format. New fields do not change it."""


class Retry(TypedDict):
    """A position from the game in which a technique was there to be used, and was not."""
    number: int
    """The number of the move that passed it over, counted from 1."""
    position: "Position"
    """The position, with any easier steps that lead up to it already made."""
    technique: "Technique"
    """The technique to practise."""


class ReviewReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    first_mistake: NotRequired[int]
    """The number of the first wrong move."""
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    moves: "list[ReviewedMove]"
    """Each move, judged on the position as it then was."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    practice: "list[Technique]"
    """Up to three techniques to practise, the most missed first."""
    retries: "list[Retry]"
    """For each of those, a position from this game."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    shown: "list[Shown]"
    """The techniques that the pupil's unaided moves show, from the easiest up."""
    solved: bool
    """Whether the moves end in a solution."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


class ReviewedMove(TypedDict):
    """One move of a reviewed game."""
    beyond: NotRequired["Technique"]
    """An easy technique, not among those allowed, that brings the move within reach."""
    easier: NotRequired["EasierMove"]
    """An easier move that was there instead."""
    hardest: NotRequired["Technique"]
    """The hardest technique among the steps that establish the move."""
    hinted: NotRequired[bool]
    """Whether it followed a hint."""
    length: NotRequired[int]
    """How many steps those are."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    move: str
    number: int
    """Its place in the game, counted from 1."""
    position: NotRequired["Position"]
    """With the option `boards`: the position before it, with any mistakes set aside."""
    reach: NotRequired["Reach"]
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    text: str
    """The words."""
    verdict: "PlayVerdict"


Role: TypeAlias = Literal["place", "eliminate", "pattern", "blocker", "base", "cover", "fin", "pivot", "on", "off", "set-a", "set-b", "supposition", "contradiction"] | str


class Rules(TypedDict):
    """Rules other than the classic ones. They combine freely."""
    box: NotRequired[list[int]]
    """The rows and columns of a box. By default 2 by 2, 2 by 3, or 3 by 3."""
    constraints: NotRequired["list[Area]"]
    """The first is named `k1`."""
    regions: NotRequired[str]
    """A jigsaw: the region of each cell, from 1. Regions take the place and the names of boxes."""
    size: NotRequired[int]
    """How many rows, columns and digits there are: 4, 6 or 9. By default, as many as the givens have."""


class Schedule(TypedDict):
    """When a technique is next practised."""
    due: "Date"
    """The first day on which it is asked for."""
    interval: int
    """The days that it has earned between practices."""


class Sentence(TypedDict):
    """One or more sentences: their text, the message behind it, and where it names cells and houses."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    text: str
    """The words."""


class SetTask(TypedDict):
    """Something to do today, with words for the pupil."""
    kind: "Task"
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    text: str
    """The words."""


class Shown(TypedDict):
    """A technique, and how many moves it was the hardest part of."""
    count: int
    """How often."""
    technique: "Technique"
    """Which."""


class SolveReply(TypedDict):
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    solution: NotRequired["Grid"]
    solutions: NotRequired["list[Grid]"]
    """With `multiple-solutions`: two of them."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: "Status"
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class Span(TypedDict):
    """A stretch of text that names some cells or houses."""
    cells: NotRequired["Cells"]
    """The cells that it names."""
    end: int
    """How many characters come before its end."""
    houses: NotRequired["Houses"]
    """The houses that it names."""
    start: int
    """How many characters come before it."""


Split: TypeAlias = Literal["train", "validation", "test"]


Stage: TypeAlias = Literal["idea", "lesson", "spot", "drill", "puzzle"]


class StageState(TypedDict):
    """A stage, which is over when it has been `done` so many `times`."""
    done: int
    stage: "Stage"
    times: int


class Standing(TypedDict):
    """What a pupil has done about one technique."""
    done: "list[Stage]"
    """Until it is learned: each stage, once for each time that it has been done."""
    schedule: NotRequired["Schedule"]
    """Once it is learned: when it comes back."""
    technique: "Technique"


class Start(TypedDict):
    """What a player has written."""
    candidates: list[str]
    """What the steps start from: each cell's candidates, such as `169`. A filled cell lists its digit."""
    grid: "Grid"
    """The givens and the player's entries."""
    keeps_notes: NotRequired[bool]
    """Tells a player who has no notes yet from one who keeps none."""
    notes: list[str]
    """Each cell's notes, exactly as the player wrote them."""
    notes_are: NotRequired["NotesAre"]
    notes_taken: NotRequired["NotesAre"]
    """How the notes were taken."""
    proved: NotRequired["list[Candidate]"]
    """The candidates that a tutor has ruled out."""


Status: TypeAlias = Literal["solved", "no-solution", "multiple-solutions", "partial"]


class Step(TypedDict):
    """One deduction, with its words, its proof and what to draw."""
    board: NotRequired["StepBoard"]
    """With the option `boards`: the board that it is made on."""
    citable: NotRequired[bool]
    """Whether the option `cite` would add to its citation."""
    citation: NotRequired["Sentence"]
    """Why the candidates are as the step has them: earlier eliminations and, for a player without notes, the placed digits that block them. Under other rules it first says which cells see each other through a diagonal, a window or a cage."""
    depends_on: NotRequired[list[int]]
    """The numbers of the earlier steps that made it possible."""
    eliminate: NotRequired["Candidates"]
    """The candidates that it eliminates."""
    eureka: NotRequired[str]
    """The step in Eureka notation, with its conclusions. A kraken or a net has several lines."""
    eureka_message: NotRequired["Message"]
    eureka_spans: NotRequired["list[Span]"]
    highlights: NotRequired["Highlights"]
    lead: NotRequired[str]
    """The step's own sentences, with which `text` begins: no citation, and no lines of reasoning."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    name: str
    """Its display name, in the reply's language."""
    number: int
    """Its place in its list, counted from 1."""
    place: NotRequired["Candidates"]
    """The digits that it places. Each is also struck from its cell's peers."""
    proof: NotRequired["list[Fact]"]
    """The facts that it rests on. A search step has none."""
    reasoning: NotRequired["list[Line]"]
    """A chain or net, line by line."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    technique: "Technique"
    text: str
    """The words."""
    unused: NotRequired[bool]
    """In a whole explanation: the step is sound, but the ending is reached without it."""


class StepBoard(TypedDict):
    """A board in the form of a position's `start`."""
    candidates: list[str]
    """The candidates of each cell, such as `169`. A filled cell lists its digit."""
    grid: "Grid"


class StepsReply(TypedDict):
    available: "list[Step]"
    """Steps that each hold in the position by themselves."""
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


class SyllabusReply(TypedDict):
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    ideas: "list[IdeaEntry]"
    """The lessons on what lies beneath them."""
    techniques: "list[Entry]"
    """From the easiest up."""
    variants: "list[VariantEntry]"
    """Every kind of puzzle that `practice` makes."""
    version: int
    """The version of this format. New fields do not change it."""


Task: TypeAlias = Literal["practice", "unit", "placement", "play"]


Technique: TypeAlias = Literal["full-house", "single-direction-scan", "cross-scan", "naked-single", "hidden-single", "cage-combination", "innies-outies", "cage-pointing", "pointing", "claiming", "implied-window", "crossover", "naked-pair", "hidden-pair", "law-of-leftovers", "naked-triple", "hidden-triple", "killer-subset", "x-wing", "remote-pair", "skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "unique-rectangle", "bug", "naked-quad", "swordfish", "xyz-wing", "w-wing", "empty-rectangle", "hidden-rectangle", "avoidable-rectangle", "simple-coloring", "hidden-quad", "jellyfish", "finned-fish", "sashimi-fish", "unique-loop", "wxyz-wing", "multi-coloring", "x-chain", "xy-chain", "3d-medusa", "sue-de-coq", "aic-loop", "aic", "franken-fish", "grouped-aic", "als-xz", "aligned-exclusion", "als-xy-wing", "death-blossom", "als-chain", "als-aic", "mutant-fish", "fireworks", "tridagon", "sk-loop", "exocet", "msls", "forcing-chain", "forcing-net", "nested-forcing-net", "search"] | str


Total: TypeAlias = dict[str, Any]


class TrackState(TypedDict):
    """A track, and how far the pupil has come in it."""
    next: NotRequired["Technique"]
    """Its first unfinished unit."""
    units: "list[UnitState]"


class UnitState(TypedDict):
    """A unit, and how far the pupil has come in it."""
    chapter: "Chapter"
    chapter_name: str
    """The chapter's display name."""
    due: NotRequired["Date"]
    """When a learned unit comes back for practice."""
    idea: NotRequired["Idea"]
    """An idea to read about first."""
    name: str
    """The technique's display name."""
    stage: NotRequired["Stage"]
    """The stage that comes next. A learned unit has none."""
    stages: "list[StageState]"
    technique: "Technique"


class VariantEntry(TypedDict):
    id: str
    """What to give as `variant`, such as `6x6,killer`."""
    levels: "list[Level]"
    """The levels that it comes in."""
    name: str


Verdict: TypeAlias = Literal["follows", "not-deducible", "wrong"]


class Verified(TypedDict):
    """What a sound trace amounts to."""
    search_steps: int
    """How many of them were search: true, but no deduction."""
    steps: int
    """How many steps were checked."""


class VerifyReply(TypedDict):
    checked: NotRequired["Verified"]
    fault: NotRequired["FaultDetails"]
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    text: str
    """The words."""
    valid: bool | None
    """Whether every step follows from its proof, and any `solution`, `digit` or `verdict` is true. Words and names of techniques are not checked. Null if a proof was left out, so that there is no telling."""
    version: int
    """The version of this format. New fields do not change it."""


class WhyReply(TypedDict):
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    cell: "Cell"
    digit: NotRequired["Digit"]
    givens: "Grid"
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


WrittenLink = TypedDict("WrittenLink", {
    "from": "Candidates",
    "kind": "LinkKind",
    "to": "Candidates",
})


class ExplainOptions(TypedDict):
    """The options of `explain`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    fold: NotRequired[bool | None]
    grids: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    path: NotRequired[Literal["simplest", "needed", "short"] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    step: NotRequired[int | None]
    stop_after: NotRequired[int | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class SolveOptions(TypedDict):
    """The options of `solve`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    first: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class HintOptions(TypedDict):
    """The options of `hint`."""
    boards: NotRequired[bool | None]
    cell: NotRequired[str | None]
    cite: NotRequired[bool | None]
    grids: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    level: NotRequired[int | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    open: NotRequired[bool | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    step: NotRequired[int | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class CheckOptions(TypedDict):
    """The options of `check`."""
    because: NotRequired[str | Sequence[str] | None]
    boards: NotRequired[bool | None]
    cells: NotRequired[str | None]
    chain: NotRequired[str | None]
    cite: NotRequired[bool | None]
    grids: NotRequired[bool | None]
    house: NotRequired[str | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    move: NotRequired[str | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class AnyCheckReply(TypedDict):
    """Any reply of `check`."""
    beyond: NotRequired["Technique"]
    """An easy technique, not among those allowed, that brings the move within reach."""
    broken_link: NotRequired[int]
    """The number of that link, counted from 1."""
    budget_spent: NotRequired[bool]
    """Whether the budget of work ran out."""
    claim: NotRequired["Claim"]
    """With `because` or `chain`: whether that reason holds."""
    clash: NotRequired["Cells"]
    """In a puzzle with several solutions: cells that each fit one, but not the same one."""
    givens: "Grid"
    """The clues."""
    hardest: NotRequired["Technique"]
    """The hardest technique among the steps that establish the move."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    lead: NotRequired[str]
    """The tutor's own sentences, with which `text` begins: none of the steps."""
    learn: NotRequired["Technique"]
    """The technique to learn next, when the allowed ones stall."""
    length: NotRequired[int]
    """How many steps those are."""
    links: NotRequired["list[WrittenLink]"]
    """The links of the argument in order, as far as the first that breaks."""
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    message: NotRequired["Message"]
    """The words as data. Of a text with a `lead`, that part alone."""
    missed: NotRequired["Candidates"]
    """What else the argument eliminates, besides its author's conclusion."""
    mistakes: "list[Mistake]"
    move: NotRequired["Move"]
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    pupil: NotRequired["Position"]
    """The pupil's own position, if this reply's differs from it. Go on with this one."""
    reach: NotRequired["Reach"]
    reason: NotRequired["Technique"]
    """When it holds: the most specific name of the step that makes the move."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    score: NotRequired[float]
    """With `because` or `chain`: what the move and its argument are worth to a grader, from 0 to 1."""
    shortcut: NotRequired["Technique"]
    """A technique that does in one hard step what the reply does in several easier ones."""
    sound: NotRequired[bool]
    """Whether the position can still be completed."""
    spans: NotRequired["list[Span]"]
    """Where `text` names cells and houses."""
    stale: NotRequired["Candidates"]
    """Notes that a correctly placed digit rules out. They do no harm."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    """`partial`, when there are `steps`."""
    steps: NotRequired["list[Step]"]
    """They replay from this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    text: str
    """The words."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    verdict: NotRequired["Verdict"]
    version: int
    """The version of this format. New fields do not change it."""
    warning: NotRequired[str]
    """Why the reply should be taken with care: the puzzle has no single solution."""
    warning_message: NotRequired["Message"]
    warning_spans: NotRequired["list[Span]"]


class WhyOptions(TypedDict):
    """The options of `why`."""
    boards: NotRequired[bool | None]
    cell: NotRequired[str | None]
    cite: NotRequired[bool | None]
    grids: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class ReviewOptions(TypedDict):
    """The options of `review`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    moves: NotRequired[str | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class StepsOptions(TypedDict):
    """The options of `steps`."""
    all: NotRequired[bool | None]
    boards: NotRequired[bool | None]
    cells: NotRequired[Sequence[str] | None]
    cite: NotRequired[bool | None]
    grids: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    stte: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class RateOptions(TypedDict):
    """The options of `rate`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class PracticeOptions(TypedDict):
    """The options of `practice`."""
    balanced: NotRequired[bool | None]
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    from_start: NotRequired[bool | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    level: NotRequired[Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    per_page: NotRequired[int | None]
    seed: NotRequired[int | None]
    skip: NotRequired[int | None]
    symmetry: NotRequired[Literal["none", "rotational", "mirror", "diagonal"] | None]
    techniques: NotRequired[str | Sequence[str] | None]
    title: NotRequired[str | None]
    up_to: NotRequired[Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"] | None]
    variant: NotRequired[str | Sequence[str] | None]


class PrintOptions(TypedDict):
    """The options of `print`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    key: NotRequired[Literal["solutions", "walkthrough", "none"] | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    per_page: NotRequired[int | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    sort: NotRequired[bool | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]
    title: NotRequired[str | None]


class LearnOptions(TypedDict):
    """The options of `learn`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    techniques: NotRequired[str | Sequence[str] | None]


class AnyLearnReply(TypedDict):
    """Any reply of `learn`."""
    aliases: NotRequired[list[str]]
    """Its other names, in every language."""
    assumes_uniqueness: NotRequired[bool]
    """Whether it is valid only in a puzzle with one solution."""
    givens: NotRequired["Grid"]
    """The clues."""
    html: NotRequired[str]
    """A fragment of a page, whose links to other lessons are `#learn/ID`."""
    id: NotRequired["Id | Technique | Idea"]
    idea: NotRequired["Idea"]
    ideas: NotRequired["list[IdeaEntry]"]
    """The lessons on what lies beneath them."""
    level: NotRequired["Level"]
    """The level of a puzzle that needs it."""
    level_name: NotRequired[str]
    """That level's display name."""
    markdown: NotRequired[str]
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    name: NotRequired[str]
    """Its display name."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    set: NotRequired[str | None]
    """The smallest of the sets `basic`, `default` and `all` that has it. Search is in none."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    status: NotRequired["Status"]
    steps: NotRequired["list[Step]"]
    """The worked example, on this reply's position."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    summary: NotRequired[str]
    """The lesson's first sentence."""
    technique: NotRequired["Technique"]
    techniques: NotRequired["list[Entry]"]
    """From the easiest up."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    variants: NotRequired["list[VariantEntry]"]
    """Every kind of puzzle that `practice` makes."""
    version: int
    """The version of this format. New fields do not change it."""


class CourseOptions(TypedDict):
    """The options of `course`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    events: NotRequired[Sequence[Mapping[str, Any]] | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    merge: NotRequired[Mapping[str, Any] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    progress: NotRequired[Mapping[str, Any] | None]
    puzzle: NotRequired[Literal["full-house", "single-direction-scan", "cross-scan", "naked-single", "hidden-single", "cage-combination", "innies-outies", "cage-pointing", "pointing", "claiming", "implied-window", "crossover", "naked-pair", "hidden-pair", "law-of-leftovers", "naked-triple", "hidden-triple", "killer-subset", "x-wing", "remote-pair", "skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "unique-rectangle", "bug", "naked-quad", "swordfish", "xyz-wing", "w-wing", "empty-rectangle", "hidden-rectangle", "avoidable-rectangle", "simple-coloring", "hidden-quad", "jellyfish", "finned-fish", "sashimi-fish", "unique-loop", "wxyz-wing", "multi-coloring", "x-chain", "xy-chain", "3d-medusa", "sue-de-coq", "aic-loop", "aic", "franken-fish", "grouped-aic", "als-xz", "aligned-exclusion", "als-xy-wing", "death-blossom", "als-chain", "als-aic", "mutant-fish", "fireworks", "tridagon", "sk-loop", "exocet", "msls", "forcing-chain", "forcing-net", "nested-forcing-net", "search", None] | str | None]
    seed: NotRequired[int | None]
    techniques: NotRequired[str | Sequence[str] | None]
    today: NotRequired[str | None]


class AnyCourseReply(TypedDict):
    """Any reply of `course`."""
    due: NotRequired["list[Technique]"]
    """The techniques to practise today, the longest overdue first."""
    givens: NotRequired["Grid"]
    """The clues."""
    id: NotRequired["Id"]
    """The `id` of the line that this replies to."""
    known: NotRequired["list[Technique]"]
    """The course so far, and any lesson that has been read. Pass it as `techniques`."""
    level: NotRequired["Level"]
    marks: NotRequired[list[str]]
    """The candidates that a pencil-mark puzzle gives to each cell."""
    mixed: NotRequired["list[Technique]"]
    """A round of exercises to set without naming them."""
    next: NotRequired["Technique"]
    """The first unfinished unit."""
    notices: NotRequired["list[Notice]"]
    """What the reader skipped or assumed."""
    placement: NotRequired["Question"]
    """What placement would ask next."""
    progress: NotRequired["Progress"]
    """The progress with the request's events in it, to be kept and sent next time."""
    rules: NotRequired["Rules"]
    """Absent for a classic puzzle."""
    start: NotRequired["Start"]
    """Present once play has begun."""
    straightened: NotRequired[str]
    """If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL."""
    tasks: NotRequired["list[SetTask]"]
    """What to do today, the most pressing first."""
    technique: NotRequired["Technique"]
    """The hardest technique that it needs."""
    tracks: NotRequired["list[TrackState]"]
    """Tracks for other rules, which may be taken at any time."""
    units: NotRequired["list[UnitState]"]
    """The course, in order."""
    unsure: NotRequired["Cells"]
    """For a picture: the cells that a person should look over."""
    version: int
    """The version of this format. New fields do not change it."""


class ConvertOptions(TypedDict):
    """The options of `convert`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class BoardOptions(TypedDict):
    """The options of `board`."""
    after: NotRequired[Sequence[Mapping[str, Any]] | None]
    boards: NotRequired[bool | None]
    cells: NotRequired[Sequence[str] | None]
    cite: NotRequired[bool | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    techniques: NotRequired[str | Sequence[str] | None]


class PictureOptions(TypedDict):
    """The options of `picture`."""
    after: NotRequired[Sequence[Mapping[str, Any]] | None]
    boards: NotRequired[bool | None]
    candidates: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    description: NotRequired[str | None]
    highlights: NotRequired[Mapping[str, Any] | None]
    image: NotRequired[str | bytes | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    line: NotRequired[int | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    reasoning: NotRequired[Sequence[Mapping[str, Any]] | None]
    rules: NotRequired[Literal["diagonal", "windoku", "diagonal,windoku"] | None]
    straightened: NotRequired[bool | None]
    technique: NotRequired[Literal["full-house", "single-direction-scan", "cross-scan", "naked-single", "hidden-single", "cage-combination", "innies-outies", "cage-pointing", "pointing", "claiming", "implied-window", "crossover", "naked-pair", "hidden-pair", "law-of-leftovers", "naked-triple", "hidden-triple", "killer-subset", "x-wing", "remote-pair", "skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "unique-rectangle", "bug", "naked-quad", "swordfish", "xyz-wing", "w-wing", "empty-rectangle", "hidden-rectangle", "avoidable-rectangle", "simple-coloring", "hidden-quad", "jellyfish", "finned-fish", "sashimi-fish", "unique-loop", "wxyz-wing", "multi-coloring", "x-chain", "xy-chain", "3d-medusa", "sue-de-coq", "aic-loop", "aic", "franken-fish", "grouped-aic", "als-xz", "aligned-exclusion", "als-xy-wing", "death-blossom", "als-chain", "als-aic", "mutant-fish", "fireworks", "tridagon", "sk-loop", "exocet", "msls", "forcing-chain", "forcing-net", "nested-forcing-net", "search", None] | str | None]
    techniques: NotRequired[str | Sequence[str] | None]


class VerifyOptions(TypedDict):
    """The options of `verify`."""
    boards: NotRequired[bool | None]
    cite: NotRequired[bool | None]
    lang: NotRequired[Literal["en", "zh-Hans", "zh-Hant"] | None]
    no_uniqueness: NotRequired[bool | None]
    notation: NotRequired[Literal["rc", "chess", "sudokuwiki"] | None]
    notes: NotRequired[Literal["auto", "complete", "partial", "unwritten"] | None]
    omit: NotRequired[str | Sequence[str] | None]
    techniques: NotRequired[str | Sequence[str] | None]
