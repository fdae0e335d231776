//! Two commands that spare a page from knowing the rules: `board` and `picture`.

use serde::{Deserialize, Serialize};

use crate::api::{Format, Job, Outcome, Settings};
use crate::error::{Error, ErrorCode};
use crate::grid::{Board, CandidateSet, CellSet, Grid, Position};
use crate::render::picture::Picture;
use crate::render::{needs_candidates, write_json};
use crate::step::{Highlights, Message};
use crate::techniques::Technique;

/// As many as there are candidates. Routing them is the only work that a picture takes.
const MOST_LINKS: usize = 729;

/// What a step does to the board. A whole step of any reply reads as one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    place: CandidateSet,
    eliminate: CandidateSet,
}

fn board_after(position: &Position, changes: &[Change]) -> Board {
    let mut board = position.board();
    for Change { place, eliminate } in changes {
        eliminate.iter().for_each(|candidate| board.eliminate(candidate));
        for candidate in place.iter() {
            if board.empty_cells().contains(candidate.cell) {
                board.place(candidate);
            }
        }
    }
    board
}

#[derive(Serialize)]
struct Contents {
    grid: Grid,
    candidates: Vec<String>,
    conflicts: CellSet,
}

impl Contents {
    fn of(board: &Board) -> Self {
        let placed = board.placed();
        let clashing = placed.iter().filter(|one| placed[one.digit].intersects(one.cell.peers()));
        Self {
            grid: *board.grid(),
            candidates: CellSet::ALL.map(|cell| board.digits_in(cell).to_string()).collect(),
            conflicts: clashing.map(|one| one.cell).collect(),
        }
    }
}

/// The candidates of a position, and the digits that break the rules. It judges nothing else.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Survey {
    after: Vec<Change>,
}

impl Job for Survey {
    const FORMATS: &'static [Format] = &[Format::Json];

    fn answer(
        &self,
        position: &Position,
        _: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        write_json(Some(position), Contents::of(&board_after(position, &self.after)), out);
        Ok(Outcome::Done)
    }
}

/// A position with any highlights: a step's, a hint's, or those of one line of a chain.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draw {
    after: Vec<Change>,
    highlights: Highlights,
    technique: Option<Technique>,
    candidates: Option<bool>,
    description: String,
}

impl Job for Draw {
    const FORMATS: &'static [Format] = &[Format::Json, Format::Svg];

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        #[derive(Serialize)]
        struct Body {
            #[serde(flatten)]
            contents: Contents,
            svg: String,
            legend: String,
        }
        if self.highlights.links.len() > MOST_LINKS {
            let message = Message::new("serve.too-many-links").with("most", MOST_LINKS);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let board = &board_after(position, &self.after);
        let needed = self.technique.map(|technique| needs_candidates(technique, board));
        let picture = Picture {
            board,
            highlights: &self.highlights,
            with_candidates: self.candidates.or(needed).unwrap_or(true),
            description: &self.description,
        };
        let svg = picture.to_svg(settings.voice);
        if settings.format == Format::Svg {
            out.extend([&svg, "\n"]);
        } else {
            let legend = picture.legend(self.technique, settings.voice);
            write_json(Some(position), Body { contents: Contents::of(board), svg, legend }, out);
        }
        Ok(Outcome::Done)
    }
}
