use crate::techniques::Technique::*;
use crate::techniques::sketch::{assert_sound_in_any_disguise, found};

#[test]
fn an_x_wing_clears_its_cover() {
    let columns = "5 c3 r1c3 r2c3 r6c3, 5 c7 r2c7 r6c7 r9c7";
    let wing = format!("5 r2 r2c3 r2c7, 5 r6 r6c3 r6c7, {columns}");
    assert_eq!(found(XWing, &wing), ["r1c3-5 r9c7-5 (2)"]);
    assert!(found(XWing, &wing.replace("5 r6", "5 r6 r6c5")).is_empty());
}

#[test]
fn a_fin_spares_the_cells_that_do_not_see_it() {
    let finned = "5 r2 r2c3 r2c7, 5 r6 r6c3 r6c7 r6c8";
    assert_eq!(found(FinnedFish, finned), ["r4c7-5 r5c7-5 (2)"]);
    assert!(found(SashimiFish, finned).is_empty());
    assert!(found(FinnedFish, &format!("{finned} r6c5")).is_empty());
}

#[test]
fn a_fish_that_lacks_a_corner_is_sashimi() {
    let sashimi = "5 r2 r2c3 r2c7, 5 r6 r6c3 r6c8 r6c9";
    assert_eq!(found(SashimiFish, sashimi), ["r4c7-5 r5c7-5 (2)"]);
    assert!(found(FinnedFish, sashimi).is_empty());
}

#[test]
fn a_box_can_stand_in_for_a_row() {
    let fish = "3 r1 r1c2 r1c7 r1c8, 3 r5 r5c2 r5c7 r5c8, 3 b9 r7c7 r8c8 r9c7 r9c8";
    let steps = found(FrankenFish, fish);
    assert!(steps.iter().any(|step| step.contains("r8c2-3") && step.ends_with("(3)")), "{steps:?}");
    assert!(found(Swordfish, fish).is_empty());
    assert!(
        found(FrankenFish, &format!("{fish} r7c9 r8c9")).iter().all(|step| !step.contains("r8c2"))
    );
}

#[test]
fn base_houses_that_share_a_place_count_it_as_a_fin() {
    let fish = "6 r2 r2c1 r2c3 r2c8, 6 c2 r1c2 r3c2 r8c2, 6 b9 r7c8 r8c7 r8c9 r9c8";
    let strikes = |fish: &str, victim| found(MutantFish, fish).concat().contains(victim);
    assert!(strikes(fish, "r5c8-6") && strikes(fish, "r1c1-6"));
    // It lies in both covers that pass through box 9.
    assert!(strikes(&format!("{fish} r8c8"), "r8c8-6"));

    let crossed = fish.replace("6 r2", "6 r2 r2c2").replace("6 c2", "6 c2 r2c2");
    assert!(!strikes(&crossed, "r5c8-6") && strikes(&crossed, "r1c1-6"));
}

#[test]
fn fish_are_sound_in_any_disguise() {
    assert_sound_in_any_disguise(&[
        XWing,
        Swordfish,
        Jellyfish,
        FinnedFish,
        SashimiFish,
        FrankenFish,
        MutantFish,
    ]);
}
