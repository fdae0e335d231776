//! The layers of a picture, from the paper up. Digits come last, so nothing hides them.

use whydoku_core::grid::{Candidate, CandidateSet, Cell, CellSet, House};
use whydoku_core::step::{Highlights, Role};
use whydoku_core::wording::Voice;

use super::Picture;
use super::arrows::{Obstacle, draw_links};
use super::canvas::{Canvas, Font, Pen};
use super::geometry::{Area, Layout, MARGIN, MARK, Point, RING, SIDE, enlargement};
use super::marks::{INSET, Region};
use super::outline::Outline;
use super::scenery;
use super::style::{AMBER, BLUE, FAINT, GREEN, INK, PAPER, PENCIL, RED};

const CANDIDATE: Font = Font { size: 14.5, weight: 400 };
const GIVEN: Font = Font { size: 32.0, weight: 600 };
const ENTRY: Font = Font { size: 32.0, weight: 400 };

impl Picture<'_> {
    /// An empty canvas for it, which reaches as far as this corner.
    pub(super) fn canvas(&self, corner: Point) -> Canvas {
        Canvas::sized(corner, &scenery::attributes(self.board.rules()), self.description)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, voice: Voice) {
        let rules = self.board.rules();
        let whole = Area::around(Point::new(SIDE, SIDE) * 0.5, SIDE / 2.0);
        canvas.fill(PAPER, 1.0, |canvas| canvas.rectangle(whole, 0.0));
        scenery::draw_labels(canvas, rules, voice);
        let corner = Point::new(MARGIN, MARGIN);
        canvas.enlarged(enlargement(rules), corner, |canvas| self.draw_grid(canvas));
    }

    pub(super) fn draw_grid(&self, canvas: &mut Canvas) {
        let (rules, regions) = (self.board.rules(), self.regions());
        let corner_texts = scenery::corner_texts(rules);
        let layout = Layout::new(rules, !corner_texts.is_empty());
        regions.iter().for_each(|region| canvas.tint(region));
        scenery::draw_shading(canvas, rules);
        scenery::draw_lines(canvas, rules);
        regions.iter().for_each(|region| canvas.frame(region));
        self.ringed().iter().for_each(|cell| canvas.ring(cell.into(), RING));
        for line in &self.highlights.lines {
            self.draw_blocking_line(canvas, line.from, line.house);
        }
        if !self.highlights.links.is_empty() {
            draw_links(canvas, self.highlights, &self.obstacles(layout), rules, layout);
        }
        scenery::draw_corner_texts(canvas, &corner_texts);
        // Only the words that go with marks speak of regions.
        if rules.is_jigsaw() && !self.highlights.is_empty() {
            scenery::draw_region_numbers(canvas, rules, self.with_candidates);
        }
        self.draw_digits(canvas);
        self.draw_candidates(canvas, layout);
        self.tags(layout).for_each(|(centre, line)| canvas.tag(centre, line));
    }

    /// What is tinted, from the bottom up.
    fn regions(&self) -> Vec<Region> {
        let Highlights { cells, houses, lines, .. } = self.highlights;
        let rules = self.board.rules();
        let beamless = lines.iter().filter(|line| !scenery::is_line(line.house, rules));
        let mut houses: Vec<(House, Role)> = (beamless.map(|line| (line.house, Role::Cover)))
            .chain(houses.iter().map(|marked| (marked.house, marked.role)))
            .collect();
        houses.sort_by_cached_key(|&(_, role)| role != Role::Cover);
        let ringed = self.ringed();
        let cells = cells.iter().filter(|marked| !ringed.contains(marked.cell));
        let outline = |cells| Outline::of(cells, INSET);
        (houses
            .into_iter()
            .map(|(house, role)| Region::house(outline(rules.cells_in(house)), role)))
        .chain(cells.map(|marked| Region::cell(outline(marked.cell.into()), marked.role)))
        .collect()
    }

    pub(super) fn ringed(&self) -> CellSet {
        self.highlights.cells_in_role(Role::Blocker) - self.board.empty_cells()
    }

    /// A beam from the blocker through the cells that it rules out in the house in question.
    fn draw_blocking_line(&self, canvas: &mut Canvas, from: Cell, house: House) {
        let rules = self.board.rules();
        let in_question =
            self.highlights.houses.iter().map(|marked| rules.cells_in(marked.house)).collect();
        let crossed: CellSet = rules.cells_in(house) & in_question & self.board.empty_cells();
        if scenery::is_line(house, rules) {
            let reach = if crossed.is_empty() { rules.cells_in(house) } else { crossed }.with(from);
            let origin = Point::from(from);
            canvas.stroke(AMBER, Pen { opacity: 0.3, ..Pen::new(9.0) }, |canvas| {
                for end in [reach.first(), reach.last()].into_iter().flatten() {
                    if end != from {
                        canvas.line(origin + origin.heading(end.into()) * (RING + 4.0), end.into());
                    }
                }
            });
        }
        if self.has_crosses() {
            let refuted = self.highlights.cells_in_role(Role::Contradiction);
            (crossed - refuted).iter().for_each(|cell| canvas.cross(cell.into(), 8.0));
        }
    }

    /// Crosses leave one cell open, so a hint that keeps the answer back goes without them.
    pub(super) fn has_crosses(&self) -> bool {
        let places = self.highlights.candidates.iter().any(|marked| marked.role == Role::Place);
        !self.highlights.lines.is_empty() && places && !self.with_candidates
    }

    fn draw_digits(&self, canvas: &mut Canvas) {
        let large = |digits: CandidateSet| -> Vec<(Point, char)> {
            digits.iter().map(|one| (one.cell.into(), one.digit.to_char())).collect()
        };
        let givens = *self.board.placed() & CandidateSet::in_cells(self.board.givens());
        canvas.letter(INK, GIVEN, large(givens));
        canvas.letter(BLUE, ENTRY, large(*self.board.placed() - givens));
        canvas.letter(GREEN, GIVEN, large(self.written_large(Role::Place)));
        canvas.letter(RED, ENTRY, large(self.written_large(Role::Contradiction)));
    }

    fn draw_candidates(&self, canvas: &mut Canvas, layout: Layout) {
        let (plain, relevant) = (self.plain_candidates(), self.relevant());
        for (colour, part) in [(PENCIL, plain & relevant), (FAINT, plain - relevant)] {
            let digits = part.iter().map(|one| (layout.at(one), one.digit.to_char()));
            canvas.letter(colour, CANDIDATE.scaled(layout.scale), digits);
        }
        for (candidate, role) in self.marked_candidates() {
            canvas.mark_candidate(
                layout.at(candidate),
                candidate.digit.to_char(),
                role,
                layout.scale,
            );
        }
    }

    /// What a reader needs in order to check the pattern: its digits, and all of its cells.
    fn relevant(&self) -> CandidateSet {
        let marked: CandidateSet = self.marked_candidates().map(|(one, _)| one).collect();
        let of_its_digits = CandidateSet::of_digits(marked.digits(), CellSet::ALL);
        if marked.is_empty() {
            CandidateSet::ALL
        } else {
            of_its_digits | CandidateSet::in_cells(marked.cells())
        }
    }

    /// Where there are no candidates to stand among, a new or a wrong digit is written at full size.
    fn written_large(&self, role: Role) -> CandidateSet {
        let marks = || self.highlights.candidates.iter();
        let shared: CellSet = marks().filter(|one| one.role != role).map(|one| one.cell).collect();
        let alone = marks().filter(|one| one.role == role && !shared.contains(one.cell));
        let alone = alone.map(|marked| Candidate::new(marked.cell, marked.digit));
        if self.with_candidates {
            CandidateSet::EMPTY
        } else {
            alone.filter(|one| self.board.empty_cells().contains(one.cell)).collect()
        }
    }

    pub(super) fn marked_candidates(&self) -> impl Iterator<Item = (Candidate, Role)> {
        let large = self.written_large(Role::Place) | self.written_large(Role::Contradiction);
        let open = self.board.empty_cells() - large.cells();
        let shown = self.highlights.candidates.iter().filter(move |one| open.contains(one.cell));
        shown.map(|marked| (Candidate::new(marked.cell, marked.digit), marked.role))
    }

    /// The candidates that a line makes true, and the numbers of those lines.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (Candidate, usize)> {
        let open = self.highlights.candidates.iter().filter(|one| self.board.has(one.candidate()));
        open.filter_map(|marked| Some((marked.candidate(), marked.line?)))
    }

    /// Each of those numbers goes in the nearest vacant place of its cell.
    fn tags(&self, layout: Layout) -> impl Iterator<Item = (Point, usize)> {
        self.numbered().filter_map(move |(marked, line)| {
            let (mark, held) = (layout.at(marked), self.board.digits_in(marked.cell));
            let place = |digit| layout.at(Candidate::new(marked.cell, digit));
            let others = self.board.rules().digits().without(marked.digit).iter();
            let nearest = (others.map(|digit| (held.contains(digit), place(digit))))
                .min_by_key(|&(is_taken, place)| (is_taken, mark.distance(place) as u32));
            Some((nearest?.1, line))
        })
    }

    fn plain_candidates(&self) -> CandidateSet {
        let marked: CandidateSet = self.marked_candidates().map(|(one, _)| one).collect();
        if self.with_candidates { *self.board.candidates() - marked } else { CandidateSet::EMPTY }
    }

    fn obstacles(&self, layout: Layout) -> Vec<Obstacle> {
        let obstacle = |centre, radius, penalty| Obstacle { centre, radius, penalty };
        let plain = self.plain_candidates();
        let plain = plain.iter().map(|one| obstacle(layout.at(one), 6.5, 1.0));
        let marked =
            self.marked_candidates().map(|(one, _)| obstacle(layout.at(one), MARK + 0.5, 4.0));
        let filled =
            self.board.placed().cells().iter().map(|cell| obstacle(cell.into(), 13.0, 1.5));
        let tags = self.tags(layout).map(|(centre, _)| obstacle(centre, 7.0, 1.0));
        plain.chain(marked).chain(filled).chain(tags).collect()
    }
}
