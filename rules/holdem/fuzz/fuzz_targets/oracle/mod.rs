//! The properties that the fuzz targets check, for any text and for any hand that is read from one.

use podium_holdem::{Hand, Replay, Visibility, text};

#[allow(dead_code, reason = "the target for single lines reads no whole text")]
pub fn check_text(input: &str) {
    match text::read(input) {
        Ok(readings) => readings.iter().for_each(|reading| check_hand(&reading.hand)),
        Err(error) => {
            assert!(error.line.is_some() || error.kind == podium_holdem::ErrorKind::Limit)
        }
    }
}

pub fn check_hand(hand: &Hand) {
    let chips: i64 = hand.table().seats.iter().map(|seat| seat.stack).sum();
    assert!(hand.finishing_stacks().is_none_or(|stacks| stacks.iter().sum::<i64>() == chips));
    assert!(Replay::new(hand, Visibility::default()).is_ok());
    for written in [text::phh(hand), text::plain(hand)] {
        let read = text::read(&written).unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert_eq!(read[0].hand, *hand, "{written}");
    }
    text::pokerstars(hand, 1, "2030/05/01 19:00:00");
}
