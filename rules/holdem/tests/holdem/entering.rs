use podium_holdem::text::{add_line, find_line};
use podium_holdem::*;

use crate::{SAMPLE, hand};

fn six_handed() -> Setup {
    let players = vec![Player::default(); 6];
    Setup { small_blind: 1, big_blind: 2, players, hero: Some(Position::Btn), ..Setup::default() }
}

fn start() -> Hand {
    Hand::new(six_handed().table().unwrap()).unwrap()
}

fn after(hand: &Hand, line: &str) -> Hand {
    add_line(hand, line).unwrap().hand
}

fn sizes(hand: &Hand) -> Sizes {
    let Next::Act(decision) = hand.next() else { panic!("nobody is to act") };
    decision.sizes().unwrap()
}

#[test]
fn a_table_without_positions_or_stacks_gets_the_usual_ones() {
    let seats = start()
        .table()
        .seats
        .iter()
        .map(|it| format!("{} {}", it.position, it.stack))
        .collect::<Vec<_>>();
    assert_eq!(seats, ["SB 200", "BB 200", "UTG 200", "MP 200", "CO 200", "BTN 200"]);
}

#[test]
fn a_wrong_table_names_the_field() {
    type Change = fn(&mut Setup);
    let changes: [(&str, Change); 9] = [
        ("bigBlind", |it| it.big_blind = 0),
        ("smallBlind", |it| it.small_blind = 3),
        ("bigBlindAnte", |it| (it.ante, it.big_blind_ante) = (1, 2)),
        ("players", |it| it.players.resize(11, Player::default())),
        ("players", |it| it.players[0].stack = Some(0)),
        ("players", |it| it.players[2].straddle = Some(2)),
        ("players", |it| it.players.iter_mut().for_each(|it| it.name = Some("Twin".into()))),
        ("players", |it| it.players[0].cards = parse_hole("AsAs").unwrap()),
        ("hero", |it| it.hero = Some(Position::Lj)),
    ];
    for (field, change) in changes {
        let mut setup = six_handed();
        change(&mut setup);
        assert_eq!(setup.table().unwrap_err().kind, ErrorKind::Invalid(field));
    }
}

#[test]
fn sizes_count_the_call_and_stay_within_the_limits() {
    let opening = Sizes { third_pot: 4, half_pot: 5, pot: 7, twice_pot: 12, twice_bet: Some(4) };
    assert_eq!(sizes(&start()), opening);
    let flop = hand(&SAMPLE[..SAMPLE.find("MP checks").unwrap()]);
    assert_eq!(
        sizes(&flop),
        Sizes { third_pot: 13, half_pot: 20, pot: 39, twice_pot: 78, twice_bet: None }
    );
    let facing = sizes(&after(&flop, "bet 40"));
    assert_eq!((facing.pot, facing.twice_pot, facing.twice_bet), (159, 182, Some(80)));
}

#[test]
fn folds_to_me_is_one_step_and_is_taken_back_as_one() {
    let folded = start().with(&Step::FoldTo(None)).unwrap();
    assert_eq!(folded.turns().len(), 3);
    let raised = after(&folded, "raise to 6");
    let stored: Hand = serde_json::from_str(&serde_json::to_string(&raised).unwrap()).unwrap();

    assert_eq!(stored.without_last_step().as_ref(), Some(&folded));
    assert_eq!(stored.without_last_step().unwrap().without_last_step(), Some(start()));
    assert_eq!(start().without_last_step(), None);
}

#[test]
fn folds_cannot_reach_a_player_who_is_out() {
    let out = after(&start(), "folds to me, I fold");
    assert_eq!(out.with(&Step::FoldTo(None)).unwrap_err().kind, ErrorKind::Illegal(4));
}

#[test]
fn dictated_lines_make_the_same_hand_as_its_text() {
    let lines = [
        "I have ace of spades king of hearts",
        "under the gun folds",
        "middle position raises to six",
        "fold",
        "button three bets to 18",
        "folds to middle position who calls",
        "flop king of spades 7 of diamonds deuce of clubs",
        "check",
        "I bet 22",
        "call",
        "5h",
        "check, 55, fold",
    ];
    assert_eq!(lines.iter().fold(start(), |hand, line| after(&hand, line)), hand(SAMPLE));
}

