use crate::rust;
use crate::table::Table;

/// Why a catalogue is refused whose two translations are alike.
fn fault(english: &str, chinese: &str) -> String {
    Table::default().add([english, chinese, chinese]).unwrap_err()
}

#[test]
fn a_malformed_template_is_refused() {
    for (template, expected) in [
        ("{cell", "has a `{` that is not closed"),
        ("{cell is {digit}", "has a `{` that is not closed"),
        ("cell}", "has a `}` that closes nothing"),
        ("{cell:big}", "has the unknown style `big` in {cell:big}"),
        ("{cells?is}", "needs a `|` in {cells?is}"),
        ("{two cells}", "has the bad name `two cells`"),
        ("{}", "has the bad name ``"),
        ("1到{size}", "needs a space between `1` and `到`"),
    ] {
        let fault = fault(&format!(r#"{{"a": "{template}"}}"#), "{}");
        assert!(fault.starts_with(&format!("en.json: `a` {expected} at line 1")), "{fault}");
    }
}

#[test]
fn a_key_is_defined_once() {
    assert!(fault(r#"{"a": "", "a": ""}"#, "{}").starts_with("en.json: `a` is defined twice"));

    let (mut table, files) = (Table::default(), [r#"{"a": ""}"#; 3]);
    table.add(files).unwrap();
    assert_eq!(table.add(files).unwrap_err(), "en.json: `a` is defined in another catalogue too");
}

#[test]
fn the_languages_must_agree() {
    assert_eq!(fault(r#"{"a": ""}"#, "{}"), "zh-Hans.json: `a` is missing");
    assert_eq!(fault("{}", r#"{"a": ""}"#), "zh-Hans.json: `a` is not in en.json");
    assert_eq!(
        fault(r#"{"a": "{cell}"}"#, r#"{"a": "{cells}"}"#),
        r#"zh-Hans.json: `a` says {"cells"}, but in English it says {"cell"}"#
    );
}

#[test]
fn a_key_needs_the_arguments_of_every_language() {
    let (english, chinese) = (r#"{"a": "{size} {fins?fin|fins}"}"#, r#"{"a": "{size}{english}"}"#);
    let mut table = Table::default();
    table.add([english, chinese, chinese]).unwrap();
    assert!(rust::source(&table).contains(r#"key: "a", arguments: &["english", "fins", "size"]"#));
}

#[test]
fn a_rewording_has_an_original_and_needs_no_more_than_it_and_the_rules_give() {
    for (file, expected) in [
        (r#"{"a@variant": ""}"#, "en.json: `a@variant` rewords no key"),
        (
            r#"{"a": "{cell}", "a@variant": "{cell} {rules-box} {digit}"}"#,
            "en.json: `a@variant` needs `digit`, which its original lacks",
        ),
    ] {
        assert_eq!(fault(file, file), expected);
    }
}
