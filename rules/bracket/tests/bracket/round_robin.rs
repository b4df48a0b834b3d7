use std::collections::HashSet;

use podium_bracket::Section::Group;

use crate::*;

#[test]
fn everyone_meets_once_at_most_once_a_round_and_at_home_half_the_time() {
    for teams in 2..=MAX_GROUP_SIZE {
        let cup = cup(LEAGUE, teams);
        let (mut pairs, mut outings, mut at_home) =
            (HashSet::new(), HashSet::new(), vec![0; teams]);
        for (key, state) in cup.matches() {
            let ([home, away], round) = (state.teams().unwrap(), cup.fixture(key).address.round);
            assert!(pairs.insert((home.min(away), home.max(away))));
            assert!(outings.insert((round, home)) && outings.insert((round, away)));
            at_home[home.index()] += 1;
        }
        assert_eq!(pairs.len(), teams * (teams - 1) / 2);
        assert_eq!(cup.brackets()[0].layout().rounds(Group) as usize, teams + teams % 2 - 1);
        assert!(
            at_home.iter().all(|count| ((teams - 1) / 2..=teams / 2).contains(count)),
            "{at_home:?}"
        );
    }
}

#[test]
fn the_top_two_meet_last_and_a_second_meeting_swaps_the_sides() {
    let cup = cup(Format::RoundRobin { groups: 1, meetings: 2 }, 4);
    let rounds = [1, 2, 3, 4, 5, 6].map(|number| round(&cup, Group, number));
    assert_eq!(rounds, ["1-4 3-2", "3-1 2-4", "1-2 4-3", "4-1 2-3", "1-3 4-2", "2-1 3-4"]);
}

#[test]
fn groups_are_snake_seeded() {
    let tables = cup(groups(3), 10).brackets()[0].tables();
    let teams = |table: &Vec<Standing>| table.iter().map(|row| row.team.0).collect::<Vec<_>>();
    assert_eq!(
        tables.iter().map(teams).collect::<Vec<_>>(),
        [vec![1, 6, 7], vec![2, 5, 8], vec![3, 4, 9, 10]]
    );
}

#[test]
fn groups_that_would_be_too_small_too_large_or_too_long_are_refused() {
    let start = |format: Format, teams| Competition::start(vec![format.into()], teams, NOW);
    assert_eq!(start(groups(5), 4), Err(Error::TooManyGroups { stage: 0, groups: 5, teams: 4 }));
    assert_eq!(start(groups(3), 5), Err(Error::TooManyGroups { stage: 0, groups: 3, teams: 5 }));
    assert_eq!(start(groups(0), 4), Err(Error::TooFewGroups { stage: 0, teams: 4 }));
    assert_eq!(start(groups(2), 129), Err(Error::TooFewGroups { stage: 0, teams: 129 }));
    assert_eq!(start(groups(9), 576), Err(Error::TooManyMatches(18_144)));
}

#[test]
fn sitting_out_a_round_is_no_win() {
    let mut cup = cup(LEAGUE, 3);
    play_out(&mut cup);
    assert_eq!([1, 2, 3].map(|team| row(&cup, team).record.wins), [2, 1, 0]);
}

#[test]
fn a_draw_needs_a_stage_that_allows_it_and_points_can_rank_draws_above_a_win() {
    assert_eq!(cup(LEAGUE, 2).play(key(0), result(1, 1), Protect, NOW), Err(Error::Draw));
    let table = |points| {
        let mut plan = Plan::from(LEAGUE);
        (plan.scoring.allows_draws, plan.scoring.points) = (true, points);
        let mut cup = cup(plan, 4);
        for other in 1..=3 {
            ends(&mut cup, (4, 1), (other, 1));
        }
        for (winner, loser) in [(1, 2), (1, 3), (2, 3)] {
            beats(&mut cup, winner, loser);
        }
        cup.standings().iter().map(|row| (row.team.0, row.points)).collect::<Vec<_>>()
    };
    assert_eq!(table(None), [(1, None), (2, None), (4, None), (3, None)]);
    let generous = Points { win: 100, draw: 80, loss: 0 };
    assert_eq!(
        table(Some(generous)),
        [(1, Some(280)), (4, Some(240)), (2, Some(180)), (3, Some(80))]
    );
}

#[test]
fn places_wait_for_the_groups_last_match_and_positions_do_not() {
    let mut cup = cup(LEAGUE, 3);
    beats(&mut cup, 3, 1);
    assert_eq!((places(&cup), row(&cup, 3).position), ("- - -".into(), 1));
    play_out(&mut cup);
    assert_eq!(places(&cup), "1 2 3");
}
