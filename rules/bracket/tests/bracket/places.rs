use crate::*;

fn final_places(format: Format, teams: usize) -> String {
    let mut bracket = bracket(format, teams);
    play_out(&mut bracket);
    assert!(bracket.is_complete());
    assert_eq!(bracket.champion(), Some(Seed(1)));
    places(&bracket)
}

#[test]
fn teams_that_go_out_together_share_a_place() {
    assert_eq!(final_places(SINGLE, 6), "1 2 3 3 5 5");
    assert_eq!(final_places(WITH_THIRD, 3), "1 2 3");
    assert_eq!(final_places(WITH_THIRD, 8), "1 2 3 4 5 5 5 5");
    assert_eq!(final_places(Format::Double, 2), "1 2");
    assert_eq!(final_places(Format::Double, 5), "1 2 3 4 5");
    assert_eq!(final_places(Format::Double, 8), "1 2 3 4 5 5 7 7");
    assert_eq!(final_places(Format::Double, 13), "1 2 3 4 5 5 7 7 9 9 9 9 13");
}

#[test]
fn nobody_is_third_before_the_third_place_match_ends() {
    let mut bracket = bracket(WITH_THIRD, 8);
    for (winner, loser) in [(1, 8), (4, 5), (2, 7), (3, 6), (1, 4), (2, 3), (1, 2)] {
        beats(&mut bracket, winner, loser);
    }
    assert_eq!(places(&bracket), "1 2 - - 5 5 5 5");
    assert!(!bracket.is_complete());

    beats(&mut bracket, 4, 3);
    assert_eq!(places(&bracket), "1 2 3 4 5 5 5 5");
    assert_eq!(bracket.standings()[2].team, Seed(4));
}

#[test]
fn the_reset_is_played_only_when_the_losers_side_wins_the_grand_final() {
    let mut bracket = bracket(Format::Double, 2);
    beats(&mut bracket, 1, 2);
    let mut unbeaten = bracket.clone();
    beats(&mut unbeaten, 1, 2);
    assert_eq!(unbeaten[MatchIndex(2)].status(), Status::Skipped);
    assert_eq!(places(&unbeaten), "1 2");

    beats(&mut bracket, 2, 1);
    assert_eq!(places(&bracket), "- -");
    beats(&mut bracket, 2, 1);
    assert_eq!(
        bracket.standings()[0],
        Standing { team: Seed(2), place: Some(1), wins: 2, losses: 1 }
    );
}

#[test]
fn a_bye_is_not_a_win() {
    let mut bracket = bracket(SINGLE, 3);
    play_out(&mut bracket);
    assert_eq!(bracket.standing(Seed(1)).wins, 1);
}
