use chrono::TimeDelta;
use podium_bracket::Section::*;

use crate::*;

#[test]
fn changing_a_semi_finals_winner_before_the_final_changes_the_finalist() {
    let mut cup = cup(SINGLE, 4);
    let semi = beats(&mut cup, 1, 4);
    beats(&mut cup, 2, 3);
    cup.play(semi, win_for(Side::Away), Protect, NOW).unwrap();
    assert_eq!(round(&cup, Winners, 2), "4-2");
}

#[test]
fn a_correction_names_every_begun_match_that_it_would_change() {
    let mut cup = cup(SINGLE, 8);
    play_out(&mut cup);
    let before = cup.clone();
    let later = vec![at(&cup, Winners, 2, 1), at(&cup, Winners, 3, 1)];

    let refused = cup.play(key(0), win_for(Side::Away), Protect, NOW);
    assert_eq!(refused, Err(Error::WouldReset(later.clone())));
    assert_eq!(cup, before);

    let changes = cup.play(key(0), win_for(Side::Away), Reset, NOW).unwrap();
    assert_eq!(changes.reset, later);
    assert_eq!(round(&cup, Winners, 2), "8-4 2-3");
    assert_eq!(round(&cup, Winners, 3), "?-2");
}

#[test]
fn a_match_that_has_only_started_is_protected_too() {
    let mut cup = cup(SINGLE, 3);
    let semi = beats(&mut cup, 2, 3);
    cup.play(key(2), Action::Start, Protect, NOW).unwrap();
    let refused = cup.play(semi, win_for(Side::Away), Protect, NOW);
    assert_eq!(refused, Err(Error::WouldReset(vec![key(2)])));
}

#[test]
fn correcting_only_the_score_touches_nothing_else_and_keeps_the_times() {
    let mut cup = cup(SINGLE, 4);
    play_out(&mut cup);
    let score = Score { home: 9, away: 0, overtimes: 1 };
    let changes =
        cup.play(key(0), Action::Report(score.into()), Protect, NOW + TimeDelta::hours(1)).unwrap();
    assert_eq!(changes.matches, [key(0)]);
    assert_eq!(
        cup[key(0)].play,
        Play { ended_at: Some(NOW), tally: Some(score.into()), ..Play::default() }
    );
}

#[test]
fn correcting_the_grand_final_opens_and_closes_the_reset() {
    let mut cup = cup(DOUBLE, 4);
    play_out(&mut cup);
    let grand_final = at(&cup, GrandFinal, 1, 1);
    cup.play(grand_final, win_for(Side::Away), Protect, NOW).unwrap();
    assert_eq!(round(&cup, GrandFinal, 2), "1-2");
    assert!(!cup.is_complete());
    cup.play(grand_final, win_for(Side::Home), Protect, NOW).unwrap();
    assert!(cup.is_complete());
}

#[test]
fn only_a_match_with_two_teams_can_be_played_and_it_cannot_be_drawn() {
    let mut cup = cup(SINGLE, 3);
    let mut report = |index, score| cup.play(key(index), score, Reset, NOW);
    assert_eq!(report(0, win_for(Side::Home)), Err(Error::Skipped));
    assert_eq!(report(2, win_for(Side::Home)), Err(Error::Waiting));
    assert_eq!(report(1, result(0, 0)), Err(Error::Draw));
}

#[test]
fn a_running_score_starts_the_match_and_decides_nothing() {
    let mut cup = cup(SINGLE, 2);
    let only = key(0);
    cup.play(only, Action::PostScore(score(1, 2).into()), Protect, NOW).unwrap();
    assert_eq!((cup[only].status(), cup[only].winner()), (Status::Running, None));

    cup.play(only, win_for(Side::Home), Protect, NOW + TimeDelta::minutes(9)).unwrap();
    assert_eq!(cup[only].play.duration(), Some(TimeDelta::minutes(9)));
    assert_eq!(cup.play(only, Action::Start, Protect, NOW), Err(Error::Ended));
}

#[test]
fn reopening_a_match_takes_its_winner_back_and_is_protected_like_a_correction() {
    let mut cup = cup(SINGLE, 4);
    assert_eq!(cup.play(key(0), Action::Reopen, Protect, NOW), Err(Error::NotBegun));
    play_out(&mut cup);
    assert_eq!(
        cup.play(key(0), Action::Reopen, Protect, NOW),
        Err(Error::WouldReset(vec![key(2)]))
    );
    cup.play(key(0), Action::Reopen, Reset, NOW).unwrap();
    assert_eq!((cup[key(0)].status(), round(&cup, Winners, 2)), (Status::Ready, "?-2".into()));
}
