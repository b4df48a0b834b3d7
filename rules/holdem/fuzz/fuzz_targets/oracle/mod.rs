//! The properties that the fuzz targets check, for any text and for any hand that is read from one.

use podium_holdem::{Hand, Replay, Visibility, text};

#[allow(dead_code, reason = "the target for single lines reads no whole text")]
pub fn check_text(input: &str) {
    match text::read(input) {
        Ok(import) => import.hands.iter().for_each(|reading| check_hand(&reading.hand)),
        Err(error) => {
            assert!(error.line.is_some() || error.kind == podium_holdem::ErrorKind::Limit)
        }
    }
}

pub fn check_hand(hand: &Hand) {
    let chips: i64 = hand.table().seats.iter().map(|seat| seat.stack).sum();
    if let Some(stacks) = hand.finishing_stacks().filter(|_| hand.settlement().cash_outs.is_empty())
    {
        assert_eq!(stacks.iter().sum::<i64>() + hand.settlement().rake, chips);
    }
    assert!(Replay::new(hand, Visibility::default()).is_ok());
    for written in [text::phh(hand), text::plain(hand)] {
        let read = text::read(&written).unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert_eq!(read.hands[0].hand, *hand, "{written}");
    }
    text::pokerstars(hand, 1, "2030/05/01 19:00:00");
    text::open_hand_history(hand, 1, "2030-05-01T19:00:00Z");
}
