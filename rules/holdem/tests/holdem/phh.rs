use podium_holdem::{ErrorKind, text};

use crate::{hand, order, refusal, stacks, warnings};

fn phh(blinds: &str, stacks: &str, actions: &str) -> String {
    let actions: Vec<String> = actions.split(", ").map(|it| format!("'{it}'")).collect();
    let min_bet = blinds.split(", ").nth(1).unwrap();
    format!(
        "variant = 'NT'\nantes = []\nblinds_or_straddles = [{blinds}]\nmin_bet = {min_bet}\n\
         starting_stacks = [{stacks}]\nactions = [\n{}\n]\n",
        actions.join(",\n")
    )
}

#[test]
fn heads_up_the_first_blind_is_the_buttons() {
    assert_eq!(stacks(&phh("1, 2", "200, 200", "p2 f")), [201, 199]);
}

#[test]
fn decimals_are_the_fewest_that_hold_every_amount() {
    for (blinds, start, raise, decimals, end) in [
        ("1.00, 2.00", "100.0, 1e2", "6.0", 0, [98, 102]),
        ("0.50, 1", "47.50, 1_00", "2.5", 1, [465, 1010]),
        ("0.1, 0.2", "19.99, 8.2", "0.57", 2, [1979, 840]),
    ] {
        let text = phh(blinds, start, &format!("p2 cbr {raise}, p1 f"));
        assert_eq!((hand(&text).table().unit.decimals, stacks(&text)), (decimals, end.to_vec()));
    }
}

#[test]
fn an_illegal_action_has_its_index_among_all_and_its_line() {
    let error = refusal(&phh("1, 2", "200, 200", "d dh p1 AsKs, # a note, d dh p2 ????, p2 cbr 3"));
    assert_eq!((error.kind, error.line), (ErrorKind::Illegal(3), Some(10)));
    let error = refusal(&phh("1, 2", "200, 200", "d dh p1 AsKs, d dh p2 2dKs"));
    assert_eq!(
        (error.kind, error.problem.as_str()),
        (ErrorKind::Illegal(1), "Ks is already in this hand")
    );
    let other_cards = "d dh p1 AsKs, p2 cbr 200, p1 cc, p1 sm AsQs";
    assert_eq!(refusal(&phh("1, 2", "200, 200", other_cards)).problem, "BB holds AsKs, and not Qs");
}

#[test]
fn a_check_is_passed_over_only_when_no_decision_was_left() {
    assert_eq!(order(&phh("5, 10", "100, 100, 8", "p3 cc, p1 f, p2 cc, d db 2c7d9h")), "BTN SB");
    for actions in ["p3 cc, p1 cc, p2 cc, p1 cc", "p3 f, p1 f, p2 cc"] {
        assert!(matches!(
            refusal(&phh("5, 10", "100, 100, 100", actions)).kind,
            ErrorKind::Illegal(_)
        ));
    }
}

#[test]
fn a_post_is_live_but_does_not_change_the_order() {
    assert_eq!(
        order(&phh("1, 2, 0, -2", "50, 50, 50, 50", "p3 cc, p4 cc, p1 cc, p2 cc")),
        "UTG BTN SB BB"
    );
}

#[test]
fn a_post_of_less_than_one_is_written_as_a_negative_blind() {
    let hand = hand("Blinds 0.25/0.50, stacks 50\nUTG: 50\nMP: 50\nBTN: 50\nCO posts 0.50");
    let written = text::phh(&hand);
    assert!(written.contains("blinds_or_straddles = [0.25, 0.5, 0, 0, -0.5, 0]"), "{written}");
    assert_eq!(crate::hand(&written), hand);
}

#[test]
fn several_hands_come_in_the_order_of_the_text_up_to_1000() {
    let numbered = |count: usize| -> String {
        (0..count)
            .map(|n| format!("[{}]\n{}", count - n, phh("1, 2", &format!("{}, 9", n + 5), "p2 f")))
            .collect()
    };
    let readings = text::read(&numbered(1000)).unwrap().hands;
    assert!(readings.iter().map(|it| it.hand.table().seats[0].stack).eq(5..1005));
    assert_eq!(refusal(&numbered(1001)).kind, ErrorKind::Limit);
}

