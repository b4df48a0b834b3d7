use podium_holdem::{ErrorKind, Matchup};

fn counts(hands: &[&str], board: &str) -> Vec<(u32, u32)> {
    Matchup::parse(hands, board).unwrap().equities().iter().map(|it| (it.wins, it.ties)).collect()
}

#[test]
fn aces_against_kings_win_1388072_boards_and_tie_6538() {
    assert_eq!(counts(&["AsAh", "KdKc"], ""), [(1_388_072, 6_538), (317_694, 6_538)]);
}

#[test]
fn nine_outs_on_the_turn_win_9_of_44() {
    assert_eq!(counts(&["4h3h", "AsQd"], "Qh9h8cKd"), [(9, 0), (35, 0)]);
}

#[test]
fn ten_hands_share_a_board_that_plays() {
    let hands = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "7c7d", "8c8d", "9c9d", "TcTd", "JcJd"];
    let equities = Matchup::parse(&hands, "As Ks Qs Js 10s").unwrap().equities();
    assert!(equities.iter().all(|it| (it.wins, it.ties, it.boards, it.share) == (0, 1, 1, 0.1)));
}

#[test]
fn impossible_matchups_name_the_argument() {
    let refused = |hands: &[&str], board| Matchup::parse(hands, board).unwrap_err().kind;
    for hands in [
        &["AsKh"][..],
        &["AsKh", "AsQd"],
        &["AsKh", "Zz9d"],
        &["AsKh", "Qd"],
        &["AsKh", "Qd??"],
        &["AsKh"; 11],
    ] {
        assert_eq!(refused(hands, ""), ErrorKind::Invalid("hands"), "{hands:?}");
    }
    for board in ["Qh", "Qh7h", "Qh7hAs", "Qh7h7h", "Qh7h2c3c4c5c", "Qh7h??"] {
        assert_eq!(refused(&["AsKh", "QsQd"], board), ErrorKind::Invalid("board"), "{board}");
    }
}
