//! GGPoker, PokerNow and Open Hand History, and what all the sites' hands have in common.

use podium_holdem::{Cards, Hand, text};

use crate::{hand, reading, refusal, warnings};

/// Each player's name and result, in order of their seats.
pub fn nets(hand: &Hand) -> String {
    let seats = hand.table().seats.iter().enumerate();
    let nets = seats.map(|(seat, it)| {
        format!("{} {}", it.label(), hand.table().unit.plain(hand.net(seat).unwrap()))
    });
    nets.collect::<Vec<_>>().join(", ")
}

const GG: &str = "\
Poker Hand #RC1000000001: Hold'em No Limit ($0.05/$0.1) - 2030/05/01 19:00:00
Table 'RushAndCash7' 6-max Seat #1 is the button
Seat 1: 4f2a ($10 in chips)
Seat 2: Hero ($12.5 in chips)
Seat 3: 9c1d ($10 in chips)
Seat 4: 77be ($8 in chips)
Hero: posts small blind $0.05
9c1d: posts big blind $0.1
77be: straddle $0.2
*** HOLE CARDS ***
Dealt to 4f2a 
Dealt to Hero [Qc Qh]
Dealt to 9c1d 
Dealt to 77be 
4f2a: folds
Hero: raises $12.3 to $12.5 and is all-in
9c1d: folds
77be: calls $7.8 and is all-in
Uncalled bet ($4.5) returned to Hero
Hero: shows [Qc Qh]
77be: shows [As Kd]
*** FLOP *** [7c 7h 5s]
Hero: Chooses to EV Cashout
*** TURN *** [7c 7h 5s] [2c]
*** RIVER *** [7c 7h 5s 2c] [9d]
Hero: Pays Cashout Risk ($3.9)
*** SHOWDOWN ***
Hero collected $15.7 from pot
*** SUMMARY ***
Total pot $16.1 | Rake $0.3 | Jackpot $0.1 | Bingo $0 | Fortune $0 | Tax $0
Seat 2: Hero (small blind) showed [Qc Qh] and won ($15.7), Cashout Risk ($3.9)
";

#[test]
fn ggpoker_takes_its_fees_and_settles_a_cash_out_beside_the_pot() {
    let read = reading(GG);
    assert_eq!(nets(&read.hand), "Hero 3.8, 9c1d -0.1, 77be -8, 4f2a 0");
    assert_eq!((read.hand.total_pot(), read.hand.settlement().rake), (1610, 40));
    assert_eq!(
        (read.number.as_deref(), read.hand.table().hero),
        (Some("GGPoker RC1000000001"), Some(0))
    );
    let lost =
        GG.replace("[9d]", "[Ad]").replace("Pays Cashout Risk ($3.9)", "Receives Cashout ($11.8)");
    assert_eq!(
        nets(&hand(&lost.replace("Hero collected", "77be collected"))),
        "Hero 3.8, 9c1d -0.1, 77be 7.7, 4f2a 0"
    );
}

#[test]
fn ggpoker_runs_the_turn_and_river_three_times() {
    let start = &GG[..GG.find("Hero: Chooses").unwrap()];
    let text = format!(
        "{start}*** FIRST TURN *** [7c 7h 5s] [2c]\n*** FIRST RIVER *** [7c 7h 5s 2c] [9d]
        *** SECOND TURN *** [7c 7h 5s] [Ac]\n*** SECOND RIVER *** [7c 7h 5s Ac] [3d]
        *** THIRD TURN *** [7c 7h 5s] [4c]\n*** THIRD RIVER *** [7c 7h 5s 4c] [4d]
        *** FIRST SHOWDOWN ***\nHero collected $5.24 from pot\n*** SECOND SHOWDOWN ***\n77be collected $5.23 from pot
        *** THIRD SHOWDOWN ***\nHero collected $5.23 from pot\n*** SUMMARY ***\nTotal pot $16.1 | Rake $0.4"
    );
    assert_eq!(nets(&hand(&text)), "Hero 2.47, 9c1d -0.1, 77be -2.77, 4f2a 0");
}

#[test]
fn a_result_that_differs_from_what_was_collected_is_refused() {
    for (old, new, message) in [
        ("Hero collected", "77be collected", "Line 28: UTG wins 0, and not 15.7 as stated."),
        ("collected $15.7", "collected $15.2", "Line 28: SB wins 15.7, and not 15.2 as stated."),
        ("pot $16.1", "pot $17.1", "Line 30: The pot is 16.1, and not 17.1 as stated."),
        (
            "*** HOLE",
            "Cash Drop to Pot : total $1\n*** HOLE",
            "Line 10: This hand has a cash drop, which can't be read.",
        ),
    ] {
        let text = GG.replace("Hero: Pays Cashout Risk ($3.9)", "").replace(old, new);
        assert_eq!(refusal(&text).to_string(), message);
    }
}

