use podium_holdem::*;

use crate::{SAMPLE, hand};

const ALL_IN: &str = "Blinds 1/2. SB (Wren): 20, As Ad. BB (Kite): 50, Ks Kd. CO: 50, 7h 2d. BTN (Tern): 90, Qs Qd. Hero: BB
    CO folds, BTN all in, SB calls, BB calls. Board 2c 7d 9h Js 3s";

fn replay(text: &str, hero_cards: Reveal, other_cards: Reveal) -> Replay {
    Replay::new(&hand(text), Visibility { hero_cards, other_cards, names: true }).unwrap()
}

fn captions(replay: &Replay) -> Vec<&str> {
    replay.frames.iter().map(|frame| frame.caption.as_str()).collect()
}

/// The first frame in which a seat's cards are face up.
fn turns_up(replay: &Replay, seat: usize) -> Option<usize> {
    replay.frames.iter().position(|frame| frame.seats[seat].cards.is_some_and(|it| it != [None; 2]))
}

#[test]
fn there_is_a_frame_for_each_step() {
    let replay = replay(SAMPLE, Reveal::Start, Reveal::Showdown);
    assert_eq!(replay.summary, "6 players · Hero on the BTN · 100 BB");
    assert_eq!(
        captions(&replay).join("; "),
        "Blinds 1/2; Hero is dealt A♠ K♥; UTG folds; MP raises to 6; CO folds; Hero raises to 18; SB folds; BB folds; \
         MP calls 12; Flop: K♠ 7♦ 2♣; MP checks; Hero bets 22; MP calls 22; Turn: 5♥; MP checks; Hero bets 55; MP folds; \
         55 is returned to Hero; Hero wins 83"
    );
    let (bet, end) = (&replay.frames[11], &replay.frames[18]);
    assert_eq!(
        (bet.total_pot, bet.pots[0].amount, bet.to_act, bet.action),
        (61, 39, Some(3), Some(9))
    );
    assert_eq!(
        (bet.seats[5].stack, bet.seats[5].badge),
        (160, Some(Badge { kind: BadgeKind::Bet, amount: Some(22) }))
    );
    assert_eq!((bet.seats[3].cards, bet.seats[0].cards), (Some([None; 2]), None));
    assert_eq!((end.seats[5].stack, end.seats[5].won, end.pots.len()), (243, 83, 0));
}

#[test]
fn an_all_in_is_turned_up_before_the_board_and_the_side_pot_is_paid_first() {
    let replay = replay(ALL_IN, Reveal::Start, Reveal::Showdown);
    assert_eq!(
        captions(&replay)[6..],
        [
            "40 is returned to Tern",
            "The cards are turned over",
            "Flop: 2♣ 7♦ 9♥",
            "Turn: J♠",
            "River: 3♠",
            "Kite wins the side pot of 60 with a pair of Kings",
            "Wren wins the main pot of 60 with a pair of Aces",
        ]
    );
}

#[test]
fn cards_turn_up_when_the_owner_says() {
    let hero = |when| turns_up(&replay(SAMPLE, when, Reveal::Showdown), 5);
    let whens = [Reveal::Start, Reveal::End, Reveal::Showdown, Reveal::Never];
    assert_eq!(whens.map(hero), [Some(1), Some(19), None, None]);
    let other = |seat| whens.map(|when| turns_up(&replay(ALL_IN, Reveal::Start, when), seat));
    assert_eq!(other(0), [Some(1), Some(7), Some(7), None]);
    assert_eq!(other(2), [Some(1), Some(13), None, None]);
}

#[test]
fn a_winner_whose_cards_are_hidden_still_wins() {
    let text = "Blinds 1/2. BB: 50, As Ad. BTN: 50, Ks Kd. Hero: BB. all in, all in. BB shows As Ad. Board 2c 7d 9h Js 3s";
    assert_eq!(
        captions(&replay(text, Reveal::Never, Reveal::Never)).last(),
        Some(&"Hero wins 100")
    );
}

#[test]
fn equities_change_with_each_street_and_each_fold_of_a_known_hand() {
    let spots = |other_cards| -> Vec<(Street, Vec<usize>, u32)> {
        let spots = replay(ALL_IN, Reveal::Start, other_cards).spots();
        spots
            .into_iter()
            .filter(|it| it.pot == 0)
            .map(|it| (it.street, it.seats, it.matchup.equities()[0].boards))
            .collect()
    };
    let three = || vec![0, 1, 3];
    let later = |flop, turn| {
        [(Street::Flop, three(), flop), (Street::Turn, three(), turn), (Street::River, three(), 1)]
    };
    assert_eq!(spots(Reveal::Showdown)[1..], later(903, 42));
    // Folded cards that are known are out of the deck.
    assert_eq!(spots(Reveal::Start)[2..], later(820, 40));
    assert_eq!(spots(Reveal::Never), []);
}

#[test]
fn a_side_pot_has_equities_of_its_own() {
    let spots = replay(ALL_IN, Reveal::Start, Reveal::Showdown).spots();
    let on_turn: Vec<_> = spots
        .iter()
        .filter(|it| it.street == Street::Turn)
        .map(|it| (it.pot, it.seats.clone(), it.matchup.equities()[0].boards))
        .collect();
    assert_eq!(on_turn, [(0, vec![0, 1, 3], 42), (1, vec![1, 3], 42)]);
}

#[test]
fn the_second_board_the_rake_and_a_cash_out_each_get_their_frames() {
    let text =
        "Heads-up, $1/$2, stacks 50. BTN (Wren) all in, BB calls. Wren shows As Ah, BB shows Kd Kc
        Board 2c 7d 9h 3s 4d. Second board: Ks 8d 8h 3c 2d. Rake $3. Wren cashes out for $79.50";
    let frames = replay(text, Reveal::Start, Reveal::Showdown).frames;
    assert_eq!(
        frames[frames.len() - 7..].iter().map(|it| it.caption.as_str()).collect::<Vec<_>>(),
        [
            "Second flop: K♠ 8♦ 8♥",
            "Second turn: 3♣",
            "Second river: 2♦",
            "The rake is $3",
            "Wren cashes out for $79.50",
            "First board: Wren would have won $48.50 with a pair of Aces",
            "Second board: BB wins $48.50 with a full house, Kings full of Eights",
        ]
    );
    let last = frames.last().unwrap();
    assert_eq!(
        (last.seats[0].stack, last.seats[1].stack, last.rake, last.reruns.len()),
        (485, 795, 30, 1)
    );
}
