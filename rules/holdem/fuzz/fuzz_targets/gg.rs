#![no_main]

mod oracle;

libfuzzer_sys::fuzz_target!(|text: &str| oracle::check_text(&format!("Poker Hand #HD1: {text}")));
