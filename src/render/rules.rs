//! The rules in words, and the terms that depend on them.

use whydoku_core::grid::{Area, AreaKind, Cell, HouseKind, HouseSet, Rules};
use whydoku_core::step::{Message, message};
use whydoku_core::wording::{Notation, Voice};

/// What a person must know in order to solve puzzles under any of these rules, given their pictures.
pub(crate) fn statement(all: &[&Rules]) -> Message {
    let sizes = [4, 6, 9].into_iter().filter(|&size| all.iter().any(|rules| rules.size() == size));
    let digits: Vec<Message> = sizes.map(|size| message!("trace.rules.digits", size)).collect();
    let mut sentences = vec![message!("trace.rules.houses", kinds = boxes_or_regions(all), digits)];
    let extra = kinds_of_area(all, &[AreaKind::Diagonal, AreaKind::ExtraRegion]);
    if !extra.is_empty() {
        sentences.push(message!("trace.rules.areas", kinds = extra));
    }
    if all.iter().any(|rules| rules.has_sums()) {
        sentences.push(message!("trace.rules.sums"));
    } else if all.iter().any(|rules| !rules.cages().is_empty()) {
        sentences.push(message!("trace.rules.cages"));
    }
    Message::sentences(sentences)
}

/// What goes under a grid in text: the rules, how its walls read, and every region and area.
pub(crate) fn write_rules(rules: &Rules, voice: Voice, out: &mut String) {
    if rules.is_classic() {
        return;
    }
    let (cages, is_jigsaw) = (rules.cages(), rules.is_jigsaw());
    let walls = match (cages.is_empty(), is_jigsaw) {
        (true, false) => None,
        (true, true) => Some(message!("trace.walls.regions")),
        (false, false) => Some(message!("trace.walls.cages-and-boxes")),
        (false, true) => Some(message!("trace.walls.cages")),
    };
    let mut lines =
        vec![Message::sentences([statement(&[rules])].into_iter().chain(walls).collect())];
    let regions = if is_jigsaw { rules.houses_of_kind(HouseKind::Box) } else { HouseSet::EMPTY };
    for house in (regions | rules.areas().map(|(name, _)| name).collect()) - cages {
        lines
            .push(message!("trace.rules.cells", house, cells = rules.cells_in(house)).under(rules));
    }
    let listed = cages.iter().filter_map(|cage| rules.area(cage)).map(|cage| match cage.sum {
        Some(sum) => message!("trace.rules.cage", sum = usize::from(sum), cells = cage.cells),
        None => message!("trace.rules.cage-without-sum", cells = cage.cells),
    });
    let listed: Vec<Message> = listed.collect();
    lines.extend((!listed.is_empty()).then(|| message!("trace.rules.list", cages = listed)));
    for line in lines {
        voice.write(&line, out);
        out.push('\n');
    }
}

/// How to read the names of cells and boxes under any of these rules.
pub(crate) fn notation(notation: Notation, all: &[&Rules]) -> Message {
    if all.iter().all(|rules| rules.has_classic_boxes()) {
        return notation.legend();
    }
    let cell = Cell::from_index(11);
    let example = message!("trace.cell-name", cell, row = cell.row(), column = cell.column());
    let sentences = [
        Some(example),
        all.iter().any(|rules| !rules.is_jigsaw()).then(|| message!("trace.box-names")),
        all.iter().any(|rules| rules.is_jigsaw()).then(|| message!("trace.region-names")),
    ];
    Message::sentences(sentences.into_iter().flatten().collect())
}

/// What candidates are, and which cells see each other.
pub(crate) fn terms(rules: &Rules) -> Message {
    let kinds = kinds_of_area(&[rules], AreaKind::ALL);
    match (rules.box_shape(), kinds.is_empty()) {
        (Some(_), true) => message!("trace.terms"),
        (None, true) => message!("trace.terms-in-jigsaw"),
        (_, false) => message!("trace.terms-with-areas", kind = boxes_or_regions(&[rules]), kinds),
    }
}

fn boxes_or_regions(all: &[&Rules]) -> Vec<Message> {
    let boxes = all.iter().any(|rules| !rules.is_jigsaw()).then(|| message!("trace.a.box"));
    let regions = all.iter().any(|rules| rules.is_jigsaw()).then(|| message!("trace.a.region"));
    boxes.into_iter().chain(regions).collect()
}

/// The words for those of the kinds that any of the rules have.
fn kinds_of_area(all: &[&Rules], kinds: &[AreaKind]) -> Vec<Message> {
    let areas = || all.iter().flat_map(|rules| rules.areas()).map(|(_, area)| area);
    let has = |kind: &&AreaKind| areas().any(|area| area.kind == **kind);
    let is_windoku =
        areas().all(|area| area.kind != AreaKind::ExtraRegion || Area::windows().contains(area));
    let word = |kind: &AreaKind| match kind {
        AreaKind::Cage => message!("trace.a.cage"),
        AreaKind::Diagonal => message!("trace.a.diagonal"),
        AreaKind::ExtraRegion if is_windoku => message!("trace.a.window"),
        _ => message!("trace.a.extra-region"),
    };
    kinds.iter().filter(has).map(word).collect()
}
