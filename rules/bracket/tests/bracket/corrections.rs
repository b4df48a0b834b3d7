use chrono::TimeDelta;
use podium_bracket::Section::*;

use crate::*;

#[test]
fn changing_a_semi_finals_winner_before_the_final_changes_the_finalist() {
    let mut bracket = bracket(SINGLE, 4);
    let semi = beats(&mut bracket, 1, 4);
    beats(&mut bracket, 2, 3);
    bracket.report(semi, win_for(Side::Away), Downstream::Protect, NOW).unwrap();
    assert_eq!(round(&bracket, Winners, 2), "4-2");
}

#[test]
fn a_correction_names_every_begun_match_that_it_would_change() {
    let mut bracket = bracket(SINGLE, 8);
    play_out(&mut bracket);
    let before = bracket.clone();
    let later = vec![at(&bracket, Winners, 2, 1), at(&bracket, Winners, 3, 1)];

    let refused = bracket.report(MatchIndex(0), win_for(Side::Away), Downstream::Protect, NOW);
    assert_eq!(refused, Err(Error::WouldReset(later.clone())));
    assert_eq!(bracket, before);

    let changes =
        bracket.report(MatchIndex(0), win_for(Side::Away), Downstream::Reset, NOW).unwrap();
    assert_eq!(changes.reset, later);
    assert_eq!(round(&bracket, Winners, 2), "8-4 2-3");
    assert_eq!(round(&bracket, Winners, 3), "?-2");
}

#[test]
fn a_match_that_has_only_started_is_protected_too() {
    let mut bracket = bracket(SINGLE, 3);
    let semi = beats(&mut bracket, 2, 3);
    bracket.start(MatchIndex(2), NOW).unwrap();
    let refused = bracket.report(semi, win_for(Side::Away), Downstream::Protect, NOW);
    assert_eq!(refused, Err(Error::WouldReset(vec![MatchIndex(2)])));
}

#[test]
fn correcting_only_the_score_touches_nothing_else_and_keeps_the_times() {
    let mut bracket = bracket(SINGLE, 4);
    play_out(&mut bracket);
    let score = Score { home: 9, away: 0, overtimes: 1 };
    let changes = bracket
        .report(MatchIndex(0), score, Downstream::Protect, NOW + TimeDelta::hours(1))
        .unwrap();
    assert_eq!(changes.matches, [MatchIndex(0)]);
    assert_eq!(
        bracket[MatchIndex(0)].play,
        Play { started_at: None, ended_at: Some(NOW), score: Some(score) }
    );
}

#[test]
fn correcting_the_grand_final_opens_and_closes_the_reset() {
    let mut bracket = bracket(Format::Double, 4);
    play_out(&mut bracket);
    let grand_final = at(&bracket, GrandFinal, 1, 1);
    bracket.report(grand_final, win_for(Side::Away), Downstream::Protect, NOW).unwrap();
    assert_eq!(round(&bracket, GrandFinal, 2), "1-2");
    assert!(!bracket.is_complete());
    bracket.report(grand_final, win_for(Side::Home), Downstream::Protect, NOW).unwrap();
    assert!(bracket.is_complete());
}

#[test]
fn only_a_match_with_two_teams_can_be_played_and_it_cannot_be_drawn() {
    let mut bracket = bracket(SINGLE, 3);
    let mut report =
        |index, score| bracket.report(MatchIndex(index), score, Downstream::Reset, NOW);
    assert_eq!(report(0, win_for(Side::Home)), Err(Error::Skipped));
    assert_eq!(report(2, win_for(Side::Home)), Err(Error::Waiting));
    assert_eq!(report(1, Score::default()), Err(Error::Draw));
}

#[test]
fn a_running_score_starts_the_match_and_decides_nothing() {
    let mut bracket = bracket(SINGLE, 2);
    let only = MatchIndex(0);
    bracket.post_score(only, win_for(Side::Away), NOW).unwrap();
    assert_eq!((bracket[only].status(), bracket[only].winner()), (Status::Running, None));

    bracket
        .report(only, win_for(Side::Home), Downstream::Protect, NOW + TimeDelta::minutes(9))
        .unwrap();
    assert_eq!(bracket[only].play.duration(), Some(TimeDelta::minutes(9)));
    assert_eq!(bracket.start(only, NOW), Err(Error::Ended));
}
