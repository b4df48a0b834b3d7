use podium_holdem::{Cards, ErrorKind, text};

use crate::sites::nets;
use crate::{SAMPLE, hand, order, pots, refusal, stacks, warnings};

const CASH: &str = "\
PokerStars Zoom Hand #7:  Hold'em No Limit (€0.25/€0.50 EUR) - 2030/05/01 19:00:00 ET
Table 'Quay' 6-max Seat #4 is the button
Seat 1: wren: folds (€50 in chips)
Seat 2: away (€20 in chips) is sitting out
Seat 3: wren (€1,204.10 in chips)
Seat 4: kite (2) (€50 in chips)
Seat 5: gull (€50 in chips)
Seat 6: tern (€50 in chips)
gull: posts small blind €0.25
tern: posts big blind €0.50
kite (2): posts small & big blinds €0.75
away: sits out
*** HOLE CARDS ***
Dealt to wren [Js Jd]
wren: folds: folds
wren: raises €1.50 to €2
tern said, \"gull: calls €9\"
kite (2): calls €1.50
gull: folds [2c 2d]
tern has timed out
tern: folds
*** FLOP *** [Jh 8d 3c]
wren: checks
kite (2): checks
*** TURN *** [Jh 8d 3c] [4s]
wren: checks
kite (2): checks
*** RIVER *** [Jh 8d 3c 4s] [Ks]
wren: checks
kite (2): checks
*** SHOW DOWN ***
wren: shows [Js Jd] (three of a kind, Jacks)
kite (2): mucks hand
wren collected €4.75 from pot
*** SUMMARY ***
Total pot €5 | Rake €0.25
Seat 4: kite (2) (button) mucked [9c 9d]
";

const TOURNAMENT: &str = "\
PokerStars Hand #8: Tournament #9, $1.00+$0.10 USD Hold'em No Limit - Level IV (50/100) - 2030/05/01
Table '9 1' 9-max Seat #1 is the button
Seat 1: kite (1500 in chips, $0.50 bounty) is sitting out
Seat 4: gull (80 in chips, $0.50 bounty)
Seat 7: tern (900 in chips, $0.50 bounty)
kite: posts the ante 10
gull: posts the ante 10
tern: posts the ante 10
gull: posts big blind 70 and is all-in
*** HOLE CARDS ***
tern: calls 100
kite: folds
Uncalled bet (30) returned to tern
";

#[test]
fn odd_names_chat_posts_and_sitters_are_read_for_what_they_are() {
    let hand = hand(CASH);
    let seats: Vec<String> = hand
        .table()
        .seats
        .iter()
        .map(|it| format!("{} {} {}", it.position, it.label(), Cards(&it.cards)))
        .collect();
    assert_eq!(
        seats,
        [
            "SB gull 2c2d",
            "BB tern ????",
            "UTG wren: folds ????",
            "CO wren JsJd",
            "BTN kite (2) 9c9d"
        ]
    );
    assert_eq!((hand.table().hero, hand.table().unit.sign), (Some(3), Some('€')));
    assert_eq!(stacks(CASH), [4975, 4950, 5000, 120_685, 4775]);
    assert_eq!(warnings(CASH), [""; 0]);
    assert_eq!((hand.total_pot(), hand.settlement().rake), (500, 25));
}

#[test]
fn a_tournament_hand_may_have_no_small_blind_and_a_short_big_one() {
    assert_eq!(order(TOURNAMENT), "UTG BTN");
    assert_eq!(pots(TOURNAMENT), [(170, vec![0, 1])]);
}

