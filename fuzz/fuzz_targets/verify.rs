//! Any text gets a verdict, within the work budget.

#![no_main]

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Err(fault) = whydoku::verify(json) {
        assert!(!fault.to_string().is_empty());
    }
});
