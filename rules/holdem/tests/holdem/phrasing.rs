//! Ways of typing that must be understood or refused, and never taken for something else.

use podium_holdem::{Card, Cards, Reveal, Suit, Visibility, parse_hole};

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
fn a_number_is_cards_a_stack_or_a_bet_by_the_words_around_it() {
    for line in [
        "Hero: BTN with 99",
        "Hero has 99 on the button",
        "Hero (BTN) is dealt 99",
        "h btn 99",
        "I open 99 OTB to 6",
    ] {
        let hero = hand(&format!("1/2\n{line}")).table().seats[2].clone();
        assert_eq!((hero.stack, hero.cards.map(|it| it.unwrap().rank())), (200, [9, 9]), "{line}");
    }
    for line in ["BTN: 99", "BTN has $99", "BTN has 99 behind", "BTN with 99 chips", "BTN (99)"] {
        assert_eq!(hand(&format!("1/2\n{line}")).table().seats[2].stack, 99, "{line}");
    }
    assert_eq!(hand(&on_flop("MP 99")), hand(&on_flop("MP bets 99")));
}

#[test]
fn what_could_be_misread_is_refused_with_advice() {
    for (advice, plays) in [
        ("It isn't clear", &["MP bets 10 50"][..]),
        ("in order", &["MP bet-folds", "MP bets 10 and we get it in", "MP bets 10, I can't fold"]),
        ("in figures", &["MP bets two thousand five"]),
        ("Say how much", &["MP bets, I call", "MP check-calls", "MP check-raises to 30, I fold"]),
        ("whose cards", &["MP bets 10. 7h 7c 9d 8d"]),
        (
            "might be an action",
            &["MP bets 10, I oblige", "MP bets 10, I think I have to call", "MP yeets, I bet 10"],
        ),
        ("has no meaning", &["MP q20"]),
    ] {
        plays.iter().for_each(|play| assert_refused(&on_flop(play), advice));
    }
    assert_refused("1/2. I open CO to 10 and get two callers. Flop K72", "with a pot of");
    assert_refused(
        "100/200, ante 25. I open the CO to 500, BB calls",
        "how many players pay the ante",
    );
    assert_refused("1/2, 2/5. BTN folds", "given twice");
}

#[test]
fn a_refusal_marks_its_words() {
    let error = refusal("1/2 🙂\n♠ CO raises to 6, BTN raises to 7, BB folds");
    assert_eq!((error.line, error.columns), (Some(2), Some(22..33)));
}

#[test]
fn a_stated_pot_chooses_between_readings() {
    let callers =
        |pot| order(&format!("1/2. I open CO to 10 and get two callers. Flop ({pot}) K72, check"));
    assert_eq!(
        [callers(30), callers(31), callers(32)].map(|it| it.rsplit(' ').next().unwrap().to_owned()),
        ["SB", "BB", "SB"]
    );
    assert_eq!(hand("1/3. UTG opens, I call OTB. Flop ($34) K72").turns()[0].paid, 15);
    assert_eq!(hand("1/2. MP raises 10, BB calls. Flop ($25) K72").total_pot(), 25);
}

#[test]
fn remarks_are_kept_as_notes_and_a_hand_may_stop_at_a_question() {
    let text = "1/2. Villain (MP) calls too much and never folds. I have AsKh on the button.
        He raises to 6, I call because he 4bets a lot. Flop Ks 7d 2c, he bets 10.
        Should I raise, or call and fold the turn? I hate folding.";
    let read = hand(text);
    assert_eq!(read.turns(), hand(&on_flop("MP bets 10")).turns());
    assert_eq!(read.notes().len(), 4);
    assert_eq!(read.notes()[0], "Villain (MP) calls too much and never folds.");
    assert!(read.masked(Default::default()).unwrap().notes().is_empty());
}

/// The most cards of one suit among the hero's and the board, and on the flop alone.
fn suit_counts(cards: &str, streets: &str) -> (usize, usize) {
    let hand = hand(&format!("1/2. Hero BTN {cards} raises to 6, BB calls. {streets}"));
    let most = |cards: Vec<Option<Card>>| {
        Suit::ALL
            .map(|suit| cards.iter().filter(|it| it.unwrap().suit() == suit).count())
            .into_iter()
            .max()
            .unwrap()
    };
    (
        most([&hand.table().seats[2].cards[..], hand.board()].concat()),
        most(hand.board()[..3].to_vec()),
    )
}

