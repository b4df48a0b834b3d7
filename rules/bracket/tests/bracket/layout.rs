use podium_bracket::Section::*;

use crate::*;

#[test]
fn seeds_are_drawn_so_that_the_best_meet_last() {
    assert_eq!(round(&bracket(SINGLE, 8), Winners, 1), "1-8 4-5 2-7 3-6");
    assert_eq!(round(&bracket(SINGLE, 16), Winners, 1), "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11");
}

#[test]
fn a_bracket_takes_2_to_4096_teams() {
    for teams in [0, 1, 4097] {
        assert_eq!(Layout::new(SINGLE, teams), Err(Error::TeamCount(teams)));
    }
    assert_eq!(bracket(Format::Double, MAX_TEAMS).matches().count(), MAX_MATCHES);
}

#[test]
fn byes_go_to_the_top_seeds_and_pass_through() {
    let bracket = bracket(SINGLE, 5);
    assert_eq!(round(&bracket, Winners, 1), "1-. 4-5 2-. 3-.");
    assert_eq!(round(&bracket, Winners, 2), "1-? 2-3");
}

#[test]
fn a_slot_whose_team_is_not_known_yet_is_not_a_bye() {
    let bracket = bracket(SINGLE, 3);
    let last = at(&bracket, Winners, 2, 1);
    assert_eq!(bracket[last].status(), Status::Waiting);
    assert!(!bracket.layout()[last].is_bye());
    assert_eq!(bracket.champion(), None);
}

#[test]
fn of_seven_teams_the_first_loser_passes_the_losers_bye_and_waits() {
    let mut bracket = bracket(Format::Double, 7);
    beats(&mut bracket, 4, 5);
    assert_eq!(round(&bracket, Losers, 1), ".-5 ?-?");
    let next = bracket.next_match(Seed(5)).unwrap();
    assert_eq!(next, at(&bracket, Losers, 2, 1));
    assert_eq!(bracket[next].status(), Status::Waiting);
}

#[test]
fn of_three_teams_the_first_loser_is_in_the_losers_final() {
    let mut bracket = bracket(Format::Double, 3);
    beats(&mut bracket, 2, 3);
    assert_eq!(bracket.layout().label(bracket.next_match(Seed(3)).unwrap()), "Losers Final");
}

#[test]
fn of_eight_teams_none_can_meet_again_in_losers_round_two() {
    // Eight matches come before that round, so this is every way to reach it.
    for outcomes in 0..1 << 8 {
        let mut bracket = bracket(Format::Double, 8);
        let mut met = Vec::new();
        for index in 0..8 {
            let side = Side::BOTH[outcomes >> index & 1];
            bracket.report(MatchIndex(index), win_for(side), Downstream::Protect, NOW).unwrap();
            let [home, away] = bracket[MatchIndex(index)].slots;
            met.extend([[home, away], [away, home]]);
        }
        for position in 1..=2 {
            let next = bracket[at(&bracket, Losers, 2, position)];
            assert_eq!(next.status(), Status::Ready);
            assert!(!met.contains(&next.slots));
        }
    }
}

#[test]
fn losers_drop_reversed_then_half_reversed_then_swapped_then_straight() {
    let bracket = bracket(Format::Double, 128);
    let first_two_drops = |round| {
        [1, 2].map(|position| {
            match bracket.layout()[at(&bracket, Losers, round, position)].sources[0] {
                Source::Loser(from) => bracket.layout()[from].address.position,
                other => panic!("{other:?} is no drop"),
            }
        })
    };
    assert_eq!([2, 4, 6, 8, 10].map(first_two_drops), [[32, 31], [8, 7], [5, 6], [1, 2], [2, 1]]);
}

#[test]
fn rounds_have_the_names_that_organisers_use() {
    let labels = |format, teams| {
        let layout = Layout::new(format, teams).unwrap();
        let mut labels: Vec<_> = layout.fixtures().map(|(index, _)| layout.label(index)).collect();
        labels.dedup();
        labels.join(", ")
    };
    assert_eq!(
        labels(WITH_THIRD, 9),
        "Round 1, Quarter-Final, Semi-Final, Third-Place Match, Final"
    );
    assert_eq!(labels(WITH_THIRD, 2), "Final");
    assert_eq!(labels(Format::Double, 2), "Winners Final, Grand Final, Grand Final Reset");
    assert_eq!(
        labels(Format::Double, 8),
        "Winners Quarter-Final, Losers Round 1, Winners Semi-Final, Losers Quarter-Final, \
         Losers Semi-Final, Winners Final, Losers Final, Grand Final, Grand Final Reset"
    );
}

#[test]
fn only_real_matches_are_numbered() {
    let layout = Layout::new(SINGLE, 5).unwrap();
    let numbers: Vec<_> = layout.fixtures().map(|(_, fixture)| fixture.number).collect();
    assert_eq!(numbers, [None, Some(1), None, None, Some(2), Some(3), Some(4)]);
}
