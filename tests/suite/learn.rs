use serde_json::json;
use whydoku::learn::{Idea, Lesson};
use whydoku::{Language, Technique, Voice};

use crate::support::{ask, run};

#[test]
fn the_list_runs_from_the_easiest_up_with_a_plain_summary_each() {
    for language in Language::ALL {
        let list = ask(&["learn", "--lang", language.as_str()], "");
        let entries = list["techniques"].as_array().unwrap();
        assert!(
            entries
                .iter()
                .map(|entry| entry["id"].as_str().unwrap())
                .eq(Technique::ALL.iter().map(|one| one.id()))
        );
        let lessons = entries.iter().chain(list["ideas"].as_array().unwrap());
        for summary in lessons.map(|entry| entry["summary"].as_str().unwrap()) {
            assert!(
                !summary.contains(['*', '_', '`', '[', '<', '#', '\\']),
                "Markdown in {summary}"
            );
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
fn every_idea_has_a_lesson_in_every_language_whose_links_and_aliases_lead_somewhere() {
    let id_of = |term: &str| {
        whydoku::call("learn", json!({"technique": term})).unwrap().replies()[0]["id"].clone()
    };
    for (idea, language) in
        Idea::ALL.iter().flat_map(|one| Language::ALL.iter().map(move |language| (one, language)))
    {
        let lesson = ask(&["learn", idea.as_str(), "--lang", language.as_str()], "");
        let html = lesson["html"].as_str().unwrap();
        assert!(html.matches("<h2>").count() >= 4, "{idea} in {language}");
        for link in html.split("<a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            let id = link.strip_prefix("#learn/").unwrap();
            assert_eq!(id_of(id), id);
        }
        assert_eq!(id_of(lesson["name"].as_str().unwrap()), idea.as_str());
    }
    for idea in Idea::ALL {
        idea.aliases().for_each(|alias| assert_eq!(id_of(alias), idea.as_str(), "{alias}"));
    }
}

#[test]
fn a_lesson_shows_no_flag_and_no_keywords() {
    let ideas = Idea::ALL.iter().map(|idea| idea.as_str());
    for id in ideas.chain(Technique::ALL.iter().map(|technique| technique.id())) {
        for language in Language::ALL {
            let request = json!({"technique": id, "lang": language.as_str()});
            let lesson = whydoku::call("learn", request).unwrap().replies()[0].clone();
            for unwanted in ["`--", " --f", "Keywords", "关键词", "關鍵詞"] {
                let markdown = lesson["markdown"].as_str().unwrap();
                assert!(!markdown.contains(unwanted), "{id} in {language} has {unwanted}");
            }
        }
    }
}

#[test]
fn everyday_terms_find_a_lesson_and_unknown_ones_get_near_matches() {
    for (term, id) in [
        ("m-wing", "aic"),
        ("kraken", "forcing-chain"),
        ("almost hidden set", "grouped-aic"),
        ("rectangle elimination", "empty-rectangle"),
        ("Pencil marks", "candidates"),
        ("摒除法", "hidden-single"),
        ("宫摒除", "hidden-single"),
        ("唯餘解", "naked-single"),
    ] {
        assert_eq!(ask(&["learn", term], "")["id"], id);
    }
    assert_eq!(ask(&["learn", "pencil", "marks"], "")["id"], "candidates");
    for (term, id) in
        [("swordfsh", "swordfish"), ("hidden pairs", "hidden-pair"), ("摩天", "skyscraper")]
    {
        let refused = run(&["learn", term], "");
        assert_eq!(
            (refused.status, refused.stderr.split('`').nth(1)),
            (2, Some(id)),
            "{}",
            refused.stderr
        );
    }
    assert!(run(&["steps", "--techniques", "swordfsh"], "").stderr.contains("perhaps swordfish"));
}

#[test]
fn traditional_lessons_name_lines_as_steps_do() {
    let voice = Voice::new(Language::TraditionalChinese, Default::default());
    for &technique in Technique::ALL {
        let lesson = Lesson::on(technique).to_markdown(voice);
        for (at, _) in lesson.match_indices("橫列").chain(lesson.match_indices("直行")) {
            let before = lesson[..at]
                .trim_end_matches([' ', '、', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
            assert!(!before.ends_with('第'), "{technique}: {}", &lesson[before.len()..at]);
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