#[test]
fn a_line_with_a_finer_amount_makes_the_unit_finer() {
    let hand = after(&start(), "UTG raises to 4.50");
    assert_eq!((hand.table().unit.decimals, hand.table().min_bet, hand.total_pot()), (1, 20, 75));
}

#[test]
fn a_line_cannot_change_the_table_or_name_a_stranger() {
    for line in ["", "blinds 5/10", "HJ folds", "UTG straddles", "and then"] {
        assert_eq!(add_line(&start(), line).unwrap_err().kind, ErrorKind::Unreadable, "{line}");
    }
}

#[test]
fn cards_are_filled_in_later_but_never_twice() {
    let blind = hand("Blinds 1/2. BB: 50. BTN: 50. all in, all in. Board ?? ?? ?? ?? ??");
    let (aces, kings) = (parse_hole("AsAd").unwrap(), parse_hole("KsKd").unwrap());
    let board = parse_cards("2c7d9hJs3s").unwrap();
    let filled = blind.with_cards(&[(0, aces), (1, kings)], Some(&board)).unwrap();
    assert_eq!(filled.finishing_stacks(), Some(vec![100, 0]));

    let error = filled.with_cards(&[(1, parse_hole("KsJs").unwrap())], None).unwrap_err();
    assert_eq!(error.problem, "Js is already in this hand");
    assert_eq!(
        filled.with_cards(&[], Some(&board[..3])).unwrap_err().kind,
        ErrorKind::Invalid("board")
    );
}

#[test]
fn a_hand_has_at_most_300_actions() {
    let mut hand = hand("Blinds 1/2. BB: 9000. BTN: 9000");
    let raise =
        |nth: usize| Step::Play { seat: None, intent: Intent::RaiseTo(4 + 2 * nth as Amount) };
    for nth in 0..MAX_ACTIONS {
        hand = hand.with(&raise(nth)).unwrap();
    }
    assert_eq!(hand.with(&raise(MAX_ACTIONS)).unwrap_err().kind, ErrorKind::Limit);
}

/// Stored hands must open in every later release.
#[test]
fn the_stored_form_stays_as_it_is() {
    let stored = r#"{"table":{"seats":[
        {"position":"BB","name":"Otter","stack":400,"ante":0,"blind":20,"post":0,"cards":["As",null]},
        {"position":"BTN","name":null,"stack":400,"ante":0,"blind":10,"post":0,"cards":[null,null]}],
        "min_bet":20,"dead_antes":false,"hero":0,"unit":{"decimals":2,"sign":"$"}},
        "actions":[{"play":{"seat":1,"play":"call"}},{"play":{"seat":0,"play":"check"}},
        {"board":["2c","Td",null]},{"play":{"seat":0,"play":{"raise_to":25}}},
        {"play":{"seat":1,"play":"fold"}},{"play":{"seat":0,"play":"show"}}],"joined":[1]}"#;
    let hand: Hand = serde_json::from_str(stored).unwrap();
    assert_eq!(hand.finishing_stacks(), Some(vec![420, 380]));
    assert_eq!(serde_json::to_string(&hand).unwrap(), stored.replace(['\n', ' '], ""));
}

#[test]
fn a_line_is_found_only_if_the_hand_has_all_of_it_in_that_place() {
    let hand = after(&after(&start(), "fold, raise to 6.5"), "call");
    let end = |at, line| find_line(&hand, at, line).map(|it| it.hand.turns().len());
    assert_eq!(end(0, "UTG folds, MP raises to 6.5"), Some(2));
    assert_eq!(end(2, "CO calls"), Some(3));
    for (at, line) in [
        (0, "UTG calls"),
        (0, "fold, raise to 7"),
        (0, "call"),
        (2, "call, fold"),
        (2, "CO shows As Kh"),
        (3, "call"),
        (4, "call"),
    ] {
        assert_eq!(end(at, line), None, "{line} after {at}");
    }
}
