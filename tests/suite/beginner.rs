//! What a reader with no notes, and no patience for dead ends, is told.

use serde_json::Value;
use whydoku::learn::Lesson;
use whydoku::{Cell, CellSet, Grid, Technique, Voice};
use whydoku_core::grid::Rules;

use crate::support::{EASY, ESCARGOT, NO_SOLUTION, SPARSE, ask, list, run};

/// Needs a naked pair, a remote pair and an XY-Wing, and meets a kite that it does not need.
pub const WINGED: &str =
    ".5.3.8..2218.......9.1....7.7..39..63........829.1.......9.571..3.....2....8..5..";
/// Six cells can be filled at once.
const OPEN: &str =
    "..9.7.....4.6......57..9......143....1.2...........9..3..4..29....5..3.1..5..2..6";

fn cell(value: &Value) -> Cell {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn the_needed_path_is_the_simplest_without_its_unused_steps() {
    let moves = |step: &Value| ["technique", "place", "eliminate"].map(|key| step[key].clone());
    for puzzle in [WINGED, SPARSE, NO_SOLUTION] {
        let simplest = ask(&["explain"], puzzle);
        let needed = ask(&["explain", "--path", "needed"], puzzle);
        assert_eq!(whydoku::verify(&needed.to_string()).err(), None);
        let used = list(&simplest["steps"]).iter().filter(|step| step["unused"] != true);
        assert!(used.map(moves).eq(list(&needed["steps"]).iter().map(moves)), "{puzzle}");
        assert!(list(&needed["steps"]).iter().all(|step| step.get("unused").is_none()));
    }
    let text = run(&["explain", WINGED], "").stdout;
    assert!(text.contains(" 33. Two-string kite (not needed): "), "{text}");
    assert!(text.contains(" 34. XY-Wing: "), "{text}");
}

#[test]
fn the_final_singles_can_be_folded() {
    assert!(run(&["explain", WINGED], "").stdout.contains("`--fold`"));
    let text = run(&["explain", WINGED, "--fold"], "").stdout;
    assert!(text.contains(" 32. Naked single: ") && !text.contains("`--fold`"), "{text}");
    assert!(text.contains(" 35. Singles fill ") && text.contains("r9c9=9  r2c7=9"), "{text}");
}

#[test]
fn eliminations_are_cited_once_each() {
    let trace = ask(&["explain"], WINGED);
    assert_eq!(trace["steps"][18]["citation"]["text"], "(4 and 6 went in step 15, 7 in step 18.)");
    assert_eq!(trace["steps"][10]["citation"]["text"], "(Step 10 did the eliminating.)");
    assert!(trace["steps"][33]["text"].as_str().unwrap().ends_with("r5c8 lost 4 in step 26."));
}

#[test]
fn a_citation_names_each_cell_once() {
    let trace = ask(&["explain"], ESCARGOT);
    let citations =
        list(&trace["steps"]).iter().filter_map(|step| step["citation"]["text"].as_str());
    let recalled: Vec<&str> =
        citations.filter_map(|text| Some(text.split_once("Recall")?.1)).collect();
    assert!(recalled.iter().any(|text| text.contains(" and ")));
    for text in recalled {
        assert!(Cell::all().all(|cell| text.matches(&cell.to_string()).count() <= 1), "{text}");
    }
}

#[test]
fn without_notes_each_missing_candidate_has_a_named_and_ringed_blocker() {
    let trace = ask(&["explain", "--boards", "--cite"], WINGED);
    let pair = &trace["steps"][14];
    let grid: Grid = pair["board"]["grid"].as_str().unwrap().parse().unwrap();
    let ringed = list(&pair["highlights"]["cells"]).iter().filter(|one| one["role"] == "blocker");
    let ringed: Vec<Cell> = ringed.map(|one| cell(&one["cell"])).collect();
    for member in list(&pair["proof"]).iter().map(|fact| cell(&fact["cell"])) {
        let seen =
            ringed.iter().filter(|&&blocker| Rules::classic().peers(member).contains(blocker));
        let mut digits: Vec<u8> = seen.map(|&one| grid.get(one).unwrap().get()).collect();
        digits.sort_unstable();
        digits.dedup();
        assert_eq!(digits, [1, 2, 3, 5, 7, 8, 9]);
    }
    let said = pair["citation"]["text"].as_str().unwrap();
    assert!(
        ringed.iter().all(|&one| said.contains(&format!("{} ({one})", grid.get(one).unwrap())))
    );

    let mut position = serde_json::json!({"givens": WINGED, "start": pair["board"]});
    let first = |position: &Value| ask(&["hint", "--level", "4"], position)["steps"][0].clone();
    assert!(first(&position).get("citation").is_none());
    position["start"].as_object_mut().unwrap().remove("candidates");
    assert_eq!(first(&position)["citable"], true);
}

#[test]
fn steps_can_be_asked_for_by_their_cells() {
    let options = |cells| ["steps", SPARSE, "--techniques", "cross-scan", "--cells", cells];
    let available = ask(&options("r8c6"), "")["available"].clone();
    let [step] = list(&available) else { panic!("{available}") };
    assert_eq!(step["place"][0]["cell"], "r8c6");
    assert!(run(&options("r8c6,r1c2"), "").stdout.contains("includes r1c2 and r8c6"));
    assert_eq!(run(&options("r8c6,r0c1"), "").status, 2);
}

#[test]
fn the_lessons_on_singles_have_boards_that_are_half_empty() {
    for technique in Technique::ALL.iter().filter(|technique| technique.is_single()) {
        assert!(Lesson::on(*technique).position().empty_cells().len() > 40, "{technique}");
    }
}

/// The page asks the pupil to touch each copy of the digit that rules out a cell.
#[test]
fn the_lessons_on_scanning_ring_every_copy_that_rules_out_a_cell() {
    for technique in [Technique::SingleDirectionScan, Technique::CrossScan, Technique::HiddenSingle]
    {
        let lesson = Lesson::on(technique);
        let (board, step) = (lesson.position().board(), lesson.example(Voice::default()));
        let (rules, marks) = (board.rules(), step.highlights());
        let gaps = rules.cells_in(marks.houses[0].house) & board.empty_cells();
        let copies = board.placed()[marks.candidates[0].digit].iter();
        let blockers: CellSet = copies.filter(|&copy| rules.peers(copy).intersects(gaps)).collect();
        assert_eq!(blockers, marks.lines.iter().map(|line| line.from).collect(), "{technique}");
    }
}

#[test]
fn steps_shows_counts_and_the_easiest_unless_asked_for_all() {
    let options = ["steps", OPEN, "--techniques", "basic,naked-pair,hidden-pair"];
    let available = ask(&options, "")["available"].clone();
    let listed = |text: &str| text.lines().filter(|line| line.get(3..5) == Some(". ")).count();
    let (brief, all) =
        (run(&options, "").stdout, run(&[&options[..], &["--all"]].concat(), "").stdout);
    assert_eq!((listed(&brief), listed(&all)), (6, list(&available).len()), "{brief}");
    assert!(brief.contains("Claiming ×3") && brief.contains("`--all`"), "{brief}");
    for step in list(&available).iter().filter(|step| step["eliminate"].is_array()) {
        assert!(
            list(&step["highlights"]["cells"])
                .iter()
                .filter(|one| one["role"] == "pattern")
                .count()
                > 1
        );
    }
}

#[test]
fn a_grid_with_a_slip_gets_its_suspects() {
    // r1c3 is 2, but neither its row, its column nor its box has a 1 yet.
    let slipped = EASY.replacen("090", "091", 1);
    for command in ["check", "hint", "explain"] {
        let done = run(&[command, &slipped], "");
        let said = done.stdout + &done.stderr;
        assert!(said.contains("1 in r1c3") && said.contains("give them as entries"), "{said}");
    }
}

#[test]
fn a_letter_is_a_row_in_sudokuwikis_notation_and_otherwise_a_column() {
    for (notation, typed, meant, said) in [
        ("rc", "C1", "r1c3", "as the column: row 1, column 3"),
        ("chess", "c1", "r1c3", "as the column: row 1, column 3"),
        ("sudokuwiki", "A3", "r1c3", "as the row: row 1, column 3"),
        ("sudokuwiki", "J8", "r9c8", "as the row: row 9, column 8"),
        ("rc", "J8", "r9c8", "as the row: row 9, column 8"),
    ] {
        let why = ["why", EASY, "--notation", notation, "--cell", typed];
        assert_eq!(ask(&why, "")["cell"], meant);
        assert!(run(&why, "").stdout.contains(said));
        let check = ["check", EASY, "--notation", notation, "--move", &format!("{typed}<>5")];
        assert_eq!(ask(&check, "")["move"], format!("{meant}-5"));
        let review =
            ["review", EASY, "--notation", notation, "--moves", &format!("r1c1-5 {typed}-5")];
        assert_eq!(ask(&review, "")["moves"][1]["move"], format!("{meant}-5"));
    }
    let text = run(&["explain", WINGED, "--notation", "sudokuwiki"], "").stdout;
    assert!(
        text.contains("\nJ | . . . | 8") && text.contains("Rows B and C and column 8"),
        "{text}"
    );
    assert!(text.contains("So J6 is 3."), "{text}");
}

#[test]
fn a_time_is_given_only_where_it_was_calibrated() {
    let singles_only = format!("{}{}", &run(&["solve", EASY], "").stdout[..45], &EASY[45..]);
    assert!(run(&["rate", &singles_only], "").stdout.contains("minute"));
    assert!(!run(&["rate", SPARSE], "").stdout.contains("minute"));
    assert!(ask(&["rate"], SPARSE).get("minutes").is_none());
}
