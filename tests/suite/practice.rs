use std::collections::HashSet;

use serde_json::Value;
use whydoku::Technique;
use whydoku::practice::Drill;

use crate::support::{ask, run};

#[test]
fn a_seed_gives_the_same_exercises_for_any_number_of_jobs() {
    let make = |seed, jobs| {
        run(
            &[
                "practice",
                "--technique",
                "xy-wing",
                "--count",
                "5",
                "--seed",
                seed,
                "--jobs",
                jobs,
                "-f",
                "json",
            ],
            "",
        )
    };
    let first = make("7", "1");
    let givens: HashSet<String> =
        first.replies().iter().map(|reply| reply["givens"].to_string()).collect();
    assert_eq!(givens.len(), 5);
    assert_eq!(first.stdout, make("7", "3").stdout);
    assert_ne!(first.stdout, make("8", "1").stdout);
}

#[test]
fn a_rare_technique_says_that_it_comes_from_the_bank() {
    let exercise = ask(&["practice", "--technique", "jellyfish", "--seed", "1"], "");
    assert_eq!(exercise["from_bank"], true);
    assert!(exercise["text"].as_str().unwrap().contains("bank"));
    assert_eq!(
        ask(&["practice", "--technique", "pointing", "--seed", "1"], "")["from_bank"],
        false
    );
}

#[test]
fn a_rival_that_is_named_really_works() {
    let exercises = run(
        &["practice", "--technique", "skyscraper", "--count", "6", "--seed", "1", "-f", "json"],
        "",
    )
    .replies();
    let exercise = exercises.iter().find(|exercise| exercise["rivals"][0].is_string()).unwrap();
    let rival = ask(&["steps", "--techniques", exercise["rivals"][0].as_str().unwrap()], exercise);
    let answer = exercise["steps"][0]["eliminate"].as_array().unwrap();
    let mut eliminated = rival["available"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["eliminate"].as_array().unwrap());
    assert!(eliminated.any(|candidate| answer.contains(candidate)));
}

