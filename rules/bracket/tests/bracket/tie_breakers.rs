use podium_bracket::TieBreaker::{
    Buchholz, HeadToHead, OpponentsWinPercentage, Ruling, ScoreDifference, ScoreMade,
    SonnebornBerger,
};

use crate::*;

/// A league in which teams 1, 2 and 3 beat each other in a circle, and all of them beat team 4.
fn circle(tie_breakers: &[TieBreaker]) -> Competition {
    let mut plan = Plan::from(LEAGUE);
    plan.scoring.tie_breakers = tie_breakers.to_vec();
    let mut cup = cup(plan, 4);
    for (winner, loser) in [((1, 5), (2, 4)), ((2, 9), (3, 8)), ((3, 2), (1, 1))] {
        ends(&mut cup, winner, loser);
    }
    for (team, made) in [(1, 1), (2, 1), (3, 3)] {
        ends(&mut cup, (team, made), (4, 0));
    }
    cup
}

fn decided(cup: &Competition) -> Vec<(u32, Option<TieBreaker>)> {
    cup.standings().iter().map(|row| (row.team.0, row.decided_by)).collect()
}

fn values(cup: &Competition, team: u32) -> Vec<Option<f64>> {
    row(cup, team).tie_breaks.iter().map(|it| it.value).collect()
}

#[test]
fn each_is_tried_in_the_organisers_order_among_those_still_level() {
    let cup = circle(&[HeadToHead, ScoreDifference, ScoreMade]);
    assert_eq!(
        decided(&cup),
        [(3, Some(ScoreDifference)), (2, Some(ScoreMade)), (1, Some(ScoreMade)), (4, None)]
    );
    assert_eq!(values(&cup, 2), [Some(1.0), Some(1.0), Some(14.0)]);
    assert_eq!(values(&cup, 4), [None, Some(-5.0), Some(0.0)]);

    let cup = circle(&[ScoreDifference, HeadToHead]);
    assert_eq!(decided(&cup)[1..3], [(1, Some(HeadToHead)), (2, Some(HeadToHead))]);
    assert_eq!(order(&circle(&[ScoreMade])), [2, 3, 1, 4]);
    assert_eq!(decided(&circle(&[TieBreaker::Seed]))[0], (1, Some(TieBreaker::Seed)));
}

#[test]
fn teams_that_nothing_separates_share_the_place_until_a_ruling() {
    let mut cup = circle(&[HeadToHead, Ruling]);
    assert_eq!((places(&cup), cup.champion()), ("1 1 1 4".into(), None));
    cup.rule(0, &[Seed(4), Seed(3)], Protect).unwrap();
    assert_eq!(decided(&cup), [(3, Some(Ruling)), (1, None), (2, None), (4, None)]);
    assert_eq!(places(&cup), "1 2 2 4");
    assert_eq!(circle(&[]).rule(0, &[], Protect), Err(Error::NoRuling(0)));
}

#[test]
fn the_strength_of_opponents_is_worked_out_from_their_records() {
    let mut plan = Plan::from(LEAGUE);
    plan.scoring.allows_draws = true;
    plan.scoring.tie_breakers = vec![Buchholz, SonnebornBerger, OpponentsWinPercentage];
    let mut cup = cup(plan, 4);
    beats(&mut cup, 1, 2);
    ends(&mut cup, (1, 1), (3, 1));
    beats(&mut cup, 2, 4);
    beats(&mut cup, 3, 4);
    beats(&mut cup, 3, 2);
    // Team 2 has 1 from 3 matches, and team 3 has 2½ from 3, with 2 wins.
    assert_eq!(values(&cup, 1), [Some(3.5), Some(2.25), Some(50.0)]);
}

#[test]
fn a_standing_has_the_teams_figures() {
    let record = row(&circle(&[]), 3).record;
    assert_eq!((record.matches(), record.score_for, record.score_against), (3, 13, 10));
    assert_eq!((record.widest_win, record.widest_loss), (Some(3), Some(1)));
    assert_eq!((record.win_percentage(), record.average_margin()), (Some(200.0 / 3.0), Some(1.0)));
}
