use super::{Style, Symmetry, Variant};
use crate::grid::{CellSet, HouseKind, Random};
use crate::search::{Limit, Solutions, solve_grid};

#[test]
fn a_styled_puzzle_of_any_kind_is_proper_symmetric_and_in_connected_pieces() {
    let mut random = Random::new(1);
    for &symmetry in Symmetry::ALL.iter().cycle().take(120) {
        let variant = Variant::random(&mut random);
        let style = &Style { symmetry, cage_sizes: &[2, 2, 3], ..Style::PLAIN };
        let position = variant.styled(style, &mut random).unwrap();
        let (rules, givens) = (position.rules(), position.givens());
        assert!(matches!(solve_grid(rules, givens, Limit::Second), Solutions::One(_)));
        assert_eq!(rules.is_jigsaw(), variant.jigsaw);
        assert_eq!(givens.filled().is_empty(), variant.killer);
        assert_eq!(symmetry.image(givens.filled(), variant.size), givens.filled());

        let cages: Vec<CellSet> = rules.cages().iter().map(|one| rules.cells_in(one)).collect();
        assert_eq!(rules.cells_in_any(rules.cages()) == rules.cells(), variant.killer);
        assert!(cages.iter().all(|&cage| cages.contains(&symmetry.image(cage, variant.size))));
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 4, "{rules:?}");
        let pieces = rules.cages() | rules.houses_of_kind(HouseKind::Box);
        assert!(pieces.iter().all(|piece| rules.cells_in(piece).is_connected()));
    }
}