#[test]
fn the_worksheet_has_pages_of_grids_then_hints_then_answers() {
    let args = [
        "practice",
        "--technique",
        "x-wing",
        "--count",
        "5",
        "--seed",
        "1",
        "--format",
        "html",
        "--lang",
        "zh-Hant",
    ];
    let sheet = run(&args, "").stdout;
    let pages: Vec<&str> = sheet.split("<section").skip(1).collect();
    let count = |page: &str, tag| page.matches(tag).count();
    assert_eq!(
        pages.iter().map(|page| count(page, "<figcaption>")).collect::<Vec<_>>(),
        [4, 1, 0, 5]
    );
    assert_eq!((count(pages[2], "<li>"), count(pages[3], "<article ")), (5, 5));
    assert!(sheet.contains(r#"lang="zh-Hant""#) && sheet.contains("種子為 1"));
}

#[test]
fn a_worksheet_hints_at_no_pattern_and_its_key_has_every_answer() {
    let args = ["practice", "--technique", "pointing", "--count", "4", "--seed", "1", "--format"];
    let [sheet, exercises] =
        ["html", "json"].map(|format| run(&[&args[..], &[format]].concat(), ""));
    let pages: Vec<&str> = sheet.stdout.split("<section").collect();
    let hints = pages[2].split("<li>").skip(1);
    let answers = pages[3].split("<article ").skip(1);
    for ((exercise, hint), answer) in exercises.replies().iter().zip(hints).zip(answers) {
        assert!(hint.starts_with("Look at box") && hint.find("</li>") == Some(14), "{hint}");
        let steps = crate::support::ask(&["steps", "--techniques", "pointing"], exercise);
        for step in steps["available"].as_array().unwrap() {
            for struck in step["eliminate"].as_array().unwrap() {
                assert!(answer.contains(struck["cell"].as_str().unwrap()), "{struck} in {answer}");
            }
        }
    }
    assert!(pages[3].contains("Also right"));
    assert_eq!(pages[3].matches(r#"<figure class="solution">"#).count(), 4);
}

#[test]
fn a_worksheet_of_whole_puzzles_takes_a_title_and_tells_key_steps_in_words() {
    let args = ["practice", "--level", "medium", "--count", "3", "--seed", "1", "--format", "html"];
    let sheet = run(&[&args[..], &["--title", "3 < 4", "--per-page", "2"]].concat(), "").stdout;
    let parts = ["<h1>3 &lt; 4</h1>", "<span>Medium</span>", r#"class="worded""#, "<svg"];
    assert_eq!(parts.map(|part| sheet.matches(part).count()), [2, 3, 3, 6]);
    assert_eq!(run(&[&args[..], &["--per-page", "5"]].concat(), "").status, 2);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (args, reason) in [
        (&["--technique", "search"][..], "not a technique to drill"),
        (&["--level", "easy", "--count", "0"], "at least 1"),
        (&["--level", "easy", "--count", "5000"], "at most 1000"),
        (&["--level", "extreme", "--variant", "4x4,diagonal"], "Choose Beginner or Easy"),
        (&["--technique", "exocet", "--variant", "jigsaw"], "cannot be drilled in jigsaw Sudoku"),
        (&["--level", "easy", "--variant", "6x6,windoku"], "windows need a 9x9 grid"),
        (&["--level", "easy", "--variant", "thermo"], "4x4, 6x6, jigsaw"),
        (&["--level", "hard", "--up-to", "easy"], "no easier"),
        (&["--technique", "x-wing", "--up-to", "hard"], "A graded run goes from"),
        (&["--level", "easy", "--up-to", "hard", "--variant", "4x4"], "does not exist for 4×4"),
        (&[], "\"technique\""),
        (&["--balanced", "--level", "easy"], "\"balanced\""),
    ] {
        let done = run(&[&["practice"], args].concat(), "");
        assert!(done.status == 2 && done.stderr.contains(reason), "{}", done.stderr);
    }
}

fn exercises(options: &str) -> Vec<Value> {
    let options: Vec<&str> = options.split(' ').collect();
    run(&[&["practice", "--format", "json"], &options[..]].concat(), "").replies()
}

fn distinct(exercises: &[Value], field: &str) -> usize {
    exercises.iter().map(|one| one[field].as_str().unwrap()).collect::<HashSet<_>>().len()
}

#[test]
fn disguises_of_one_puzzle_have_one_source_and_one_split() {
    let bank = Technique::HiddenQuad.cases("puzzle").count();
    let made = [1, 2]
        .map(|seed| exercises(&format!("--technique hidden-quad --count {bank} --seed {seed}")));
    let made = made.concat();
    assert_eq!((distinct(&made, "givens"), distinct(&made, "source")), (2 * bank, bank));
    let splits: HashSet<_> = made.iter().map(|one| (&one["source"], &one["split"])).collect();
    assert_eq!(splits.len(), bank);
}

#[test]
fn a_balanced_set_takes_the_techniques_in_turn() {
    let make =
        |more| exercises(&format!("--balanced --techniques cross-scan,pointing,xy-wing {more}"));
    let shard = make("--count 60 --seed 1");
    let techniques: Vec<&Value> = shard.iter().map(|one| &one["technique"]).collect();
    assert_eq!(techniques, ["cross-scan", "pointing", "xy-wing"].repeat(20));
    assert_eq!(distinct(&shard, "split"), 3);
    assert_eq!(make("--count 5 --skip 55 --seed 1 --jobs 1"), shard[55..]);
    assert_eq!(distinct(&[shard, make("--count 60 --seed 2")].concat(), "source"), 120);
}

#[test]
fn sixty_exercises_of_any_technique_have_thirty_sources() {
    /// Fresh puzzles do not repeat, and take long to find. So a few stand for the rest.
    const FRESH_ENOUGH: usize = 3;
    for &technique in Technique::ALL.iter().filter(|&&one| one != Technique::Search) {
        let drill = Drill::on(technique).seeded(1);
        // No ordinary puzzle needs a nested net, and few of its puzzles' neighbours do.
        let enough = if technique == Technique::NestedForcingNet { 12 } else { 30 };
        let (mut sources, mut fresh) = (HashSet::new(), 0);
        let is_varied = (0..60).any(|index| {
            let exercise = drill.exercise(index).unwrap();
            let is_new = sources.insert(exercise.source());
            fresh += usize::from(is_new && !exercise.is_from_bank());
            sources.len() == enough || index + 1 == FRESH_ENOUGH && fresh == FRESH_ENOUGH
        });
        assert!(is_varied, "{technique}: {}", sources.len());
    }
}

#[test]
fn a_scarce_technique_goes_through_its_bank_and_then_gets_fresh_puzzles() {
    let bank = Technique::XWing.cases("puzzle").count();
    let made = exercises(&format!("--technique x-wing --count {} --seed 1", bank + 3));
    assert!(distinct(&made, "source") >= bank);
    for (index, exercise) in made.iter().enumerate() {
        assert_eq!(exercise["from_bank"], index < bank);
        assert_eq!(exercise["needs_harder"], false);
    }
    let symmetric = &exercises("--technique x-wing --symmetry --seed 1")[0];
    let is_blank = symmetric["givens"].as_str().unwrap().bytes().map(|cell| cell == b'.');
    assert!(symmetric["from_bank"] == false && is_blank.clone().eq(is_blank.rev()));
}

#[test]
fn the_other_nested_nets_are_counted_as_steps_lists_them() {
    let exercise = &exercises("--technique nested-forcing-net --seed 1")[0];
    let listed = ask(&["steps", "--techniques", "nested-forcing-net"], exercise);
    assert_eq!(exercise["other_instances"], listed["available"].as_array().unwrap().len() - 1);
}

#[test]
fn a_graded_run_has_each_level_in_turn_with_symmetric_givens_and_the_quickest_first() {
    let run = exercises("--level beginner --up-to medium --count 11 --seed 1");
    let levels: Vec<&Value> = run.iter().map(|one| &one["level"]).collect();
    assert_eq!(levels, [&["beginner"; 4][..], &["easy"; 4], &["medium"; 3]].concat());
    for level in run.chunk_by(|one, next| one["level"] == next["level"]) {
        assert!(
            level.iter().map(|one| ask(&["rate"], one)["effort"].as_u64().unwrap()).is_sorted()
        );
    }
    for givens in run.iter().map(|one| one["givens"].as_str().unwrap()) {
        let is_blank = givens.bytes().map(|cell| cell == b'.');
        assert!(is_blank.clone().eq(is_blank.rev()), "{givens}");
    }
}

#[test]
fn under_other_rules_a_source_tells_puzzles_apart_but_not_disguises() {
    // There are so few 4×4 puzzles that many of these are one puzzle in disguise.
    let made = exercises("--level beginner --variant 4x4 --count 200 --seed 1");
    assert!(distinct(&made, "source") < distinct(&made, "givens"));
    assert_eq!(
        distinct(&exercises("--level easy --variant jigsaw --count 9 --seed 1"), "source"),
        9
    );
}
