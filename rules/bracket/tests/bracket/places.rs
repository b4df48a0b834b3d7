use crate::*;

fn final_places(format: Format, teams: usize) -> String {
    let mut cup = cup(format, teams);
    play_out(&mut cup);
    assert!(cup.is_complete());
    assert_eq!(cup.champion(), Some(Seed(1)));
    places(&cup)
}

#[test]
fn teams_that_go_out_together_share_a_place() {
    assert_eq!(final_places(SINGLE, 6), "1 2 3 3 5 5");
    assert_eq!(final_places(WITH_THIRD, 3), "1 2 3");
    assert_eq!(final_places(WITH_THIRD, 8), "1 2 3 4 5 5 5 5");
    assert_eq!(final_places(DOUBLE, 2), "1 2");
    assert_eq!(final_places(DOUBLE, 5), "1 2 3 4 5");
    assert_eq!(final_places(DOUBLE, 8), "1 2 3 4 5 5 7 7");
    assert_eq!(final_places(DOUBLE, 13), "1 2 3 4 5 5 7 7 9 9 9 9 13");
}

#[test]
fn nobody_is_third_before_the_third_place_match_ends() {
    let mut cup = cup(WITH_THIRD, 8);
    for (winner, loser) in [(1, 8), (4, 5), (2, 7), (3, 6), (1, 4), (2, 3), (1, 2)] {
        beats(&mut cup, winner, loser);
    }
    assert_eq!(places(&cup), "1 2 - - 5 5 5 5");
    assert!(!cup.is_complete());

    beats(&mut cup, 4, 3);
    assert_eq!(places(&cup), "1 2 3 4 5 5 5 5");
    assert_eq!(cup.standings()[2].team, Seed(4));
}

#[test]
fn the_reset_is_played_only_when_the_losers_side_wins_the_grand_final() {
    let mut cup = cup(DOUBLE, 2);
    beats(&mut cup, 1, 2);
    let mut unbeaten = cup.clone();
    beats(&mut unbeaten, 1, 2);
    assert_eq!(unbeaten[key(2)].status(), Status::Skipped);
    assert_eq!(places(&unbeaten), "1 2");

    beats(&mut cup, 2, 1);
    assert_eq!(places(&cup), "- -");
    beats(&mut cup, 2, 1);
    let Standing { place, record, .. } = row(&cup, 2);
    assert_eq!((place, record.wins, record.losses), (Some(1), 2, 1));
}

#[test]
fn without_the_reset_the_first_grand_final_decides() {
    let mut cup = cup(Format::Double { reset: false }, 2);
    beats(&mut cup, 1, 2);
    beats(&mut cup, 2, 1);
    assert_eq!((cup.match_count(), cup.champion()), (2, Some(Seed(2))));
}

#[test]
fn a_bye_is_not_a_win() {
    let mut cup = cup(SINGLE, 3);
    play_out(&mut cup);
    assert_eq!(row(&cup, 1).record.wins, 1);
}
