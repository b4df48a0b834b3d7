use podium_holdem::{Card, Category, Made, Next, parse_cards};

use crate::{hand, pots, refusal, stacks};

fn made(cards: &str) -> Made {
    let cards: Vec<Card> = parse_cards(cards).unwrap().into_iter().flatten().collect();
    Made::best(cards[..2].try_into().unwrap(), cards[2..].try_into().unwrap())
}

#[test]
fn a_short_stack_can_still_win_the_main_pot() {
    let text = "Blinds 25/50. SB: 500, Ks Kd. BB: 500, Qs Qd. BTN: 100, As Ad
        BTN all in, SB calls, BB calls. Flop 2c 7d 9h. SB bets 100, BB calls
        Turn Js, checks around. River 3s, checks around";
    assert_eq!(pots(text), [(300, vec![0, 1, 2]), (200, vec![0, 1])]);
    assert_eq!(stacks(text), [500, 300, 300]);
}

#[test]
fn odd_chips_go_one_each_from_the_left_of_the_button() {
    let text = "Blinds 2/5. SB: 10. BB: 10, 2c 3d. CO: 10, 2d 3h. BTN: 10, 2h 3c
        CO all in, BTN calls, SB folds, BB calls. Board As Ks Qs Js Ts";
    assert_eq!(stacks(text), [8, 11, 11, 10]);
}

#[test]
fn each_pot_is_split_alone() {
    let text = "Blinds 1/2. SB: 6, Ac Kd. BB: 6, Ad Kc. UTG: 3, 4c 5d. CO: 6, 4d 5h. BTN: 3, 4h 6c
        all in, all in, all in, all in, all in. Board As Ks 9h 8d 2c";
    assert_eq!(pots(text), [(15, vec![0, 1, 2, 3, 4]), (9, vec![0, 1, 3])]);
    assert_eq!(stacks(text), [13, 11, 0, 0, 0]);
}

#[test]
fn a_short_ante_wins_only_as_much_from_each_unless_antes_are_dead() {
    let text = "Blinds 5/10, ante 4. SB: 100. BB: 100, Ks Kd. BTN: 1, As Ad\nSB folds. Board 2c 7d 9h Js 3s";
    assert_eq!(pots(text), [(3, vec![1, 2]), (16, vec![1])]);
    assert_eq!(pots(&format!("Dead antes. {text}")), [(9, vec![1, 2]), (10, vec![1])]);
}

#[test]
fn an_ante_that_nobody_matched_goes_back() {
    let text = "Blinds 5/10, ante 4. BB: 100, Ks Kd. BTN: 1, As Ad. Board 2c 7d 9h Js 3s";
    assert_eq!(pots(text), [(2, vec![0, 1])]);
    assert_eq!(stacks(text), [99, 2]);
}

#[test]
fn cards_are_shown_or_mucked_in_any_order_before_or_after_the_board() {
    let all_in = "Blinds 1/2. SB: 50. BB: 50. BTN: 20. all in, all in, all in\n";
    for ending in [
        "BTN shows As Ad. SB mucks. BB shows Ks Kd. Board 2c 7d 9h Js 3s",
        "Flop 2c 7d 9h. BB shows Ks Kd. Turn Js. River 3s. SB mucks. BTN shows As Ad",
    ] {
        assert_eq!(stacks(&format!("{all_in}{ending}")), [0, 60, 60]);
    }
    // The side pot was BB's once SB had mucked.
    assert_eq!(stacks(&format!("{all_in}SB mucks. BB mucks")), [0, 60, 60]);
    assert_eq!(
        refusal(&format!("{all_in}SB shows As Ad. SB mucks")).problem,
        "SB has already shown"
    );
}

#[test]
fn a_showdown_with_an_unknown_card_has_no_result() {
    for cards in ["Board 2c 7d 9h Js 3s", "BTN has Ks Kd. Board 2c 7d 9h ?? 3s"] {
        let hand = hand(&format!("Blinds 1/2. BB: 50, As Kh. BTN: 50. all in, all in\n{cards}"));
        assert_eq!((hand.next(), hand.finishing_stacks()), (Next::Showdown, None));
    }
}

#[test]
fn the_best_five_cards_win() {
    for (board, first, second, result) in [
        ("QdJd9dKc6d", "Qc7d", "5dAh", [120, 0]),
        ("JdTcQsKs9s", "9c2s", "JhKh", [60, 60]),
        ("3c4d5hKs9d", "As2d", "KdQc", [120, 0]),
    ] {
        let text = format!(
            "Blinds 1/2. BB: 60, {first}. BTN: 60, {second}. all in, all in. Board {board}"
        );
        assert_eq!(stacks(&text), result, "{board}");
    }
    assert_eq!(made("9cThJhQhKh2h3h").category, Category::Flush);
}

#[test]
fn every_kind_of_hand_has_its_name() {
    for (cards, name) in [
        ("As9d7c5h3s2dJc", "high card Ace"),
        ("6s6d7cAh3s2dJc", "a pair of Sixes"),
        ("6s6d7c7h3s3dAc", "two pair, Sevens and Sixes"),
        ("2s2d2cAh9s7dJc", "three of a kind, Deuces"),
        ("As2d3c4h5sKd9c", "a straight, Ace to Five"),
        ("AsKdQcJhTs9d2c", "a straight, Ten to Ace"),
        ("9cThJhQhKh2h3h", "a flush, King high"),
        ("3s3d3cKhKsKd2c", "a full house, Kings full of Threes"),
        ("9s9d9c9hKsKdKc", "four of a kind, Nines"),
        ("As2s3s4s5s6d7c", "a straight flush, Ace to Five"),
        ("AsKsQsJsTs9s2c", "a royal flush"),
    ] {
        assert_eq!(made(cards).to_string(), name);
    }
}
