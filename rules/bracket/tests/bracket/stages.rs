use std::collections::HashMap;

use podium_bracket::Section::*;

use crate::*;

/// A competition whose group stage has been played out, with a second stage in the format `next`.
fn after_groups(count: u32, advance: Option<u32>, next: Format, teams: usize) -> Competition {
    let plans = vec![Plan { advance, ..groups(count).into() }, next.into()];
    let mut cup = Competition::start(plans, teams, NOW).unwrap();
    assert_eq!(cup.start_stage(1, None, NOW), Err(Error::StageIncomplete(0)));
    play_out(&mut cup);
    cup
}

fn seeding(cup: &Competition) -> Vec<u32> {
    cup.seeding(1).unwrap().iter().map(|team| team.0).collect()
}

#[test]
fn the_top_two_of_each_group_go_on_and_final_places_cover_everyone() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    assert_eq!((cup.is_complete(), places(&cup)), (false, "- - - - - - - -".into()));
    cup.start_stage(1, None, NOW).unwrap();
    assert_eq!(round(&cup, Winners, 1), "1-3 2-4");
    assert_eq!(places(&cup), "- - - - 5 5 7 7");
    play_out(&mut cup);
    assert_eq!(
        (order(&cup), places(&cup)),
        (vec![1, 2, 4, 3, 5, 6, 7, 8], "1 2 3 3 5 5 7 7".into())
    );
    assert_eq!((cup.champion(), row(&cup, 1).record.wins), (Some(Seed(1)), 5));
}

#[test]
fn teams_of_one_group_meet_as_late_as_a_bracket_allows() {
    for (count, advance) in (2..=40).flat_map(|count| (2..=4).map(move |advance| (count, advance)))
    {
        let mut cup = after_groups(count, Some(advance), SINGLE, count as usize * 4 + 1);
        cup.start_stage(1, None, NOW).unwrap();
        let tables = cup.brackets()[0].tables();
        let of_table = |(group, table): (usize, &Vec<Standing>)| {
            table.iter().map(|row| (row.team, (group, row.position))).collect::<Vec<_>>()
        };
        let origin: HashMap<_, _> = tables.iter().enumerate().flat_map(of_table).collect();
        assert!(cup.seeding(1).unwrap().is_sorted_by_key(|team| origin[team].1));

        let is_opener = |key| cup.fixture(key).address.round == 1;
        let openers = cup.matches_of(1).filter(|(key, _)| is_opener(*key));
        let lines: Vec<_> =
            openers.flat_map(|(_, it)| Side::BOTH.map(|side| it.team(side))).collect();
        for part in lines.chunks(lines.len() / advance.next_power_of_two() as usize) {
            let mut groups: Vec<_> = part.iter().flatten().map(|team| origin[team].0).collect();
            groups.sort_unstable();
            assert!(groups.windows(2).all(|it| it[0] != it[1]), "{count} groups, top {advance}");
        }
    }
}

#[test]
fn a_second_group_stage_splits_each_group_of_the_first() {
    let mut cup = after_groups(4, None, groups(2), 12);
    cup.start_stage(1, None, NOW).unwrap();
    let first: Vec<_> = cup.matches_of(0).filter_map(|(_, it)| it.teams()).collect();
    let is_new = |[a, b]: [Seed; 2]| !first.contains(&[a, b]) && !first.contains(&[b, a]);
    assert!(cup.matches_of(1).all(|(_, it)| is_new(it.teams().unwrap())));
}

#[test]
fn the_organiser_can_start_with_other_teams_or_in_another_order() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    let mut start =
        |teams: &[u32]| cup.start_stage(1, Some(teams.iter().copied().map(Seed).collect()), NOW);
    assert_eq!(start(&[1, 1]), Err(Error::NamedTwice));
    assert_eq!(start(&[1, 9]), Err(Error::NotInStage(0)));
    assert_eq!(start(&[1]), Err(Error::TeamCount { stage: 1, teams: 1, most: 4096 }));
    start(&[8, 2, 1]).unwrap();
    assert_eq!(round(&cup, Winners, 1), "8-. 2-1");
}

