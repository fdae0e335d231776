//! What `board` works out for a killer's player.

use crate::support::reply_to;
use serde_json::{Value, json};

/// Box 1 has a 4-cage and two cells of a 7-cage. The last cage has no sum.
fn board(grid: &str, cells: &[&str]) -> Value {
    let rules = json!({"size": 4, "constraints": [
        {"kind": "cage", "cells": ["r1c1", "r1c2"], "sum": 4},
        {"kind": "cage", "cells": ["r2c1", "r2c2", "r2c3"], "sum": 7},
        {"kind": "cage", "cells": ["r3c1", "r4c1"], "sum": 5},
        {"kind": "cage", "cells": ["r4c3", "r4c4"]}]});
    let input = json!({"givens": ".".repeat(16), "rules": rules, "start": {"grid": grid}});
    reply_to("board", json!({"input": input, "cells": cells}))
}

#[test]
fn a_cage_keeps_the_combinations_that_the_entries_allow() {
    let of_third = |grid| board(grid, &[])["combinations"][2]["sets"].clone();
    let all = json!([
        {"cage": "k1", "sets": ["13"]},
        {"cage": "k2", "sets": ["124"]},
        {"cage": "k3", "sets": ["14", "23"]}]);
    assert_eq!(board("................", &[])["combinations"], all);
    assert_eq!(of_third("........2......."), json!(["23"]));
    assert_eq!(of_third("3..............."), json!(["14"]));
    assert_eq!(of_third("........2...4..."), json!([]));
}

#[test]
fn chosen_cells_are_added_up_by_whole_cages_and_houses() {
    let sum = |grid, cells| board(grid, cells)["chosen"].clone();
    let blank = "................";
    let cages = ["r1c1", "r1c2", "r3c1", "r4c1"];
    assert_eq!(sum(blank, &cages), json!({"known": 9, "open": [], "total": 9}));
    let first_box = ["r1c1", "r1c2", "r2c1", "r2c2"];
    assert_eq!(sum(blank, &first_box), json!({"known": 4, "open": ["r2c1", "r2c2"], "total": 10}));
    assert_eq!(sum("......1.........", &["r2c1", "r2c2"])["total"], 6);
    // The rule of 45 fixes r2c3, but that is for the player to find.
    assert_eq!(sum("...2............", &["r1c4", "r2c3"]), json!({"known": 2, "open": ["r2c3"]}));
}
