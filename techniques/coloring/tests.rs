use crate::techniques::Technique::*;
use crate::techniques::sketch::{assert_sound_in_any_disguise, found};

const PAIRS: &str = "4 r1 r1c1 r1c5, 4 c5 r1c5 r5c5, 4 b5 r5c5 r6c6";

#[test]
fn a_trap_cites_only_the_pairs_that_it_needs() {
    assert_eq!(found(SimpleColoring, PAIRS), ["r6c1-4 (2)"]);
    assert_eq!(found(SimpleColoring, &format!("{PAIRS}, 4 c6 r6c6 r9c6")), ["r6c1-4 (2)"]);
    assert!(found(SimpleColoring, &PAIRS.replace("4 c5", "4 c5 r9c5")).is_empty());
}

#[test]
fn a_wrap_places_the_other_color() {
    assert_eq!(found(SimpleColoring, &format!("{PAIRS}, 4 r6 r6c1 r6c6")), ["r1c5=4 r6c6=4 (4)"]);
}

#[test]
fn two_clusters_that_meet_trap_what_sees_their_other_colors() {
    let clusters = "7 r1 r1c1 r1c5, 7 b2 r1c5 r3c6, 7 c9 r3c9 r8c9";
    assert_eq!(found(MultiColoring, clusters), ["r8c5-7 (2)"]);
    assert!(found(MultiColoring, &clusters.replace("r3c9", "r4c9")).is_empty());
}

#[test]
fn a_color_that_sees_both_colors_of_another_cluster_is_false() {
    let clusters = "7 r1 r1c1 r1c5, 7 c5 r1c5 r5c5, 7 b4 r4c1 r5c3";
    assert_eq!(found(MultiColoring, clusters), ["r1c5=7 (3)"]);
}

#[test]
fn medusa_changes_digit_in_cells_with_two_candidates() {
    let cluster = "r1c1 12, r1c5 23, r6c5 13, 2 r1 r1c1 r1c5, 3 c5 r1c5 r6c5";
    assert_eq!(found(Medusa, cluster), ["r6c1-1 (3)"]);
    assert!(found(SimpleColoring, cluster).is_empty());
    assert!(found(Medusa, &cluster.replace("r1c5 23", "r1c5 234")).is_empty());
}

#[test]
fn a_color_that_would_empty_a_cell_is_false() {
    let cluster = "r1c1 12, r1c5 23, 2 r1 r1c1 r1c5, 1 c1 r1c1 r5c1, r5c5 13";
    assert!(found(Medusa, cluster).contains(&"r1c1=1 r1c5=2 (5)".to_owned()));
}

#[test]
fn colorings_are_sound_in_any_disguise() {
    assert_sound_in_any_disguise(&[SimpleColoring, MultiColoring, Medusa]);
}