#[test]
fn what_is_no_hand_of_holdem_is_refused_with_its_line() {
    let good = phh("1, 2", "200, 200", "p2 f");
    for (old, new, message) in [
        (
            "'NT'",
            "'PO'",
            "Line 1: This hand is Pot-Limit Omaha (PO), and only No-Limit Hold'em can be read.",
        ),
        ("min_bet = 2\n", "", "Line 1: This PHH hand has no `min_bet`."),
        ("200, 200", "200", "Line 5: The players must number from 2 to 10, not 1."),
        ("200, 200", "200, -5", "Line 5: The players must have stacks from 1 to 100000000000000."),
        ("200, 200", "200, 'deep'", "Line 5: There must be a number, in `starting_stacks`."),
        ("200, 200", "200, 1e30", "Line 5: \"1e30\" is too large an amount, in `starting_stacks`."),
        (
            "200, 200",
            "200, 1.00001",
            "Line 5: \"1.00001\" has more than 4 decimal places, in `starting_stacks`.",
        ),
        (
            "[1, 2]",
            "[1, 2, 4]",
            "Line 3: `blinds_or_straddles` must have one item for each of the 2 players.",
        ),
        ("p2 f", "p3 f", "Line 7: There is no player p3, in `actions`."),
        ("p2 f", "p2 sd AsKs", "Line 7: \"p2 sd AsKs\" is no action of Hold'em, in `actions`."),
    ] {
        let error = refusal(&good.replace(old, new));
        assert_eq!((error.kind, error.to_string().as_str()), (ErrorKind::Unreadable, message));
    }
    assert_eq!(refusal(&good.replace("min_bet = 2", "min_bet = two")).line, Some(4));
}

#[test]
fn an_unknown_stack_and_a_wrong_result_are_warnings() {
    let unknown = phh("1, 2", "inf, 200", "p2 cbr 6, p1 f");
    assert_eq!(warnings(&unknown), ["5: A stack that isn't known is taken as 206."]);
    let wrong = phh("1, 2", "200, 200", "p2 f") + "finishing_stacks = [200, 200]";
    assert_eq!(warnings(&wrong), ["9: The finishing stacks are 201, 199, and not those stated."]);
}

#[test]
fn cards_that_reach_a_showdown_are_shown_when_the_betting_ends() {
    let hand = hand(
        "Heads-up, 1/2. BTN: As Ah. BB: Kd Kc. BTN all in, BB calls. Board 2c 7d 9h 3s 4d. BB shows Kd Kc",
    );
    let written = text::phh(&hand);
    let shows = "'p1 cc',\n  'p2 sm AsAh # implied by the showdown',\n  \
                 'p1 sm KdKc # implied by the showdown',\n  'd db 2c7d9h'";
    assert!(written.contains(shows), "{written}");
    assert!(written.contains("'# after the board: p1 sm KdKc'"), "{written}");
    assert_eq!(crate::hand(&written), hand);
}

#[test]
fn unknown_cards_that_are_shown_lose_to_known_ones() {
    let play = "p2 cbr 9, p1 cc, d db 2c7d9h, d db 3s, d db 4d, p1 sm ????";
    assert_eq!(crate::stacks(&phh("1, 2", "9, 9", &format!("{play}, p2 sm KhTc"))), [0, 18]);
    assert_eq!(hand(&phh("1, 2", "9, 9", &format!("{play}, p2 sm ????"))).finishing_stacks(), None);
}

#[test]
fn a_mistake_in_one_hand_of_several_leaves_out_only_that_one() {
    let good = phh("1, 2", "200, 200", "p2 f");
    let read =
        text::read(&format!("[1]\n{good}[2]\n{}[3]\n{good}", good.replace("min_bet =", "min_bet")))
            .unwrap();
    assert_eq!((read.hands.len(), read.left_out.len()), (2, 1));
}