#[test]
fn other_sites_are_refused_by_name_alone_or_among_hands_that_are_read() {
    for (header, name) in [
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€)", "Winamax"),
        ("***** 888poker Hand History for Game 123456789 *****", "888poker"),
        ("***** Hand History for Game 10122760013 *****", "partypoker"),
        ("Ignition Hand #4123456789 TBL#27 HOLDEM No Limit - 2030-05-01", "Ignition"),
        ("Game Hand #2123456789 - Holdem(No Limit) - $0.05/$0.10", "Winning Poker Network"),
        ("PokerStars Hand Nr. 212345678901: Hold'em No Limit ($1/$2)", "another language"),
    ] {
        let other = format!("{header}\nSeat 1: Wren (100)\nWren folds\n");
        assert!(refusal(&other).problem.contains(name), "{}", refusal(&other));
        let mixed = text::read(&format!("{GG}\n{other}\n{GG}")).unwrap();
        assert_eq!((mixed.hands.len(), mixed.left_out[0].line), (2, Some(33)));
    }
}

const LOG: [&str; 32] = [
    "-- starting hand #1 (id: k1)  (No Limit Texas Hold'em) (dead button) --",
    "Player stacks: #2 'Wren @ a1' (10.00) | #5 'Wren @ b2' (4.50) | #7 'Kite, Jr @ c3' (20.00)",
    "Your hand is 10♥, 10♠",
    "'Kite, Jr @ c3' posts a small blind of 0.10",
    "'Wren @ a1' posts a big blind of 0.20",
    "'Wren @ b2' posts a missing small blind of 0.10",
    "'Wren @ b2' posts a missed big blind of 0.20",
    "'Wren @ b2' raises to 0.80",
    "'Kite, Jr @ c3' calls 0.80",
    "'Wren @ a1' folds",
    "Flop:  [9♣, 5♦, 2♠]",
    "'Kite, Jr @ c3' bets 5.00",
    "The player 'Tern @ d4' requested a seat.",
    "'Wren @ b2' calls 3.60 and go all in",
    "Uncalled bet of 1.40 returned to 'Kite, Jr @ c3'",
    "All players in hand choose to run it twice.",
    "'Wren @ b2' shows a A♠, K♦.",
    "'Kite, Jr @ c3' shows a 10♥, 10♠.",
    "Turn: 9♣, 5♦, 2♠ [3♥]",
    "River: 9♣, 5♦, 2♠, 3♥ [8♥]",
    "Turn (second run): 9♣, 5♦, 2♠ [A♥]",
    "River (second run): 9♣, 5♦, 2♠, A♥ [J♥]",
    "'Kite, Jr @ c3' collected 4.55 from pot with Pair, 10's (combination: 10♥, 10♠, 9♣, 8♥, 5♦)",
    "'Wren @ b2' collected 4.55 from pot with Pair, A's on the second run  (combination: A♠, A♥)",
    "-- ending hand #1 --",
    "'Wren @ a1' shows a 7♠.",
    "-- starting hand #2 (id: k2)  (Pot Limit Omaha Hi) (dealer: 'Wren @ a1') --",
    "Player stacks: #2 'Wren @ a1' (9.80) | #7 'Kite, Jr @ c3' (20.15)",
    "-- ending hand #2 --",
    "-- starting hand #3 (id: k3)  No Limit Texas Hold'em (dealer: 'Wren @ a1') --",
    "Player stacks: #2 'Wren @ a1' (9.80) | #7 'Kite, Jr @ c3' (20.15)",
    "'Wren @ a1' posts a small blind of 0.10",
];

/// The rows as PokerNow saves them: the newest first, and with names in double quotes.
fn csv(rows: &[&str], delimiter: char) -> String {
    let quoted = |row: &str| {
        row.replace("Hold'em", "Hold`em")
            .replace("'s", "`s")
            .replace('\'', "\"\"")
            .replace('`', "'")
    };
    let rows = rows.iter().rev().map(|row| {
        format!("\"{}\"{delimiter}2030-05-01T19:00:00Z{delimiter}1.9E+14\r\n", quoted(row))
    });
    format!("entry{delimiter}at{delimiter}order\r\n{}", rows.collect::<String>())
}

