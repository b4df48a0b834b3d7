use podium_holdem::{ErrorKind, text};

use crate::{SAMPLE, hand, order, refusal, stacks, warnings};

#[test]
fn many_spellings_are_one_hand() {
    for spelling in [
        SAMPLE.to_uppercase(),
        SAMPLE.to_lowercase().replace('\n', "\r"),
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n\r\n")),
        SAMPLE.replace(". ", "\n• ").replace(", ", "\n  2) "),
        SAMPLE.replace("As Kh", "A♠️K♥️").replace("Ks 7d 2c", "[K♠, 7♦, 2♣]"),
        SAMPLE.replace("Flop: ", "## Flop (pot 39)\n").replace("Turn: 5h", "**Turn** (83): Ks 7d 2c 5h"),
        SAMPLE.replace("Flop: ", "").replace("Turn: 5h.", "Board: Ks 7d 2c 5h # a blank\n"),
        "NLHE 1/2, 6-max, 100bb effective. I'm on the button with AsKh. UTG folds; middle position opens to 3bb \
         and the cutoff folds. I 3-bet to 18, blinds fold, MP flats. Flop Ks7d2c: check, 22, call. \
         Turn 5h: MP checks, hero 55, MP folds # a note"
            .to_owned(),
        SAMPLE.replace("Hero: BTN with As Kh\n", "Hero has As Kh, hero on the button, "),
        "Blinds 1/2\nVillain is in the MP\nBTN (Hero) [As Kh]\nUTG folds\nVillain raises to 6\nCO folds\nHero makes it 18\n\
         SB and BB fold\nVillain calls\nflop king of spades seven of diamonds 2 of clubs\ncheck\nbet 22\ncall\nturn 5h\ncheck\nbet 55\nfold"
            .to_owned(),
    ] {
        assert_eq!(hand(&spelling).turns(), hand(SAMPLE).turns(), "{spelling}");
        assert_eq!(hand(&spelling).table().seats[5], hand(SAMPLE).table().seats[5], "{spelling}");
    }
}

#[test]
fn amounts_are_read_in_every_usual_form() {
    for (written, decimals, stack) in [
        ("4,000", 0, 4000),
        ("$ 4000", 0, 4000),
        ("1.234.000", 0, 1_234_000),
        ("2.5k", 0, 2500),
        ("1.125m", 0, 1_125_000),
        ("12,50€", 1, 125),
        ("1.234,56", 2, 123_456),
        ("$1,234.56", 2, 123_456),
        ("$.75", 2, 75),
        ("30 BB", 0, 60),
        ("~300", 0, 300),
        ("five hundred", 0, 500),
    ] {
        let hand = hand(&format!("Blinds 1/2\nBB: 100\nBTN: {written}"));
        assert_eq!(
            (hand.table().unit.decimals, hand.table().seats[1].stack),
            (decimals, stack),
            "{written}"
        );
    }
}

#[test]
fn guesses_come_back_as_warnings() {
    let text = "1/2\nPlayers: 9\nHero: BTN\nMP raises 6, hero to 18, MP calls, the rest fold\nFlop\ncheck, 22, fold\nHero wins 40";
    assert_eq!(
        warnings(text),
        [
            "1: A stack is taken as 200 for SB, BB, UTG, UTG+1, MP, LJ, HJ, CO, and BTN.",
            "4: A fold is taken for UTG, UTG+1, LJ, HJ, CO, SB, and BB.",
            "4: \"Raises 6\" is taken as a raise to 6.",
            "5: The flop has no cards, so they are left unknown.",
            "7: BTN wins 39, and not 40 as stated.",
        ]
    );
}

#[test]
fn a_stated_pot_is_checked() {
    let text = "Blinds 1/2. BB: 50. BTN: 50. BTN calls, BB checks\nFlop ($9) 2c 7d 9h";
    assert_eq!(warnings(text), ["2: The pot is 4, and not 9 as stated."]);
    assert_eq!(warnings(&text.replace("$9", "$4")), [""; 0]);
}