#[test]
fn hands_follow_one_another_with_anything_between() {
    let both = format!(
        "\u{FEFF}Transcript of 2 hands\r\n\r\n{CASH}\n*********** # 2 **************\n{TOURNAMENT}"
    );
    let hands: Vec<_> = text::read(&both).unwrap().hands.into_iter().map(|it| it.hand).collect();
    assert_eq!(hands, [hand(CASH), hand(TOURNAMENT)]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    for (old, new, message) in [
        (
            "Hold'em No Limit",
            "Omaha Pot Limit",
            "Line 1: This hand is \"Omaha Pot Limit\", and only No-Limit Hold'em can be read.",
        ),
        ("*** HOLE CARDS ***", "Hand cancelled", "Line 13: This hand was cancelled."),
        ("tern: folds", "swan: folds", "Line 21: \"swan\" has no seat in this hand."),
        (
            "tern: folds",
            "tern: discards 1 card",
            "Line 21: \"discards 1 card\" is no action of Hold'em.",
        ),
        ("*** TURN", "*** 4th STREET", "Line 25: \"4th STREET\" is no street of Hold'em."),
        ("[Jh 8d 3c]\n", "[Jh 8d 3x]\n", "Line 22: There must be cards here, such as [Ah Kd]."),
    ] {
        assert_eq!(refusal(&CASH.replace(old, new)).to_string(), message);
    }
    assert_eq!(refusal(&CASH.replace("calls €1.50", "calls €2")).kind, ErrorKind::Illegal(2));
}

#[test]
fn a_hand_is_written_as_pokerstars_would() {
    let written =
        text::pokerstars(&hand(&SAMPLE.replace("1/2", "$1/$2")), 42, "2030/05/01 19:00:00");
    let lines: Vec<&str> = written.lines().collect();
    assert_eq!(
        lines[0],
        "PokerStars Hand #42:  Hold'em No Limit ($1/$2 USD) - 2030/05/01 19:00:00 UTC"
    );
    assert_eq!(lines[1], "Table 'Podium' 6-max Seat #6 is the button");
    for line in [
        "Seat 1: SB ($200 in chips)",
        "BB: posts big blind $2",
        "Dealt to BTN [As Kh]",
        "BTN: raises $12 to $18",
        "*** TURN *** [Ks 7d 2c] [5h]",
        "Uncalled bet ($55) returned to BTN",
        "BTN collected $83 from pot",
        "Total pot $83 | Rake $0",
        "Seat 4: MP folded on the Turn",
    ] {
        assert!(lines.contains(&line), "{line}\n{written}");
    }
}

fn export(text: &str) -> String {
    text::pokerstars(&hand(text), 1, "2030/05/01 19:00:00")
}

#[test]
fn antes_come_first_and_every_show_after_the_river() {
    let text = "10/20, big blind ante 20. BB: 30. BTN: 99, As Ah. BTN calls, BB shows Kd Kc. Board 2c 7d 9h 3s 4d";
    let written = export(text);
    for part in [
        "BB: posts the ante 10\nBTN: posts small blind 10\nBB: posts big blind 20 and is all-in\n",
        "[4d]\n*** SHOW DOWN ***\nBTN: shows [As Ah] (a pair of Aces)\nBB: shows [Kd Kc]",
    ] {
        assert!(written.contains(part), "{part}\n{written}");
    }
    assert_eq!(stacks(&written), stacks(text));
}

#[test]
fn a_short_straddle_is_still_short_when_it_is_read_back() {
    let text =
        "5/10. UTG: 25. UTG straddles 40. MP straddles 20. BTN: 500. MP raises to 45, BTN folds";
    assert_eq!(hand(&export(text)), hand(text));
}

#[test]
fn nobody_is_the_hero_when_several_hands_are_dealt_face_up() {
    let dealt =
        |line: &str| hand(&CASH.replace("[Js Jd]\nwren", &format!("[Js Jd]\n{line}\nwren")));
    assert_eq!(dealt("Dealt to gull [2c 2d]").table().hero, None);
    assert_eq!(dealt("Dealt to gull").table().hero, Some(3));
}

#[test]
fn another_games_tournament_is_named_without_its_buy_in() {
    let error = refusal(&TOURNAMENT.replace("Hold'em No Limit", "Omaha Pot Limit"));
    assert!(error.problem.starts_with("This hand is \"Omaha Pot Limit\","), "{error}");
}

/// A tournament hand with blinds of 100/200, at which the seats have these stacks from the button.
fn level(stacks: [u32; 3], lines: &str) -> String {
    let seats = ["Al", "Al B", "Cy"].into_iter().zip(stacks).zip(1..);
    let seats: String = seats
        .map(|((name, stack), at)| format!("Seat {at}: {name} ({stack} in chips)\n"))
        .collect();
    format!(
        "PokerStars Hand #5: Tournament #6, Freeroll  Mixed NLH/PLO (Hold'em No Limit) - Level V (100/200) - 2030/05/01
        Table '6 1' 9-max Seat #1 is the button\n{seats}{}",
        lines.replace("; ", "\n")
    )
}

const BOARD: &str =
    "*** FLOP *** [9c 5d 2s]; *** TURN *** [9c 5d 2s] [Jh]; *** RIVER *** [9c 5d 2s Jh] [3c]";

#[test]
fn the_ways_in_which_a_site_departs_from_the_rules_give_its_result() {
    let blinds = "Al B: posts small blind 100; Cy: posts big blind";
    let showdown = format!("{BOARD}; Al B: shows [Ah Ad]; Al: shows [Kh Qd]; Cy: shows [8h 7d]");
    for (stacks, lines, result) in [
        // One who sits out folds, although the blind has put them all-in.
        ([900, 900, 120], format!("{blinds} 120; Al: raises 200 to 400; Al B: folds; Cy: folds; Al collected 340 from pot"), "Al B -100, Cy -120, Al 220"),
        // Nobody has a whole big blind to be called.
        ([160, 900, 120], format!("{blinds} 120; Al: calls 160; Al B: calls 60; {showdown}; Al B collected 440 from pot"), "Al B 280, Cy -120, Al -160"),
        // A raise over a short all-in is less than the TDA allows.
        ([900, 900, 250], format!("{blinds} 200; Al: calls 200; Al B: calls 100; Cy: raises 50 to 250; Al: raises 150 to 400; Al B: folds; {BOARD}; Cy: shows [8h 7d]; Al: shows [Kh Qd]; Al collected 700 from pot"), "Al B -200, Cy -250, Al 450"),
        // The blinds are those of the level before.
        ([900, 900, 90], "Al B: posts small blind 75; Cy: posts big blind 90; Al: raises 150 to 300; Al B: folds; Cy: folds; Al collected 255 from pot".into(), "Al B -75, Cy -90, Al 165"),
        // A converter puts the forced bets after the deal, and counts the uncalled bet as won.
        ([900, 900, 900], format!("*** HOLE CARDS ***; Cy: posts an ante of 200; {blinds} 200; Al: raises to 500; Al B: folds; Cy: folds; Al collected 1000 from pot"), "Al B -100, Cy -400, Al 500"),
    ] {
        let hand = hand(&level(stacks, &lines));
        assert_eq!(nets(&hand), result, "{lines}");
        for written in [text::phh(&hand), text::plain(&hand), export(&text::phh(&hand))] {
            assert_eq!(nets(&crate::hand(&written)), result, "{written}");
        }
    }
}

#[test]
fn each_winner_gets_what_the_site_paid_however_it_spread_the_rake() {
    let lines = format!(
        "Al B: posts small blind 100; Cy: posts big blind 200; Al: raises 700 to 900; Al B: calls 800; Cy: calls 100; {BOARD}; \
         Al: shows [Kh Kd]; Al B: shows [Qh Qd]; Cy: shows [Ah Ad]; Al collected 1200 from side pot; \
         Cy collected 870 from main pot; *** SUMMARY ***; Total pot 2100 Main pot 870. Side pot 1200. | Rake 30"
    );
    let text = level([900, 900, 300], &lines);
    assert_eq!(nets(&hand(&text)), "Al B -900, Cy 570, Al 300");
    assert_eq!(hand(&text::plain(&hand(&text))), hand(&text));
    let cashed_out = text.replace(
        "Cy collected 870 from main pot",
        "Cy cashed out the hand for 640 | Cash Out Fee 6",
    );
    assert_eq!(nets(&hand(&cashed_out)), "Al B -900, Cy 340, Al 300");
}

#[test]
fn a_hand_that_cannot_be_read_is_left_out_and_the_others_are_kept() {
    let read = text::read(
        &[CASH, &CASH.replace("Hold'em No Limit", "8-Game (Razz Limit"), TOURNAMENT].concat(),
    )
    .unwrap();
    assert_eq!(
        read.hands.iter().map(|it| it.number.as_deref().unwrap()).collect::<Vec<_>>(),
        ["PokerStars 7", "PokerStars 8"]
    );
    assert_eq!(
        read.left_out[0].to_string(),
        "Line 38: This hand is \"Razz Limit\", and only No-Limit Hold'em can be read."
    );
}

#[test]
fn an_absent_blind_may_fold_after_the_others_have_closed_the_betting() {
    let text = "PokerStars Hand #7: Tournament #9, Freeroll Hold'em No Limit - Level I (10/20) - 2030/05/01
Table '9 1' 9-max Seat #1 is the button
Seat 1: Wren (900 in chips)
Seat 2: Kite (900 in chips)
Seat 3: Tern (15 in chips) is sitting out
Kite: posts small blind 10
Tern: posts big blind 15 and is all-in
*** HOLE CARDS ***
Wren: calls 20
Kite: calls 10
Tern: folds
*** FLOP *** [9c 5d 2s]
Kite: bets 20
Wren: folds
Uncalled bet (20) returned to Kite
Kite collected 55 from pot";
    assert_eq!(crate::sites::nets(&hand(text)), "Kite 35, Tern -15, Wren -20");

    let cut = text.split("*** FLOP").next().unwrap();
    assert_eq!(warnings(cut), ["1: The history ends before this hand does."]);
}
