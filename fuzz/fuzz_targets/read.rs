//! Any bytes get at least one reply, and every refusal has a place and is fit for a terminal.

#![no_main]

use whydoku::{Language, Notation, Voice};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reads = whydoku::read::puzzles(bytes);
    assert!(!reads.is_empty());
    for read in reads {
        match read {
            Ok(position) => {
                let json = serde_json::to_string(&position).unwrap();
                let again = whydoku::read::puzzle(&json).unwrap();
                assert_eq!((again.givens(), again.grid()), (position.givens(), position.grid()));
            }
            Err(error) => {
                assert!(error.line().is_some());
                for &language in Language::ALL {
                    let message = error.message(Voice::new(language, Notation::RowColumn));
                    assert!(!message.contains(char::is_control), "{message:?}");
                }
            }
        }
    }
});
