//! The names that a lesson goes by, and how a typed name is matched with them.

use super::Translated;

/// How a technique's other names begin, under its title.
const ALSO_CALLED: Translated = ["Also called: ", "又称：", "又稱："];
/// How the terms that find an idea begin, on its last line. They are not shown to the reader.
const KEYWORDS: Translated = ["Keywords: ", "关键词：", "關鍵詞："];

/// How alike two names must be, from 0 to 1, for one to be offered for the other.
const LEAST_LIKENESS: f64 = 0.6;
const MOST_OFFERED: usize = 4;

/// No name is as long as this.
const MOST_LETTERS: usize = 60;

pub fn title(lesson: &str) -> &str {
    lesson.lines().next().unwrap_or_default().trim_start_matches("# ")
}

fn after_label(labels: Translated, line: &str) -> Option<&str> {
    labels.iter().find_map(|label| line.strip_prefix(label))
}

/// A lesson as it is read, and the keywords at its foot if it has any.
pub fn split_keywords(lesson: &str) -> (&str, Option<&str>) {
    let split = lesson.trim_end().rsplit_once('\n');
    split
        .and_then(|(text, last)| Some((text, Some(after_label(KEYWORDS, last)?))))
        .unwrap_or((lesson, None))
}

/// A lesson's other names or keywords, in every language.
pub fn aliases(lesson: Translated) -> impl Iterator<Item = &'static str> {
    let lists = lesson.into_iter().filter_map(|text| {
        after_label(ALSO_CALLED, text.lines().nth(2)?).or(split_keywords(text).1)
    });
    lists.flat_map(|list| list.split([',', '、'])).map(str::trim)
}

/// The first sentence of the lesson's first paragraph.
pub fn first_sentence(lesson: &str) -> &str {
    let text = body(lesson);
    let ends = [". ", ".\n", "。"].map(|stop| Some(text.find(stop)? + stop.trim_end().len()));
    &text[..ends.into_iter().flatten().min().unwrap_or(text.len())]
}

/// The lesson from its first paragraph on.
fn body(lesson: &str) -> &str {
    let after_title = lesson.split_once("\n\n").map_or("", |(_, rest)| rest);
    let rest = after_label(ALSO_CALLED, after_title).and_then(|list| list.split_once("\n\n"));
    rest.map_or(after_title, |(_, rest)| rest)
}

/// A typed name, whatever its case, spaces and hyphens.
pub struct Term(String);

impl Term {
    pub fn new(text: &str) -> Self {
        let letters = text.chars().filter(|c| c.is_alphanumeric()).take(MOST_LETTERS);
        Self(letters.collect::<String>().to_lowercase())
    }

    pub fn is(&self, name: &str) -> bool {
        self.0 == Self::new(name).0
    }

    /// Whether it is the lesson's title or one of its aliases, in any language.
    pub fn names(&self, lesson: Translated) -> bool {
        all_names(lesson).any(|name| self.is(name))
    }

    /// The few things whose lessons have a name like this, the likest first.
    pub fn nearest<T>(&self, lessons: impl Iterator<Item = (T, Translated)>) -> Vec<T> {
        let likeness =
            |lesson| all_names(lesson).map(|name| self.likeness(name)).fold(0.0, f64::max);
        let mut near: Vec<(T, f64)> =
            lessons.map(|(thing, lesson)| (thing, likeness(lesson))).collect();
        near.retain(|&(_, likeness)| likeness >= LEAST_LIKENESS);
        near.sort_by_cached_key(|(_, likeness)| !likeness.to_bits());
        near.into_iter().take(MOST_OFFERED).map(|(thing, _)| thing).collect()
    }

    /// A misspelling is alike, and so is a name with words added or left out.
    fn likeness(&self, name: &str) -> f64 {
        let (typed, Self(name)) = (&self.0, Self::new(name));
        let spelling = strsim::normalized_damerau_levenshtein(typed, &name);
        let has = |whole: &str, part: &str| part.len() > 3 && whole.contains(part);
        if has(typed, &name) || has(&name, typed) {
            LEAST_LIKENESS + spelling * (1.0 - LEAST_LIKENESS)
        } else {
            spelling
        }
    }
}

fn all_names(lesson: Translated) -> impl Iterator<Item = &'static str> {
    lesson.map(title).into_iter().chain(aliases(lesson))
}
