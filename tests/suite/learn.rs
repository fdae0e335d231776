use whydoku::{Language, Technique};

use crate::support::{ask, run};

#[test]
fn the_list_runs_from_the_easiest_up_with_a_summary_each() {
    for language in Language::ALL {
        let list = ask(&["learn", "--lang", language.as_str()], "");
        let entries = list["techniques"].as_array().unwrap();
        assert!(
            entries
                .iter()
                .map(|entry| entry["id"].as_str().unwrap())
                .eq(Technique::ALL.iter().map(|one| one.id()))
        );
        for summary in entries.iter().map(|entry| entry["summary"].as_str().unwrap()) {
            assert!(
                (8..120).contains(&summary.chars().count()) && !summary.contains('\n'),
                "{summary}"
            );
        }
    }
}

#[test]
fn every_lesson_is_whole_in_every_language_and_its_example_replays() {
    for (&technique, language) in Technique::ALL
        .iter()
        .flat_map(|one| Language::ALL.iter().map(move |language| (one, language)))
    {
        let lesson = ask(&["learn", technique.id(), "--lang", language.as_str()], "");
        assert_eq!(lesson["steps"][0]["technique"], technique.id());
        assert_eq!(whydoku::verify(&lesson.to_string()).err(), None, "{technique}");

        let html = lesson["html"].as_str().unwrap();
        assert!(
            html.matches("<h2>").count() >= 5 && html.contains("<svg"),
            "{technique} in {language}"
        );
        for link in html.split("<a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(
                link.strip_prefix("#learn/").is_some_and(|id| id.parse::<Technique>().is_ok()),
                "{technique}: {link}"
            );
        }
        for alias in lesson["aliases"].as_array().unwrap() {
            assert_eq!(alias.as_str().unwrap().parse(), Ok(technique), "{alias}");
        }
    }
}

#[test]
fn any_name_in_any_language_finds_the_lesson() {
    let lesson = run(&["learn", "swordfish"], "").stdout;
    assert!(
        lesson.contains("Why it works")
            && lesson.contains("A worked example")
            && !lesson.contains("**"),
        "{lesson}"
    );
    for name in ["Swordfish", "剑鱼", "三阶鱼", "劍魚"] {
        assert_eq!(run(&["learn", name], "").stdout, lesson);
    }
    assert_eq!(run(&["learn", "trout"], "").status, 2);
}
