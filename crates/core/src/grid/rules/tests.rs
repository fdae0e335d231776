use super::{BadRules, Boxes, Rules, StatedRules};
use crate::generate::Variant;
use crate::grid::{Cell, CellSet, HouseKind, Position, Random};

/// Regions that run along the rising diagonals, wrapping round.
fn stripes() -> Rules {
    let regions = Cell::all().map(|cell| (cell.row().ordinal() + cell.column().ordinal()) % 9);
    Rules::new(Boxes::Regions(regions.collect()), Vec::new()).unwrap()
}

fn boxes(rows: usize, columns: usize) -> Rules {
    Rules::new(Boxes::Shape([rows, columns]), Vec::new()).unwrap()
}

fn from_word(word: &str) -> Result<Rules, BadRules> {
    word.parse::<StatedRules>().unwrap().build(9)
}

#[test]
fn rules_come_back_from_their_word_and_their_json() {
    let mut random = Random::new(1);
    for _ in 0..40 {
        let (position, solution) = Variant::random(&mut random).puzzle(&mut random).unwrap();
        let rules = position.rules();
        assert!(rules.allow(&solution) && solution.filled() == rules.cells());
        assert_eq!(from_word(&rules.to_string()).as_ref(), Ok(rules));
        let json = serde_json::to_string(&position).unwrap();
        assert_eq!(serde_json::from_str::<Position>(&json).unwrap(), position);
    }
}

#[test]
fn a_cage_gives_peers_and_is_a_house_only_if_it_is_full() {
    let rules = from_word("2x2-k2233.5-k11121321").unwrap();
    let [one, other] = ["r2c2", "r3c3"].map(|name| name.parse().unwrap());
    assert_eq!(rules.shared_house(one, other), "k1".parse().ok());
    assert_eq!(format!("{:?}", rules.houses_of_kind(HouseKind::Area)), "{k2}");
    assert_eq!(format!("{:?}", rules.combinations("k1".parse().unwrap())), "[{1, 4}, {2, 3}]");
}

#[test]
fn rules_that_contradict_themselves_are_refused_by_their_cause() {
    for (word, cause) in [
        ("3x4", "12×12"),
        ("1x9", "do not fit"),
        ("3x3-k1112.3-k1213.5", "r1c2 is in two cages"),
        ("3x3-k1112.18", "cannot add up to 18"),
        ("3x3-k1112.300", "cannot add up to 300"),
        ("3x3-k1111.3", "lists r1c1 twice"),
        ("2x2-k1115", "r1c5, which is outside"),
        ("2x2-e1112131421", "1 to 4 cells"),
        ("3x3-d1122.5", "only a cage"),
        ("j1112112233443344", "Region 1 has 5 cells"),
        ("j1122112233443345", "from 1 to 4"),
        ("2x2-k11121314.10-k21222324.10-k31323334.10-k4142.3-k4344.6", "add up to 39"),
    ] {
        let message = from_word(word).unwrap_err().to_string();
        assert!(message.contains(cause), "{word}: {message}");
    }
}

#[test]
fn a_cell_sees_the_others_of_its_houses() {
    for (rules, peers) in [(boxes(2, 2), 7), (boxes(2, 3), 12), (boxes(3, 3), 20), (stripes(), 24)]
    {
        assert_eq!(rules.constraints().count(), 4 * rules.size().pow(2));
        assert!(rules.houses().iter().all(|house| rules.cells_in(house).len() == rules.size()));
        assert!(rules.cells().iter().all(|cell| rules.peers(cell).len() == peers), "{rules:?}");
    }
}

#[test]
fn folding_agrees_with_counting_house_by_house() {
    let mut random = Random::new(1);
    for rules in [boxes(2, 3), boxes(3, 3), stripes()] {
        for size in (0..40).cycle().take(400) {
            let cells =
                (0..size).map(|_| Cell::from_index(random.below(Cell::COUNT))).collect::<CellSet>()
                    & rules.cells();
            for kind in HouseKind::USUAL {
                let is_alone =
                    |&cell: &Cell| (cells & rules.cells_in(rules.house_of(cell, kind))).len() == 1;
                assert_eq!(rules.alone_in(cells, kind), cells.iter().filter(is_alone).collect());
                assert_eq!(
                    rules.spread(cells, kind),
                    rules.cells_in_any(rules.houses_with(cells, kind))
                );
            }
        }
    }
}