#[test]
fn suits_fit_what_is_said_and_make_no_other_flush_or_draw() {
    for (cards, streets, counts) in [
        ("AKs", "Flop Q72", (2, 1)),
        ("AKs", "Flop Q72ss", (2, 2)),
        ("AKo", "Flop Q72 monotone", (3, 3)),
        ("pocket jacks", "Flop Q 7 2, two hearts. x x. Turn a brick", (2, 2)),
        ("AKhh", "Flop Q72 two hearts. x x. Turn 5. x x. River 9", (4, 2)),
        ("AKs", "Flop Q72. I have the nut flush draw", (4, 2)),
        ("AKs", "Flop Q72 two tone. x x. Turn 5, I make my flush", (5, 2)),
    ] {
        assert_eq!(suit_counts(cards, streets), counts, "{cards} {streets}");
    }
    assert_refused("1/2. Hero BTN AA raises to 6, BB calls. Flop AAA", "No suits fit");
}

#[test]
fn assumed_cards_are_marked_until_they_are_changed_and_are_hidden_with_the_rest() {
    let hand = hand("1/2. Hero BTN AsK raises to 6, BB calls. Flop Qh 7d 2");
    assert_eq!(hand.assumed_cards().iter().map(|it| it.rank()).collect::<Vec<_>>(), [13, 2]);
    let changed = hand.with_cards(&[(2, parse_hole("AsKs").unwrap())], None).unwrap();
    let hidden =
        hand.masked(Visibility { hero_cards: Reveal::Never, ..Visibility::default() }).unwrap();
    assert_eq!([changed.assumed_cards(), hidden.assumed_cards()], [&hand.assumed_cards()[1..]; 2]);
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
        (
            "MP checks, hero bets 22, MP calls",
            &["MP check-calls 22", "x b22 c", "xb22c", "I bet 22, he check-calls"],
        ),
        (
            "MP checks, hero bets 10, MP raises to 40",
            &["he check-raises my 10 to 40", "I c-bet 10 and get check-raised to 40"],
        ),
        (
            "MP bets 10, hero raises to 30",
            &["MP bets 10, hero raises 20 more", "facing a bet of 10, I make it 30"],
        ),
        ("MP bets 160", &["MP bets one sixty"]),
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

#[test]
fn words_that_only_sound_like_an_action_are_none() {
    for (said, meant) in [
        ("MP bets 10, I call time and then fold", "MP bets 10, I fold"),
        ("MP checks, I bet 10, he calls the clock", "MP checks, I bet 10"),
        ("MP checks his cards and bets 20, I call", "MP bets 20, I call"),
        ("MP checks, I bet 15, he puts 40 on top", "MP checks, I bet 15, he raises to 55"),
        ("MP checks, I bet 15, he raises by 40", "MP checks, I bet 15, he raises to 55"),
        ("MP checks, I bet 15, he raises another 40", "MP checks, I bet 15, he raises to 55"),
    ] {
        assert_eq!(hand(&on_flop(said)), hand(&on_flop(meant)), "{said}");
    }
    assert_refused(&on_flop("MP checks, I bet 15, he wins the pot with a raise"), "to win");
    assert_refused(&on_flop("MP bets 10, I call... no wait, I fold"), "correct something");
}

#[test]
fn a_remark_about_another_hand_gives_no_cards_stack_or_action() {
    let play = "UTG opens to 15, I call on the button, blinds fold";
    for remark in [
        "UTG had KK last orbit",
        "I had AA last hand",
        "I'm up 600 tonight",
        "UTG raised to 50 earlier",
    ] {
        assert_eq!(
            hand(&format!("1/3. {remark}. {play}")),
            hand(&format!("1/3. {play}")),
            "{remark}"
        );
    }
    assert_eq!(hand("1/3. I open to 12 on the button and he defends the BB").total_pot(), 25);
}

#[test]
fn chosen_cards_follow_every_word_about_them() {
    for (hole, streets, expected) in [
        ("AQs", "Flop K72 two hearts giving me the nut flush draw", "AhQh Ks7h2h"),
        (
            "AcKd",
            "Flop K72 two hearts. x x. Turn 5. x x. River 9, flush comes in",
            "AcKd Ks7h2h5d9h",
        ),
        ("AsKh", "Flop K72 monotone clubs", "AsKh Kc7c2c"),
        (
            "AsKh",
            "Flop K72 two-tone diamonds. x x. Turn 5. x x. River 9, third diamond",
            "AsKh Ks7d2d5h9d",
        ),
        ("jacks with the jack of clubs", "Flop Qs 7s 2s", "JcJh Qs7s2s"),
        ("AdKc", "Flop K72ss. x x. Turn 5x", "AdKc Ks7s2h5d"),
        ("9s8s", "Flop Td 7h 2c. x x. Turn a brick. x x. River a brick", "9s8s Td7h2c3s4s"),
    ] {
        let hand =
            hand(&format!("1/2. I raise to 6 on the button with {hole}, BB calls. {streets}"));
        let cards = format!("{} {}", Cards(&hand.table().seats[2].cards), Cards(hand.board()));
        assert_eq!(cards, expected, "{streets}");
    }
}
