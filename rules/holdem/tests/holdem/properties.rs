use podium_holdem::*;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::random::hands;
use crate::reading;

fn texts(hand: &Hand) -> [String; 4] {
    let (stars, ohh) = (
        text::pokerstars(hand, 1, "2030/05/01 19:00:00"),
        text::open_hand_history(hand, 1, "2030-05-01T19:00:00Z"),
    );
    [text::phh(hand), text::plain(hand), stars, ohh]
}

/// The parts of a hand that survive a round trip through a site's format. Those move shows
/// and mucks to after the board, and show every hand that reached the showdown.
fn as_played(hand: &Hand) -> impl PartialEq + std::fmt::Debug + use<> {
    let is_show = |it: &Action| matches!(it, Action::Play { play: Play::Show, .. });
    let is_muck = |it: &Action| matches!(it, Action::Play { play: Play::Muck, .. });
    let mut turns: Vec<_> = hand.turns().iter().map(|it| (it.action.clone(), it.paid)).collect();
    turns.retain(|it| !is_show(&it.0));
    turns.sort_by_key(|it| is_muck(&it.0));
    (
        hand.table().clone(),
        turns,
        hand.pots(),
        hand.finishing_stacks(),
        hand.settlement().reruns.clone(),
    )
}

fn reveals() -> impl Strategy<Value = Reveal> {
    prop::sample::select(&[Reveal::Start, Reveal::End, Reveal::Showdown, Reveal::Never][..])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(52), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn no_chip_is_made_or_lost_in_any_frame(hand in hands()) {
        let chips: Amount = hand.table().seats.iter().map(|seat| seat.stack).sum();
        let frames = Replay::new(&hand, Visibility::EVERYTHING).unwrap().frames;
        for frame in frames.iter().take_while(|it| it.kind != FrameKind::CashOut) {
            let seated: Amount = frame.seats.iter().map(|seat| seat.stack + seat.bet).sum();
            prop_assert_eq!(seated + frame.rake + frame.pots.iter().map(|pot| pot.amount).sum::<Amount>(), chips);
        }
        if let Some(stacks) = hand.finishing_stacks() {
            prop_assert!(frames.last().unwrap().seats.iter().map(|seat| seat.stack).eq(stacks));
        }
    }

    #[test]
    fn reading_what_was_written_gives_the_same_hand(hand in hands()) {
        let [phh, plain, stars, ohh] = texts(&hand);
        for text in [phh, plain] {
            let read = reading(&text);
            prop_assert_eq!(&read.hand, &hand, "{}", text);
            prop_assert_eq!(read.warnings, [], "{}", text);
        }
        for text in [stars, ohh] {
            prop_assert_eq!(as_played(&reading(&text).hand), as_played(&hand), "{}", text);
        }
    }

    #[test]
    fn what_is_hidden_is_in_no_text_or_frame(hand in hands(), hero_cards in reveals(), other_cards in reveals()) {
        let visibility = Visibility { hero_cards, other_cards, names: false };
        let masked = hand.masked(visibility).unwrap();
        let everything = format!("{:?}{:?}", Replay::new(&hand, visibility).unwrap(), masked);
        for (index, seat) in hand.table().seats.iter().enumerate() {
            let when = if hand.table().hero == Some(index) { hero_cards } else { other_cards };
            let folded = hand.actions().any(|it| it == Action::Play { seat: index, play: Play::Fold });
            for card in seat.cards.iter().flatten().filter(|_| when == Reveal::Never || (when == Reveal::Showdown && folded)) {
                let (plain, pretty) = (format!("({card})"), format!("{card:#}"));
                prop_assert!(!everything.contains(&plain) && !everything.contains(&pretty));
            }
        }
        prop_assert!(!everything.contains("Wren"));
        if let Some(stacks) = masked.finishing_stacks() {
            prop_assert_eq!(Some(stacks), hand.finishing_stacks());
        }
    }

    #[test]
    fn a_damaged_text_is_refused_with_a_line_or_is_a_legal_hand(hand in hands(), cuts in any::<[(Index, Index, u8); 3]>()) {
        const SCRAPS: [&str; 12] = ["", "\n", " ", "9", "-", ".", "(", "\"", "]", "é", "99999999999999", "folds"];
        for text in texts(&hand) {
            let mut chars: Vec<String> = text.chars().map(String::from).collect();
            for (at, scrap, length) in cuts {
                let at = at.index(chars.len());
                chars.splice(at..chars.len().min(at + usize::from(length % 6)), [scrap.get(&SCRAPS).to_string()]);
                match text::read(&chars.concat()) {
                    Err(error) => prop_assert!(error.line.is_some()),
                    Ok(read) => prop_assert_eq!(&reading(&text::phh(&read.hands[0].hand)).hand, &read.hands[0].hand),
                }
            }
        }
    }
}
