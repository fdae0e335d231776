//! Books and walk-throughs. The browser tests count their pages.

use serde_json::json;
use whydoku::ErrorCode;

use crate::support::{
    BEGINNER, EASY, NO_SOLUTION, SPARSE, TWO_SOLUTIONS, ask, run, small_jigsaw, small_killer,
};

fn lines(puzzles: &[&str]) -> String {
    puzzles.join("\n")
}

/// What lies between each opening and the closing that follows it.
fn between<'a>(html: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    let body = html.split_once("<main").unwrap().1;
    body.split(opening).skip(1).map(|rest| rest.split_once(closing).unwrap().0).collect()
}

fn grids_on_each_page(html: &str) -> Vec<usize> {
    let pages = between(html, r#"<section class="puzzles">"#, "</section>");
    pages.iter().map(|page| page.matches("<svg").count()).collect()
}

/// The text of a piece of markup.
fn words(html: &str) -> String {
    html.split(['<', '>']).step_by(2).collect()
}

#[test]
fn puzzles_are_numbered_through_with_their_solutions_at_the_back() {
    let book = run(&["print", "--per-page", "2"], lines(&[SPARSE, BEGINNER, SPARSE])).stdout;
    assert_eq!(grids_on_each_page(&book), [2, 1]);
    let captions = between(&book, "<figcaption>", "</figcaption>").into_iter().map(words);
    assert_eq!(Vec::from_iter(captions), ["1 Medium", "2 Beginner", "3 Medium", "1", "2", "3"]);
    let solution = between(&book, r#"aria-label="The solution of puzzle 2">"#, "</svg>")[0];
    assert_eq!(words(solution).len(), 81);
    let bare = run(&["print", "--key", "none"], SPARSE).stdout;
    assert_eq!(bare.matches("<svg").count(), 1);
}

#[test]
fn grids_are_as_large_as_their_number_allows() {
    for (count, class) in [(1, "of-1"), (2, "of-2"), (3, "of-4"), (7, "of-6")] {
        let book = run(&["print"], lines(&vec![BEGINNER; count])).stdout;
        assert!(book.contains(&format!(r#"class="grids {class}""#)), "{count}");
    }
    let refused = run(&["print", "--per-page", "3"], SPARSE);
    assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.contains("1, 2, 4 or 6"));
}

#[test]
fn sorting_goes_by_level_and_then_by_effort() {
    let puzzles = [SPARSE, BEGINNER, EASY].map(|one| json!({"id": one, "givens": one}).to_string());
    let book = run(&["print", "--sort"], puzzles.join("\n")).stdout;
    assert_eq!(between(&book, r#"class="id">"#, "<"), [BEGINNER, EASY, SPARSE]);
}

#[test]
fn an_unsound_puzzle_is_named_and_left_out() {
    let named = json!({"id": "two ways", "givens": TWO_SOLUTIONS}).to_string();
    let input = lines(&[NO_SOLUTION, SPARSE, &named, &SPARSE.replacen('.', "4", 1)]);
    let done = run(&["print"], &input);
    assert_eq!((done.status, grids_on_each_page(&done.stdout)), (1, vec![1]));
    let named: Vec<&str> = done.stderr.lines().collect();
    assert_eq!(named.len(), 3, "{}", done.stderr);
    for (line, start) in named.iter().zip([": line 1: ", " \"two ways\": line 3: ", ": line 4: "]) {
        assert!(line.starts_with(&format!("whydoku: Left out{start}")), "{line}");
    }
    let reply = ask(&["print"], &input);
    assert_eq!((&reply["count"], &reply["html"]), (&json!(1), &json!(done.stdout)));
    assert_eq!(reply["refused"][1]["id"], "two ways");
    assert_eq!(reply["refused"][1]["error"]["code"], "multiple-solutions");
    assert_eq!(whydoku::call("print", json!({"input": input})).unwrap().replies(), [reply]);
}

#[test]
fn without_a_sound_puzzle_there_is_no_document() {
    for input in [NO_SOLUTION, ""] {
        let done = run(&["print"], input);
        assert_eq!((done.status, done.stdout.as_str()), (1, ""));
    }
    assert_eq!(ask(&["print"], NO_SOLUTION)["error"]["code"], "no-solution");
    let request = json!({"input": lines(&[TWO_SOLUTIONS, NO_SOLUTION]), "format": "html"});
    assert_eq!(whydoku::call("print", request).unwrap_err().code(), ErrorCode::MultipleSolutions);
}

#[test]
fn only_a_walkthrough_needs_a_game_without_mistakes() {
    let solutions = |book: &str| between(book, r#"class="solutions">"#, "</section>").concat();
    let sound = run(&["print"], BEGINNER).stdout;
    // The 1 is merely wrong, and the 5 repeats a given.
    for wrong in ["1", "5"] {
        let game = json!({"givens": BEGINNER, "start": {"grid": BEGINNER.replacen('.', wrong, 1)}});
        let book = run(&["print"], game.to_string()).stdout;
        let count =
            |book: &str| between(book, "<svg", "</svg>")[0].matches(&format!(">{wrong}<")).count();
        assert!(count(&book) > count(&sound), "{wrong}");
        assert_eq!(solutions(&book), solutions(&sound));
        let refused = ask(&["print", "--key", "walkthrough"], game.to_string());
        assert_eq!(refused["error"]["code"], "mistake");
    }
}

#[test]
fn too_long_an_input_is_refused_before_any_work() {
    let done = run(&["print"], lines(&[SPARSE; 2001]));
    assert_eq!((done.status, done.stdout.as_str()), (2, ""));
    assert!(done.stderr.contains("at most 2000"), "{}", done.stderr);
}

#[test]
fn titles_and_ids_stay_text() {
    let markup = "</title></style><script>alert('{x}')</script>";
    let input = [SPARSE, NO_SOLUTION].map(|one| json!({"id": markup, "givens": one}).to_string());
    let book = run(&["print", "--title", markup, "--key", "walkthrough"], input.join("\n")).stdout;
    assert!(!book.contains("<script"));
    // The title twice, the puzzle's caption and walk-through, and the warning.
    assert_eq!(book.matches("&lt;script&gt;alert(&#39;{x}&#39;)").count(), 5);
}

#[test]
fn a_game_is_printed_with_the_notes_that_were_written_and_no_others() {
    let mut notes = vec![""; 81];
    notes[2] = "67";
    let start = json!({"grid": SPARSE.replacen('.', "1", 1), "notes": notes});
    let game = json!({"givens": SPARSE, "start": start}).to_string();
    let page = run(&["print", "--key", "none"], game).stdout;
    let drawn = |colour| -> Vec<String> {
        let groups = between(&page, &format!(r#"<g class="{colour}""#), "</g>");
        groups.iter().map(|group| words(group.split_once('>').unwrap().1)).collect()
    };
    assert_eq!((drawn("blue"), drawn("pencil")), (vec!["1".into()], vec!["67".into()]));
}

#[test]
fn a_walkthrough_pictures_the_key_moves_and_lists_every_single() {
    let book = run(&["print", "--key", "walkthrough"], SPARSE).stdout;
    let trace = ask(&["explain", "--path", "short"], SPARSE);
    let steps = trace["steps"].as_array().unwrap();
    let (singles, others): (Vec<_>, Vec<_>) = steps.iter().partition(|one| one["place"].is_array());
    let pictured = between(&book, r#"<article class="pictured">"#, "</article>");
    assert_eq!(pictured.len(), others.len());
    for (article, step) in pictured.iter().zip(others) {
        assert!(
            article.contains("<svg") && words(article).contains(step["text"].as_str().unwrap())
        );
    }
    let lists = between(&book, r#"<article class="singles">"#, "</article>").concat();
    let listed: Vec<String> = lists.split("<li>").skip(1).map(words).collect();
    assert_eq!((listed.len(), listed[0].as_str()), (singles.len(), "r8c6=1 box 8"));
    for (item, step) in listed.iter().zip(singles) {
        let (cell, digit) =
            (step["place"][0]["cell"].as_str().unwrap(), &step["place"][0]["digit"]);
        assert!(item.starts_with(&format!("{cell}={digit}")), "{item}");
    }
}

#[test]
fn the_book_is_the_same_on_any_number_of_threads() {
    let input = lines(&[SPARSE, BEGINNER, NO_SOLUTION, EASY].repeat(5));
    let [one, four] = ["1", "4"].map(|jobs| run(&["print", "--sort", "--jobs", jobs], &input));
    assert_eq!((one.stdout, one.stderr), (four.stdout, four.stderr));
}

#[test]
fn each_page_states_the_rules_of_its_own_puzzles() {
    let input = [small_killer().to_string(), small_jigsaw().to_string(), SPARSE.to_owned()];
    let book = run(&["print", "--per-page", "2"], input.join("\n")).stdout;
    let other = "Every row, column and box or region holds 1 to 4, once each. \
        No digit repeats in a cage, and its digits add up to its sum.";
    let classic = "Every row, column and box holds 1 to 9, once each.";
    assert_eq!(between(&book, r#"<p class="remarks">"#, "</p>"), [other, classic]);
}

#[test]
fn under_other_rules_the_puzzle_with_less_to_do_comes_first() {
    let puzzles =
        [("long", "123..1.........."), ("short", "123.412.341.234.")].map(|(id, givens)| {
            json!({"id": id, "givens": givens, "rules": small_jigsaw()["rules"]}).to_string()
        });
    let book = run(&["print", "--sort"], puzzles.join("\n")).stdout;
    assert_eq!(between(&book, r#"class="id">"#, "<"), ["short", "long"]);
}

#[test]
fn a_killer_has_pictures_for_only_a_few_of_its_sums() {
    let killer = ask(&["practice", "--level", "easy", "--variant", "killer", "--seed", "1"], "");
    let book = run(&["print", "--key", "walkthrough"], killer.to_string()).stdout;
    assert!((3..=5).contains(&book.matches(r#"<article class="pictured">"#).count()));
    assert!(book.contains(r#"<article class="worded">"#) && !book.contains("area k"));
}