#[test]
fn an_all_in_gives_a_missing_stack() {
    let text =
        "1/2 heads-up\nBTN raises to 6, BB calls. Flop 2c 7d 9h. BB is all in for 41, BTN folds";
    assert_eq!(stacks(text), [53, 194]);
    assert!(warnings(text).contains(&"2: BB's stack is taken as 47, from the all-in.".to_owned()));
    let stated = refusal(&text.replace("1/2", "1/2, stacks 200"));
    assert_eq!(stated.problem, "All-in is 194. BB must check, bet at least 2, or fold");
}

#[test]
fn two_blinds_are_heads_up_if_the_big_one_acts_first_after_the_flop() {
    let opening = "1/2. SB calls, BB checks. Flop 2c 7d 9h.";
    assert_eq!(order(&format!("{opening} BB checks, SB checks")), "BTN BB BB BTN");
    assert_eq!(order(&format!("{opening} SB checks, BB checks")), "BTN SB BB SB BB");
}

#[test]
fn a_named_winner_settles_a_showdown_of_unknown_cards() {
    let text = "HU 1/2, stacks 50. BTN shoves, BB calls. Board 2c 7d 9h Js 3s. BB wins 100 with two pair, jacks and nines";
    assert_eq!(stacks(text), [100, 0]);
}

#[test]
fn blinds_given_again_start_another_hand() {
    let second = "Hand 2\nHero: BB\n5/10\nBTN folds";
    let hands: Vec<_> = text::read(&format!("{SAMPLE}\n\n{second}"))
        .unwrap()
        .hands
        .into_iter()
        .map(|it| it.hand)
        .collect();
    assert_eq!(hands, [hand(SAMPLE), hand(second)]);
    assert_eq!(refusal(&"1/2 BTN folds\n".repeat(1001)).kind, ErrorKind::Limit);
}

#[test]
fn what_is_no_hand_is_refused_with_its_line() {
    for (text, start) in [
        (" \n", "Line 1: There is no hand in this text."),
        ("Milk, eggs and bread", "Line 1: There is no hand in this text."),
        ("1/2\nBTN raises to 6\nSB folds, BB ponders", "Line 3: \"ponders\" might be an action."),
        (
            "1/2\nBTN raises",
            "Line 2: This can be read in two ways, with a pot of 9 or 7. Say how much",
        ),
        ("1/2\nBTN raises to -6", "Line 2: An amount can't be negative."),
        ("\nBTN raises to 6", "Line 2: The blinds are missing"),
        ("1/2\nI have AKo\nBTN raises to 6", "Line 2: Say where the hero sits"),
        ("1/2\nHero: BTN\nHero: CO", "Line 3: The hero is already BTN"),
        ("1/2 PLO\nBTN folds", "Line 1: This hand is Omaha, and only"),
        ("1/2 limit hold'em\nBTN folds", "Line 1: This hand is Fixed-Limit Hold'em"),
        ("1/2\nBTN has As Ks Qs Js", "Line 2: A player holds two cards"),
        ("1/2\nBTN: 10.000", "Line 2: \"10.000\" could be two amounts: write 10000 or 10.0000."),
        ("1/2\nBTN: 1,00,0", "Line 2: \"1,00,0\" is not an amount."),
    ] {
        let error = refusal(text);
        assert!(
            error.kind == ErrorKind::Unreadable && error.to_string().starts_with(start),
            "{error}"
        );
    }
}

#[test]
fn a_hand_is_written_as_a_person_would() {
    let text = "$1/$2. BB (Otter): 40, 9s 9d. BTN (\"Flop\"): 1500. Hero: BB
        BTN raises to 6, BB all in, BTN calls. BTN shows As Kh. Board 9h 7c 2d 3s 4s";
    assert_eq!(
        text::plain(&hand(text)),
        "Blinds $1/$2\n\nBB (Otter): $40, 9s 9d\nBTN (\"Flop\"): $1,500, As Kh\nHero: BB\n\n\
         Preflop\nBTN raises to $6\nBB raises to $40 (all-in)\nBTN calls $34\nBTN shows As Kh\n\n\
         Flop: 9h 7c 2d\n\nTurn: 3s\n\nRiver: 4s\n\nBB wins $80 # with three of a kind, Nines\n"
    );
}