#[test]
fn pokernow_gives_its_finished_hands_and_finds_the_hero_from_a_show() {
    let oldest_first: Vec<_> = LOG.into_iter().rev().collect();
    for text in [csv(&LOG, ','), csv(&LOG, ';'), csv(&oldest_first, '\t')] {
        let read = text::read(&text).unwrap();
        let hand = &read.hands[0].hand;
        assert_eq!(nets(hand), "Kite, Jr 0.15, Wren -0.2, Wren @ b2 0.05");
        assert_eq!(
            (hand.table().hero, Cards(&hand.table().seats[1].cards).to_string()),
            (Some(0), "7s??".into())
        );
        let problems: Vec<_> = read.left_out.iter().map(|it| &it.problem[..32]).collect();
        assert_eq!(
            problems,
            ["This hand is \"Pot Limit Omaha Hi", "The log ends before this hand do"]
        );
    }
}

#[test]
fn pokernow_asks_who_the_hero_is_when_nothing_shows_it() {
    let ending =
        ["'Wren @ b2' folds", "'Kite, Jr @ c3' collected 1.90 from pot", "-- ending hand #1 --"];
    let text = csv(&[&LOG[..12], &ending].concat(), ',');
    assert_eq!(warnings(&text), ["14: The log doesn't say which player you are."]);
    assert_eq!(hand(&text).notes(), ["Your hand is 10♥ 10♠"]);
    let named = text::read_as(&text, Some("Kite, Jr")).unwrap().hands.remove(0);
    assert_eq!(
        (named.warnings, Cards(&named.hand.table().seats[0].cards).to_string()),
        (vec![], "ThTs".into())
    );
}

/// The big blind raises to 10, of which 9 is new, and wins a raked pot.
fn ohh(raise: &str, win: &str) -> String {
    let action = |id: u8, name: &str, amount: &str| {
        format!(r#"{{"player_id":{id},"action":"{name}","amount":{amount}}}"#)
    };
    let preflop = [
        action(7, "Post SB", "0.5"),
        action(8, "Post BB", "1"),
        action(7, "Raise", "2.5"),
        action(8, "Raise", raise),
        action(7, "Call", "7"),
    ];
    let flop = [action(8, "Bet", "12.100000000000001"), action(7, "Fold", "null")];
    format!(
        r#"{{"ohh":{{"site_name":"Quay","game_number":12,"game_type":"Holdem","bet_limit":{{"bet_type":"NL"}},"currency":"EUR","dealer_seat":2,"hero_player_id":8,
"players":[{{"id":7,"seat":2,"name":"Wren","starting_stack":100}},{{"id":8,"seat":5,"name":"Kite","starting_stack":"80.00"}},{{"id":9,"seat":3,"name":"Away","starting_stack":0}}],
"rounds":[{{"street":"Preflop","cards":"","actions":[{}]}},{{"street":"Flop","cards":["9c","5d","2s"],"actions":[{}]}}],
"pots":[{{"rake":0.9,"jackpot":0.1,"player_wins":[{{"player_id":8,"win_amount":{win}}}]}}]}}}}"#,
        preflop.join(","),
        flop.join(",")
    )
}

#[test]
fn open_hand_history_is_read_as_its_writers_differ() {
    let first = ohh("9", "19");
    let with_totals = ohh("10", "19").replace("2.5", "3");
    for text in [&first, &with_totals, &ohh("9", "31.1"), &format!("[{first}]")] {
        let read = reading(text);
        assert_eq!(
            (nets(&read.hand), read.number),
            ("Kite 9, Wren -10".into(), Some("Quay 12".into())),
            "{text}"
        );
    }
}

#[test]
fn a_broken_object_costs_only_its_own_hand() {
    let good = ohh("9", "19");
    let text = [
        &good,
        &good.replace("\"rounds\":[", "\"rounds\":"),
        &good.replace("Holdem", "Omaha"),
        &good,
    ]
    .map(String::as_str)
    .join("\n\n");
    let read = text::read(&text).unwrap();
    assert_eq!(
        (read.hands.len(), read.left_out.iter().map(|it| it.line.unwrap()).collect()),
        (2, vec![8, 11])
    );
}

#[test]
fn a_history_that_has_been_through_a_web_page_a_chat_or_a_spreadsheet_gives_the_same_hands() {
    let hands = |text: &str| {
        let import = text::read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        Vec::from_iter(import.hands.into_iter().map(|it| it.hand))
    };
    let log = csv(&LOG, ',');
    for clean in [GG, &log, &ohh("9", "19")] {
        assert_eq!(hands(&clean.replace(' ', "\u{A0}")), hands(clean));
        assert_eq!(hands(&format!("```json\n{clean}\n```")), hands(clean));
    }
    let moved = String::from_iter(log.lines().map(|row| format!("1,{row}\n")));
    for saved in [format!("sep=,\nFriday; the log\n\n{log}"), moved, log.replace("d'em", "d’em")]
    {
        assert_eq!(hands(&saved), hands(&log));
    }
}
