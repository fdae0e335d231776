//! The options that every command shares.

use serde::Deserialize;

use crate::choice::choice;
use crate::engine::Ladder;
use crate::render::Page;
use crate::wording::{Language, Notation, Voice};

choice! {
    /// The form of a reply. Each command offers some of them.
    pub(crate) enum Format {
        /// For people.
        Text = "text",
        /// One compact object a line.
        Json = "json",
        /// A self-contained page.
        Html = "html",
        /// A picture.
        Svg = "svg",
        /// Markdown.
        Markdown = "markdown",
        /// A table with a header.
        Csv = "csv",
        /// 81 characters.
        Line = "line",
        /// A framed grid.
        Grid = "grid",
        /// A framed grid with every candidate.
        PencilMarks = "pencil-marks",
        /// A HoDoKu library line.
        Hodoku = "hodoku",
        /// A link to SudokuWiki's solver.
        Sudokuwiki = "sudokuwiki",
    }
}

/// The shared options as they are asked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Shared options"))]
#[serde(default)]
pub(crate) struct Shared {
    /// Techniques to try, in order: ids or the sets basic, default and all, separated by commas
    #[cfg_attr(feature = "cli", arg(long, global = true, value_name = "LIST"))]
    pub techniques: Option<Ladder>,
    /// Leave out the techniques that assume a single solution
    #[cfg_attr(feature = "cli", arg(long, global = true))]
    #[serde(alias = "no-uniqueness")]
    pub no_uniqueness: bool,
    /// Language [default: the locale's for text, en for JSON]
    #[cfg_attr(feature = "cli", arg(long, global = true, ignore_case = true))]
    pub lang: Option<Language>,
    /// How sentences name cells
    #[cfg_attr(feature = "cli", arg(long, global = true, default_value_t))]
    pub notation: Notation,
}

impl Shared {
    /// `locale` is the language of whoever reads text; JSON is for programs and ignores it.
    pub(crate) fn settle(&self, format: Format, locale: Language) -> Settings {
        let language =
            self.lang.unwrap_or(if format == Format::Json { Language::English } else { locale });
        let ladder = self.techniques.clone().unwrap_or_default();
        Settings {
            format,
            voice: Voice::new(language, self.notation),
            ladder: if self.no_uniqueness { ladder.without_uniqueness() } else { ladder },
            colour: false,
        }
    }
}

/// The shared options with every default filled in.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub format: Format,
    pub voice: Voice,
    pub ladder: Ladder,
    pub colour: bool,
}

impl Settings {
    pub(crate) fn page<'a>(&self, out: &'a mut String) -> Page<'a> {
        Page { out, voice: self.voice, colour: self.colour, grids: false }
    }
}
