use podium_bracket::Section::*;

use crate::*;

#[test]
fn seeds_are_drawn_so_that_the_best_meet_last() {
    assert_eq!(round(&cup(SINGLE, 8), Winners, 1), "1-8 4-5 2-7 3-6");
    assert_eq!(round(&cup(SINGLE, 16), Winners, 1), "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11");
}

#[test]
fn a_bracket_takes_2_to_4096_teams() {
    for teams in [0, 1, 4097] {
        let refusal = Error::TeamCount { stage: 0, teams, most: 4096 };
        assert_eq!(Competition::start(vec![SINGLE.into()], teams, NOW), Err(refusal));
    }
    assert_eq!(cup(DOUBLE, MAX_TEAMS).match_count(), 8191);
}

#[test]
fn byes_go_to_the_top_seeds_and_pass_through() {
    let cup = cup(SINGLE, 5);
    assert_eq!(round(&cup, Winners, 1), "1-. 4-5 2-. 3-.");
    assert_eq!(round(&cup, Winners, 2), "1-? 2-3");
}

#[test]
fn a_slot_whose_team_is_not_known_yet_is_not_a_bye() {
    let cup = cup(SINGLE, 3);
    let last = at(&cup, Winners, 2, 1);
    assert_eq!(cup[last].status(), Status::Waiting);
    assert!(!cup.fixture(last).is_bye());
    assert_eq!(cup.champion(), None);
}

#[test]
fn of_seven_teams_the_first_loser_passes_the_losers_bye_and_waits() {
    let mut cup = cup(DOUBLE, 7);
    beats(&mut cup, 4, 5);
    assert_eq!(round(&cup, Losers, 1), ".-5 ?-?");
    let next = cup.next_match(Seed(5)).unwrap();
    assert_eq!(next, at(&cup, Losers, 2, 1));
    assert_eq!(cup[next].status(), Status::Waiting);
}

#[test]
fn of_three_teams_the_first_loser_is_in_the_losers_final() {
    let mut cup = cup(DOUBLE, 3);
    beats(&mut cup, 2, 3);
    assert_eq!(cup.label(cup.next_match(Seed(3)).unwrap()), "Losers Final");
}

#[test]
fn of_eight_teams_none_can_meet_again_in_losers_round_two() {
    // Eight matches come before that round, so this is every way to reach it.
    for outcomes in 0..1 << 8 {
        let mut cup = cup(DOUBLE, 8);
        let mut met = Vec::new();
        for index in 0..8 {
            let side = Side::BOTH[outcomes >> index & 1];
            cup.play(key(index), win_for(side), Protect, NOW).unwrap();
            let [home, away] = cup[key(index)].slots;
            met.extend([[home, away], [away, home]]);
        }
        for position in 1..=2 {
            let next = &cup[at(&cup, Losers, 2, position)];
            assert_eq!(next.status(), Status::Ready);
            assert!(!met.contains(&next.slots));
        }
    }
}

#[test]
fn losers_drop_reversed_then_half_reversed_then_swapped_then_straight() {
    let cup = cup(DOUBLE, 128);
    let first_two_drops = |round| {
        [1, 2].map(|position| match cup.fixture(at(&cup, Losers, round, position)).sources[0] {
            Source::Loser(from) => cup.brackets()[0].layout()[from].address.position,
            other => panic!("{other:?} is no drop"),
        })
    };
    assert_eq!([2, 4, 6, 8, 10].map(first_two_drops), [[32, 31], [8, 7], [5, 6], [1, 2], [2, 1]]);
}

#[test]
fn rounds_have_the_names_that_organisers_use() {
    let labels = |format, teams| {
        let cup = cup(format, teams);
        let mut labels: Vec<_> = cup.matches().map(|(key, _)| cup.label(key)).collect();
        labels.dedup();
        labels.join(", ")
    };
    assert_eq!(
        labels(WITH_THIRD, 9),
        "Round 1, Quarter-Final, Semi-Final, Third-Place Match, Final"
    );
    assert_eq!(labels(WITH_THIRD, 2), "Final");
    assert_eq!(labels(LEAGUE, 3), "Round 1, Round 2, Round 3");
    assert_eq!(labels(groups(2), 4), "Group A, Round 1, Group B, Round 1");
    assert_eq!([26, 27, 703].map(group_name), ["Z", "AA", "AAA"]);
    assert_eq!(labels(DOUBLE, 2), "Winners Final, Grand Final, Grand Final Reset");
    assert_eq!(
        labels(DOUBLE, 8),
        "Winners Quarter-Final, Losers Round 1, Winners Semi-Final, Losers Quarter-Final, \
         Losers Semi-Final, Winners Final, Losers Final, Grand Final, Grand Final Reset"
    );
}

#[test]
fn only_real_matches_are_numbered() {
    let cup = cup(SINGLE, 5);
    let numbers: Vec<_> = cup.matches().map(|(key, _)| cup.fixture(key).number).collect();
    assert_eq!(numbers, [None, Some(1), None, None, Some(2), Some(3), Some(4)]);
}
