use super::*;

const CIRCLE: &str = "1 A>B 9-0; 2 B>C 1-0; 3 C>A 1-0";

fn in_groups(mut export: Value, groups: &[u32]) -> Value {
    for (at, &group) in groups.iter().enumerate() {
        export["matches"][at]["group_id"] = group.into();
    }
    export
}

#[test]
fn final_ranks_break_ties_and_can_leave_them() {
    let league = export(LEAGUE, 3, CIRCLE);
    assert_eq!(places(&league), "1A 2C 3B");
    for (ranks, expected) in
        [([3, 1, 2], "1B 2C 3A"), ([2, 2, 1], "1C 2A 2B"), ([1; 3], "1A 1B 1C")]
    {
        assert_eq!(places(&ranked(league.clone(), &ranks)), expected);
    }
    assert_eq!(plan(&league).scoring.tie_breakers[0], TieBreaker::Ruling);
}

#[test]
fn a_league_keeps_its_own_points() {
    let mut league = export(LEAGUE, 3, "1 A=B 1-1; 2 B>C 1-0; 3 C=A 0-0; 4 B<A; 5 C>B; 6 A=C");
    league["ranked_by"] = "custom".into();
    league["rr_pts_for_match_win"] = "3.0".into();
    league["rr_pts_for_match_tie"] = 1.into();
    let points: Vec<_> = import(&league).standings().iter().map(|row| row.points).collect();
    assert_eq!(points, [600, 500, 400].map(Some));
    assert_eq!(plan(&league).format, Format::RoundRobin { groups: 1, meetings: 2 });
}

#[test]
fn a_league_that_was_ranked_by_scores_keeps_its_order() {
    let league = export(LEAGUE, 3, "1 A>B 1-0; 2 B>C 9-0; 3 A>C 1-0");
    assert_eq!(places(&ranked(league, &[2, 1, 3])), "1B 2A 3C");
}

#[test]
fn a_league_that_was_ended_early_has_the_matches_that_were_played() {
    let mut league = export(LEAGUE, 3, "1 A>B; 2 B?C; 3 A>C");
    assert_eq!(import(&league).match_count(), 2);
    league["state"] = "awaiting_review".into();
    assert_eq!(refusal(&league), "The tournament has not finished: match 102 has no result.");
}

#[test]
fn who_is_missing_from_a_swiss_round_had_a_bye_unless_they_had_left() {
    let mut swiss = export(SWISS, 5, "1 A>C; 1 B=D; 2 A>E; 2 B>C; 3 A>B; 3 D>E");
    (swiss["pts_for_match_win"], swiss["pts_for_match_tie"]) = ("1.0".into(), "0.5".into());
    let table = |export: &Value| {
        let rows = import(export).standings().into_iter();
        rows.map(|row| (row.team.0, row.record.byes, row.points.unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(table(&swiss)[..3], [(1, 0, 300), (4, 1, 250), (2, 0, 150)]);
    assert!(table(&swiss).contains(&(3, 1, 100)));
    swiss["participants"][2]["active"] = false.into();
    assert!(table(&swiss).contains(&(3, 0, 0)));
}

#[test]
fn those_who_went_on_from_a_group_are_above_those_who_were_level_with_them() {
    let cup = export(SINGLE, 5, &format!("{CIRCLE}; 1 D>E; 1 B>D"));
    let cup = import(&in_groups(cup, &[70, 70, 70, 80]));
    let groups = &cup.brackets()[0];
    assert_eq!(groups.plan().format, Format::RoundRobin { groups: 2, meetings: 1 });
    assert_eq!((groups.plan().advance, groups.tables()[0][0].team), (Some(1), Seed(2)));
    assert_eq!((cup.seeding(1).unwrap(), cup.champion()), (vec![Seed(2), Seed(4)], Some(Seed(2))));
}

#[test]
fn a_group_that_was_a_bracket_becomes_a_table() {
    let cup = export(SINGLE, 4, "1 A>D; 1 B>C; 2 A>B; -1 C<D; -2 B>D; 1 A<B");
    assert_eq!(places(&in_groups(cup, &[70; 5])), "1B 2A 3D 4C");
}

#[test]
fn groups_that_do_not_fit_together_are_refused() {
    let refused = |matches, groups| refusal(&in_groups(export(SINGLE, 3, matches), groups));
    assert!(refused("1 A>B; 1 A>C; 1 A>B", &[7, 8]).contains("\"A\" plays in two groups"));
    assert!(refused("1 A>B; 1 A>C", &[7]).contains("\"C\" is in the final stage but played in no"));
    assert_eq!(refused("1 A>B", &[7]), "The tournament's final stage has not been played.");
}
