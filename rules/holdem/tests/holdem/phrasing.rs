//! Ways of typing that must be understood or refused, and never taken for something else.

use crate::{hand, order, refusal, stacks, warnings};

const START: &str = "1/2\nHero: BTN with As Kh\n";

/// MP and the hero see a flop, with 15 in the pot.
fn on_flop(play: &str) -> String {
    format!("{START}MP raises to 6, hero calls, blinds fold\nFlop Ks 7d 2c\n{play}")
}

fn assert_refused(text: &str, advice: &str) {
    let error = refusal(text);
    assert!(error.problem.contains(advice), "{text}\n{error}");
}

#[test]
fn cards_without_suits_are_no_stack_and_no_bet() {
    for line in [
        "Hero: BTN with 99",
        "Hero has 77 in the CO",
        "Hero (BTN) is dealt 88",
        "Hero: BTN with 76",
        "Hero: BTN with AK",
        "Hero: BTN AKs",
        "BTN has AKo",
        "BTN (JJ)",
        "BTN has AT",
        "BTN 98c",
    ] {
        assert_refused(&format!("1/2\n{line}"), "give the suits");
    }
    for play in ["MP has 77", "MP bets with 77", "MP shoves with 77", "MP bets 10 with 77"] {
        assert_refused(&on_flop(play), "give the suits");
    }
    for line in ["BTN: 99", "BTN has $99", "BTN has 99 behind", "BTN with 99 chips"] {
        assert_eq!(hand(&format!("1/2\n{line}")).table().seats[1].stack, 99, "{line}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_advice() {
    for (advice, plays) in [
        (
            "It isn't clear",
            &[
                "MP bets 10 with 50 behind",
                "MP checks with 50 behind",
                "MP has 80 behind",
                "MP checks with 50",
                "MP stack 80",
                "MP 80 deep",
                "MP bets 10 50",
                "MP bets 10, 50 behind",
            ][..],
        ),
        (
            "in order",
            &[
                "MP check-folds",
                "MP check-calls",
                "MP check folds",
                "check-fold",
                "x/fold",
                "MP checks and folds",
                "MP bet-folds",
                "MP check-raises to 30",
            ],
        ),
        ("Give the total", &["MP all in for 50 more", "MP bets 10, hero raises 20 more"]),
        ("in figures", &["MP bets four twenty", "MP bets two fifty", "MP bets two thousand five"]),
        ("\"^\"", &["MP bets 10^"]),
        ("\"~\"", &["MP bets ~10"]),
        ("\"*\"", &["MP bets 3*"]),
        ("Say who calls", &["MP bets 10, both call"]),
        ("whose cards", &["MP folds. Hero wins against 7h 7c"]),
    ] {
        plays.iter().for_each(|play| assert_refused(&on_flop(play), advice));
    }
}

#[test]
fn common_phrases_mean_what_they_say() {
    for (meaning, plays) in [
        (
            "MP checks",
            &["checks to me", "MP checks to hero", "checks around to me", "x", "rainbow, check"][..],
        ),
        ("MP checks, hero checks", &["check/check", "x/x", "MP checks // hero checks"]),
        (
            "MP checks, hero bets 22, MP calls",
            &[
                "check, 22, call",
                "checks to me, hero 22, MP tank calls",
                "check, bet twenty two, MP snap calls the bet",
                "x, 22, MP tanks and calls 22 more",
            ],
        ),
        ("MP bets 10", &["MP bets 10 into 15", "MP bets 5 big blinds", "MP bets 2/3 pot"]),
        ("MP bets 5", &["MP bets 33%", "MP bets a third of the pot"]),
        ("MP bets 8", &["MP bets half pot"]),
        ("MP bets 15", &["MP bets pot"]),
        ("MP bets 30", &["MP bets thirty", "MP bets 2x pot"]),
        ("MP bets 125", &["MP bets one hundred and twenty-five", "MP bets a hundred twenty five"]),
        (
            "MP bets 10, hero raises to 20, MP calls",
            &["MP bets 10, hero min raises, MP calls the raise"],
        ),
        ("MP bets 10, hero raises to 45", &["MP bets 10, hero raises pot"]),
        ("check, check. Turn 5h", &["x/x. Turn 5h 15", "x/x\n## Turn (15): 5h"]),
        ("", &["# turned out he was bluffing", "# River was a disaster", "# flop is a bet"]),
    ] {
        for play in plays {
            assert_eq!(hand(&on_flop(play)), hand(&on_flop(meaning)), "{play}");
        }
    }
    for (said, meaning) in [
        ("1-2 NL. BTN opens 3x", "1/2. BTN raises to 6"),
        ("1/2. BTN opens 3×", "1/2. BTN raises to 6"),
        ("25c/50c. BTN folds", "0.25/0.50. BTN folds"),
        ("1/2. UTG 1 raises to 6", "1/2. UTG+1 raises to 6"),
        ("1/2. under the gun two raises to 6", "1/2. UTG+2 raises to 6"),
        ("1/2. CO raises to 6, blinds call", "1/2. CO raises to 6, SB calls, BB calls"),
        ("1/2. CO raises to 6, both call", "1/2. CO raises to 6, SB calls, BB calls"),
    ] {
        assert_eq!(hand(said), hand(meaning), "{said}");
    }
}

#[test]
fn a_call_is_never_a_raise() {
    let shove = "1/2. CO: 50. Hero: BTN. CO all in";
    for call in ["calls the all-in", "calls all in", "calls the shove", "calls the all in of 50"] {
        assert_eq!(hand(&format!("{shove}, hero {call}")), hand(&format!("{shove}, hero calls")));
    }
    assert_eq!(hand(&format!("{shove}, hero calls all in for 30")).table().seats[3].stack, 30);
    refusal(&format!("{shove}, hero calls all in for 80"));
}

#[test]
fn folding_to_a_player_takes_more_than_two() {
    let text = "1/2\nHero SB As Ah\nBB has Kd Kc\nfolds to hero, hero raises to 6, BB calls\nFlop 2c 7d 9h. check, check";
    assert_eq!(order(text), "BTN SB BB SB BB");
}

#[test]
fn a_straddle_by_nobody_is_under_the_gun() {
    for text in [
        "1/2 with a $5 straddle\nCO raises to 15, BTN calls",
        "1/2/5\nHero BTN AsKh\nhero raises to 20, BB calls",
    ] {
        let seat = hand(text).table().seats[2].clone();
        assert_eq!((seat.position.label(), seat.blind), ("UTG", 5));
        assert!(warnings(text).iter().any(|it| it.contains("The straddle is taken as UTG's")));
    }
}

#[test]
fn what_is_said_of_the_end_keeps_its_player_and_its_cards() {
    let ending = |said: &str| on_flop(&format!("MP all in, hero calls. Turn 5h river 9s. {said}"));
    assert_eq!(hand(&ending("MP wins with 7h 7c")), hand(&ending("MP has 7h 7c")));
    assert_eq!(stacks(&ending("hero loses")), [199, 198, 403, 0]);
    let shows = |gap: &str| hand(&on_flop(&format!("MP all in, hero calls{gap} shows As Kh")));
    assert_eq!(shows(" and"), shows(", hero"));
}