#[test]
fn a_qualifier_that_quits_the_play_off_leaves_the_group_table_as_it_was() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    let tables = cup.brackets()[0].tables();
    cup.start_stage(1, None, NOW).unwrap();
    cup.withdraw(Seed(1), NOW).unwrap();
    assert_eq!(cup.brackets()[0].tables(), tables);
    assert_eq!(round(&cup, Winners, 2), "3-?");
    assert_eq!(cup.withdraw(Seed(8), NOW), Err(Error::NotInStage(1)));
}

#[test]
fn one_that_quits_before_it_gives_its_place_to_the_next_in_its_group() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    let tables = cup.brackets()[0].tables();
    cup.withdraw(Seed(1), NOW).unwrap();
    assert_eq!((cup.brackets()[0].tables(), seeding(&cup)), (tables, vec![2, 4, 3, 5]));
}

#[test]
fn groups_of_unequal_size_are_compared_by_record_and_not_by_position() {
    // Group A is 1, 4 and 5. Group B is 2, 3, 6 and 7.
    let plans = vec![groups(2).into(), SINGLE.into()];
    let mut cup = Competition::start(plans, 7, NOW).unwrap();
    beats(&mut cup, 7, 3);
    play_out(&mut cup);
    cup.start_stage(1, None, NOW).unwrap();
    // Fourth in B with a win ranks above third in A with none.
    assert_eq!(order(&cup)[4..], [7, 6, 5]);
}

#[test]
fn those_who_are_through_a_swiss_stage_go_on() {
    let swiss = Format::Swiss(Swiss { rounds: None, through_at: Some(3), out_at: Some(3) });
    let mut cup = Competition::start(vec![swiss.into(), SINGLE.into()], 16, NOW).unwrap();
    play_out(&mut cup);
    assert_eq!(seeding(&cup), order(&cup)[..8]);
}

#[test]
fn a_group_result_can_be_corrected_during_the_play_off_unless_that_changes_who_went_on() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    cup.start_stage(1, None, NOW).unwrap();
    let semi = beats(&mut cup, 1, 3);
    beats(&mut cup, 8, 5);
    assert_eq!(order(&cup)[6..], [5, 7]);

    let decider = between(&cup, 4, 8);
    let upset = win_for(cup[decider].side_of(Seed(8)).unwrap());
    let refusal = Error::WouldUndoStage { stage: 1, begun: vec![semi] };
    assert_eq!(cup.play(decider, upset.clone(), Protect, NOW), Err(refusal));
    assert_eq!(cup.play(decider, upset, Reset, NOW).unwrap().dropped.len(), 3);
    assert_eq!((cup.current(), seeding(&cup).contains(&8)), (0, true));
}

#[test]
fn resetting_a_stage_draws_it_afresh_and_undoing_its_start_returns_to_its_seeding() {
    let mut cup = after_groups(2, None, SINGLE, 8);
    let seeded = cup.clone();
    cup.start_stage(1, None, NOW).unwrap();
    let started = cup.clone();
    play_out(&mut cup);
    assert_eq!(cup.undo_stage(1), Err(Error::StageHasResults(1)));
    assert!(matches!(
        cup.reset_stage(0, Protect, NOW),
        Err(Error::WouldUndoStage { stage: 1, .. })
    ));
    assert_eq!(cup.reset_stage(1, Protect, NOW).unwrap().reset.len(), 3);
    assert_eq!(cup, started);
    cup.undo_stage(1).unwrap();
    assert_eq!(cup, seeded);
}

#[test]
fn stages_that_could_not_all_be_played_are_refused_at_the_start() {
    let start = |first: Plan, next: Format| Competition::start(vec![first, next.into()], 8, NOW);
    let lone = Plan { advance: Some(1), ..LEAGUE.into() };
    assert_eq!(start(lone, SINGLE), Err(Error::TeamCount { stage: 1, teams: 1, most: 4096 }));
    assert_eq!(
        start(groups(2).into(), groups(3)),
        Err(Error::TooManyGroups { stage: 1, groups: 3, teams: 4 })
    );
}
