#![no_main]

mod oracle;

use podium_holdem::text;

const TABLE: &str = "Blinds 1/2. SB (Wren): 20. BB: 50. CO: 7. BTN: 90. Hero: BTN";

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut hand = text::read(TABLE).expect("the table is a hand").hands.remove(0).hand;
    for line in lines.lines() {
        hand = text::add_line(&hand, line).map_or(hand, |reading| reading.hand);
    }
    oracle::check_hand(&hand);
});
