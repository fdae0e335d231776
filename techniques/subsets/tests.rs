use crate::techniques::Technique::*;
use crate::techniques::sketch::{assert_sound_in_any_disguise, found};

#[test]
fn a_naked_pair_clears_its_house() {
    let pair = "r3c2 38, r3c7 38, 38 r3 r3c2 r3c5 r3c7";
    assert_eq!(found(NakedPair, pair), ["r3c5-38 (2)"]);
    assert!(found(NakedPair, "r3c2 38, r3c7 389").is_empty());
}

#[test]
fn a_locked_pair_clears_both_of_its_houses_in_one_step() {
    let pair = "r1c1 12, r1c2 12, 12 r1 r1c1 r1c2 r1c9, 12 b1 r1c1 r1c2 r3c3";
    assert_eq!(found(NakedPair, pair), ["r1c9-12 r3c3-12 (2)"]);
}

#[test]
fn no_cell_of_a_naked_triple_needs_all_three_digits() {
    let triple = "r1c1 12, r4c1 23, r7c1 13, 123 c1 r1c1 r4c1 r7c1 r9c1";
    assert_eq!(found(NakedTriple, triple), ["r9c1-123 (3)"]);
    assert!(found(NakedTriple, "r1c1 12, r4c1 23, r7c1 14").is_empty());
}

#[test]
fn a_hidden_triple_clears_its_cells() {
    let triple = "2 b9 r7c7 r9c8, 5 b9 r7c7 r8c9, 8 b9 r8c9 r9c8";
    assert_eq!(found(HiddenTriple, triple), ["r7c7-134679 r8c9-134679 r9c8-134679 (3)"]);
    assert!(found(HiddenTriple, &triple.replace("5 b9", "5 b9 r9c7")).is_empty());
}

#[test]
fn subsets_are_sound_in_any_disguise() {
    assert_sound_in_any_disguise(&[
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        NakedQuad,
        HiddenQuad,
    ]);
}
