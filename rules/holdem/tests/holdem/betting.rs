use podium_holdem::{ErrorKind, Next, Street};

use crate::{SAMPLE, hand, limits, order, pots, refusal, stacks};

const THREE: &str = "Blinds 5/10. SB: 500. BB: 500. BTN: 500.\n";
const FLOP: &str = "BTN calls, SB calls, BB checks. Flop 2c 7d 9h.\n";

#[test]
fn the_sample_hand_returns_55_and_leaves_the_hero_43_up() {
    let hand = hand(SAMPLE);
    assert_eq!(hand.turns().last().unwrap().returned, Some((5, 55)));
    assert_eq!(pots(SAMPLE), [(83, vec![5])]);
    assert_eq!(hand.net(5), Some(43));
}

#[test]
fn play_goes_from_the_left_of_the_big_blind_and_then_of_the_button() {
    assert_eq!(
        order(&format!("{THREE}call, call, check. Flop 2c 7d 9h. check, check, check")),
        "BTN SB BB SB BB BTN"
    );
}

#[test]
fn heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop() {
    for blinds in ["5/10", "10/10"] {
        let opening = if blinds == "5/10" { "call" } else { "check" };
        let text = format!(
            "Blinds {blinds}. BB: 200. BTN: 200. {opening}, check. Flop 2c 7d 9h. check, check"
        );
        assert_eq!(order(&text), "BTN BB BB BTN");
    }
}

#[test]
fn the_big_blind_has_its_option() {
    assert_eq!(limits(&format!("{THREE}BTN calls, SB calls")), (0, Some((20, 500))));
}

#[test]
fn a_refusal_has_the_index_and_says_what_was_possible() {
    let error = refusal(&SAMPLE.replace("MP calls 12", "MP checks"));
    assert_eq!(error.kind, ErrorKind::Illegal(6));
    assert_eq!(error.to_string(), "Line 3: MP must call 12, raise to at least 30, or fold.");
    for (play, message) in [
        (
            "SB calls, BTN calls",
            "It is not SB's turn. BTN must call 10, raise to at least 20, or fold",
        ),
        ("BTN raises to 19", "BTN must call 10, raise to at least 20, or fold"),
        (
            "BTN raises to 501",
            "All-in is only 500. BTN must call 10, raise to at least 20, or fold",
        ),
        ("BTN calls 5", "BTN must call 10, raise to at least 20, or fold"),
        ("call, call, check, check", "The flop must be dealt next, with three cards"),
        ("call, call, check. Turn 2c", "The flop must be dealt next, with three cards"),
        (
            "call, call, check. Flop 2c 7d",
            "The flop has three cards, and the turn and the river one each",
        ),
        ("call, call, check. Flop 2c 7d 2c", "2c is already in this hand"),
        ("call, call, check. Flop 2c 7d 9h. bet 9", "SB must check, bet at least 10, or fold"),
        ("call, call. Flop 2c 7d 9h", "BB must check, raise to at least 20, or fold"),
        ("fold, fold, check", "No decision is left: cards may only be shown or mucked"),
        (
            "call, call. BTN shows As Ks",
            "The betting is not over. BB must check, raise to at least 20, or fold",
        ),
    ] {
        assert_eq!(
            podium_holdem::text::add_line(&crate::hand(THREE), play).unwrap_err().problem,
            message,
            "{play}"
        );
    }
}

#[test]
fn the_least_raise_adds_the_last_full_one() {
    assert_eq!(limits(&format!("{THREE}BTN raises to 35")), (30, Some((60, 500))));
    assert_eq!(
        limits(&format!("{THREE}{FLOP}SB bets 20, BB raises to 70")),
        (70, Some((120, 490)))
    );
}

#[test]
fn over_an_all_in_for_3_the_least_raise_is_to_13() {
    let text = format!("Blinds 5/10. SB: 13. BB: 500. BTN: 500. {FLOP}SB is all in");
    assert_eq!(limits(&text), (3, Some((13, 490))));
}

#[test]
fn over_a_straddle_the_least_raise_is_to_twice_it_and_the_straddler_acts_last() {
    let table = "Blinds 1/2. Stacks 200. Players: SB, BB, UTG, BTN. UTG straddles.\n";
    assert_eq!(limits(table), (4, Some((8, 200))));
    assert_eq!(order(&format!("{table}call, call, call, check")), "BTN SB BB UTG");
}

#[test]
fn a_short_straddle_is_an_all_in_for_less() {
    let text = "Blinds 5/10. SB: 500. BB: 500. UTG: 14. BTN: 500. UTG straddles to 20";
    assert_eq!(limits(text), (14, Some((24, 500))));
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting_even_to_a_check() {
    let text =
        format!("Blinds 5/10. SB: 500. BB: 24. BTN: 500. {FLOP}SB bets 10, BB all in, BTN calls");
    assert_eq!(limits(&text), (4, None));
    let text =
        format!("Blinds 5/10. SB: 500. BB: 13. BTN: 500. {FLOP}SB checks, BB all in, BTN calls");
    assert_eq!(limits(&text), (3, None));
    assert_eq!(refusal(&format!("{text}, SB all in")).problem, "SB must call 3 or fold");
}

#[test]
fn short_all_ins_that_add_up_to_a_full_raise_reopen_it() {
    let text = "Blinds 1/2. SB: 200. BB: 16. UTG: 23. BTN: 200. call, call, call, check
        Flop 2c 7d 9h. SB bets 10, BB all in for 14, UTG all in for 21, BTN calls";
    assert_eq!(limits(text), (11, Some((31, 198))));
}

#[test]
fn facing_22_with_29_behind_all_in_for_29_is_legal() {
    let text = format!("Blinds 5/10. SB: 500. BB: 39. BTN: 500. {FLOP}SB bets 22");
    assert_eq!(limits(&text), (22, Some((29, 29))));
    assert_eq!(limits(&format!("{text}, BB raises to 29")), (29, Some((51, 490))));
}

#[test]
fn an_opponents_short_stack_does_not_lower_the_least_raise() {
    assert_eq!(limits("Blinds 5/10. BB: 12. BTN: 500"), (5, Some((20, 500))));
}

#[test]
fn a_short_big_blind_still_costs_a_whole_one() {
    assert_eq!(limits("Blinds 5/10. SB: 100. BB: 7. BTN: 100"), (10, Some((20, 100))));
}

#[test]
fn a_short_big_blind_pays_the_blind_before_its_ante() {
    let text = "Blinds 5/10, big blind ante 10. SB: 100, Ks Kd. BB: 12, As Ad. BTN: 100, Qs Qd
        BTN calls, SB calls. Flop 2c 7d 9h, checks around. Turn Js, checks around. River 3s, checks around";
    assert_eq!(pots(text), [(32, vec![0, 1, 2])]);
    assert_eq!(stacks(text), [90, 32, 90]);
}

#[test]
fn nobody_acts_once_no_decision_is_left() {
    assert_eq!(hand("Blinds 5/10. BB: 3. BTN: 100").next(), Next::Deal(Street::Flop));
    let called = "Blinds 1/2. BB: 200. BTN: 50. BTN all in, BB calls. Flop 2c 7d 9h";
    assert_eq!(
        refusal(&format!("{called}. BB checks")).problem,
        "The turn must be dealt next, with one card"
    );
}
