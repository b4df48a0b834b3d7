//! Latecomers, swaps, adjusted points, absences, and winners of level matches.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::*;

fn late(cup: &mut Competition) -> Result<Changes, Error> {
    cup.add_latecomers(1, None, NOW)
}

fn adjustment(team: u32, points: i32, reason: &str) -> Adjustment {
    Adjustment { team: Seed(team), points, reason: reason.into() }
}

fn table(cup: &Competition) -> Vec<u32> {
    cup.standings().iter().map(|row| row.team.0).collect()
}

#[test]
fn a_latecomer_takes_the_bye_of_its_seed_or_else_the_next_one_that_is_open() {
    let mut cup = cup(SINGLE, 5);
    beats(&mut cup, 4, 5);
    beats(&mut cup, 1, 4);
    late(&mut cup).unwrap();
    assert_eq!(round(&cup, Section::Winners, 1), "1-. 4-5 2-. 3-6");
    late(&mut cup).unwrap();
    assert_eq!(round(&cup, Section::Winners, 1), "1-. 4-5 2-7 3-6");
    assert_eq!(late(&mut cup), Err(Error::NoOpenBye));

    cup.remove_latecomer(Seed(6), NOW).unwrap();
    assert_eq!(round(&cup, Section::Winners, 1), "1-. 4-5 2-6 3-.");
    beats(&mut cup, 2, 6);
    assert_eq!(cup.remove_latecomer(Seed(6), NOW), Err(Error::HasPlayed(Seed(6))));
    assert_eq!(cup.remove_latecomer(Seed(3), NOW), Err(Error::NotLate));
}

#[test]
fn a_bye_is_not_open_once_the_losers_side_has_played_past_it() {
    let mut cup = cup(DOUBLE, 6);
    beats(&mut cup, 4, 5);
    beats(&mut cup, 3, 6);
    beats(&mut cup, 1, 4);
    beats(&mut cup, 4, 6);
    assert_eq!(late(&mut cup), Err(Error::NoOpenBye));
}

#[test]
fn a_bracket_in_which_nothing_has_begun_grows_and_shrinks() {
    let mut grown = cup(DOUBLE, 4);
    grown.add_latecomers(2, None, NOW).unwrap();
    assert_eq!(grown.brackets()[0].layout(), cup(DOUBLE, 6).brackets()[0].layout());
    for _ in 0..2 {
        grown.remove_latecomer(Seed(5), NOW).unwrap();
    }
    assert_eq!(grown, cup(DOUBLE, 4));
}

#[test]
fn a_latecomer_joins_the_smallest_group_or_the_one_that_is_named() {
    let mut cup = cup(groups(2), 5);
    beats(&mut cup, 2, 3);
    late(&mut cup).unwrap();
    cup.add_latecomers(1, Some(2), NOW).unwrap();
    assert_eq!(cup.add_latecomers(1, Some(3), NOW), Err(Error::NoSuchGroup(3)));
    play_out(&mut cup);
    let rows = |table: &Vec<Standing>| table.iter().map(|it| (it.team.0, it.record.wins)).collect();
    let tables: Vec<Vec<_>> = cup.brackets()[0].tables().iter().map(rows).collect();
    assert_eq!(tables, [&[(1, 2), (4, 1), (5, 0)][..], &[(2, 3), (3, 2), (6, 1), (7, 0)]]);
}

#[test]
fn a_swiss_latecomer_is_paired_from_the_next_round_by_the_points_that_it_is_given() {
    let mut cup = cup(swiss(2), 4);
    let first = round(&cup, Section::Group, 1);
    cup.add_latecomers(2, None, NOW).unwrap();
    cup.adjust(0, adjustment(5, 100, "Missed round 1"), Protect).unwrap();
    cup.adjust(0, adjustment(6, 100, "Missed round 1"), Protect).unwrap();
    assert_eq!(round(&cup, Section::Group, 1), first);
    play_round(&mut cup);
    assert!(playable(&cup).contains(&between(&cup, 3, 4)));
    assert_eq!(late(&mut cup), Err(Error::NoRoundLeft));
}

#[test]
fn a_team_sits_out_a_swiss_round_and_comes_back() {
    let mut cup = cup(swiss(3), 6);
    play_round(&mut cup);
    assert_eq!(cup.set_absent(0, (Seed(1), Some(1)), true, NOW), Err(Error::RoundClosed(1)));
    cup.set_absent(0, (Seed(1), None), true, NOW).unwrap();
    assert_eq!(cup.next_match(Seed(1)), None);
    play_out(&mut cup);
    assert_eq!(cup.brackets()[0].record(Seed(1)).matches(), 2);
}

#[test]
fn teams_trade_slots_groups_and_swiss_opponents_until_they_have_played() {
    for (format, section, played, expected) in [
        (SINGLE, Section::Winners, (1, 8), "1-8 4-5 2-6 3-7"),
        (swiss(3), Section::Group, (1, 5), "1-5 2-7 3-6 4-8"),
    ] {
        let mut cup = cup(format, 8);
        beats(&mut cup, played.0, played.1);
        cup.swap(0, [Seed(6), Seed(7)], NOW).unwrap();
        assert_eq!(round(&cup, section, 1), expected);
        assert_eq!(cup.swap(0, [Seed(6), Seed(1)], NOW), Err(Error::HasPlayed(Seed(1))));
    }
    let mut cup = cup(groups(2), 4);
    cup.swap(0, [Seed(3), Seed(4)], NOW).unwrap();
    assert_eq!(round(&cup, Section::Group, 1), "1-3 2-4");
}

#[test]
fn adjusted_points_move_a_team_and_the_same_reason_replaces_them() {
    let mut plan = Plan::from(LEAGUE);
    plan.scoring.points = Some(Points { win: 300, draw: 100, loss: 0 });
    let mut cup = cup(plan, 3);
    play_out(&mut cup);
    for _ in 0..2 {
        cup.adjust(0, adjustment(1, -700, "Ineligible player"), Protect).unwrap();
    }
    assert_eq!((table(&cup), cup.standings()[2].points), (vec![2, 3, 1], Some(-100)));
    cup.adjust(0, adjustment(1, 0, "Ineligible player"), Protect).unwrap();
    assert_eq!(table(&cup), [1, 2, 3]);
}

#[test]
fn a_level_knockout_match_has_a_winner_and_a_level_league_match_is_a_draw() {
    let penalties = Action::Report(Tally { tie_winner: Some(Side::Away), ..score(4, 4).into() });
    let mut knockout = cup(SINGLE, 2);
    knockout.play(key(0), penalties.clone(), Protect, NOW).unwrap();
    assert_eq!(
        (knockout.champion(), knockout[key(0)].play.score()),
        (Some(Seed(2)), Some(score(4, 4)))
    );

    let mut plan = Plan::from(LEAGUE);
    plan.scoring.allows_draws = true;
    assert_eq!(cup(plan, 2).play(key(0), penalties, Protect, NOW), Err(Error::LevelIsDraw));
}

#[test]
fn a_correction_that_changes_only_who_won_a_group_proposes_another_seeding() {
    let mut cup = Competition::start(vec![groups(2).into(), SINGLE.into()], 4, NOW).unwrap();
    play_out(&mut cup);
    cup.start_stage(1, Some([2, 1, 3, 4].map(Seed).into()), NOW).unwrap();
    assert_eq!(cup.corrected_seeding(1), None);
    cup.play(key(0), result(0, 1), Protect, NOW).unwrap();
    assert_eq!(
        cup.corrected_seeding(1).unwrap()[..2].iter().collect::<BTreeSet<_>>(),
        [&Seed(2), &Seed(4)].into()
    );
}

#[test]
fn a_corrected_seeding_keeps_the_teams_that_the_organiser_chose() {
    let mut cup = Competition::start(vec![groups(2).into(), SINGLE.into()], 6, NOW).unwrap();
    play_out(&mut cup);
    cup.start_stage(1, Some([1, 2, 6, 4].map(Seed).into()), NOW).unwrap();
    let (decider, home_is_first) = (cup.matches())
        .find(|(key, it)| key.stage == 0 && [1, 4].iter().all(|&n| it.side_of(Seed(n)).is_some()))
        .map(|(key, it)| (key, it.side_of(Seed(1)) == Some(Side::Home)))
        .unwrap();
    let upset = if home_is_first { result(0, 1) } else { result(1, 0) };
    cup.play(decider, upset, Protect, NOW).unwrap();
    let corrected = cup.corrected_seeding(1).unwrap();
    assert!(corrected[..2].contains(&Seed(4)), "{corrected:?}");
    assert_eq!(BTreeSet::from_iter(corrected), [1, 2, 4, 6].map(Seed).into());
}

#[test]
fn no_sequence_of_amendments_loses_a_result_or_keeps_a_stage_from_ending() {
    let twice = Format::RoundRobin { groups: 2, meetings: 2 };
    for seed in 0..300 {
        let mut rng = StdRng::seed_from_u64(seed);
        let format = [SINGLE, WITH_THIRD, DOUBLE, LEAGUE, twice, swiss(4)][seed as usize % 6];
        let mut cup = cup(format, rng.random_range(4..12));
        for _ in 0..25 {
            let before = cup.clone();
            let teams = cup.brackets()[0].seeding().len();
            let [one, other] = [(); 2].map(|()| Seed::at(rng.random_range(0..teams)));
            let outcome = match (rng.random_range(0..10), playable(&cup).first()) {
                (0 | 1, _) => cup.add_latecomers(rng.random_range(1..3), None, NOW),
                (2 | 3, _) => cup.remove_latecomer(one.max(other), NOW),
                (4 | 5, _) => cup.swap(0, [one, other], NOW),
                (6, _) if seed % 5 == 0 => cup.withdraw(one, NOW),
                (_, Some(&next)) => {
                    cup.play(next, result(rng.random_range(2..99), 1), Protect, NOW)
                }
                _ => break,
            };
            let Ok(Changes { origins: Some(origins), .. }) = outcome else {
                assert!(outcome.is_ok() || cup == before, "seed {seed}");
                continue;
            };
            for (old, state) in before.matches().filter(|(_, it)| it.play.has_begun()) {
                let new = origins.iter().position(|&it| it == Some(old.index)).unwrap();
                assert_eq!(cup[key(new)].play, state.play, "seed {seed}");
            }
            let withdrawn = (0..40).map(Seed::at).filter(|&it| cup.is_withdrawn(it));
            let restored = Competition::restore(
                vec![format.into()],
                vec![stored(&cup.brackets()[0])],
                withdrawn,
            );
            assert_eq!(restored.unwrap(), cup, "seed {seed}");
        }
        play_out(&mut cup);
        assert!(cup.is_complete(), "seed {seed}");
        assert_eq!(cup.standings().len(), cup.brackets()[0].seeding().len());
        if let Format::RoundRobin { meetings, .. } = format {
            assert_everyone_meets(&cup, meetings as usize);
        }
    }
}

fn assert_everyone_meets(cup: &Competition, meetings: usize) {
    let mut rounds = BTreeSet::new();
    let mut counts = BTreeMap::new();
    for (key, state) in cup.matches() {
        let [home, away] = state.teams().unwrap();
        let round = cup.fixture(key).address.round;
        assert!(rounds.insert((home, round)) && rounds.insert((away, round)));
        *counts.entry((home.min(away), home.max(away))).or_insert(0) += 1;
    }
    let pairs = cup.brackets()[0].tables().iter().map(|it| it.len() * (it.len() - 1) / 2).sum();
    assert_eq!(counts.into_values().collect::<Vec<_>>(), vec![meetings; pairs]);
}

#[test]
fn a_swiss_stage_keeps_its_length_and_enough_teams_for_each_round() {
    let mut cup = cup(Format::Swiss(Swiss::default()), 4);
    late(&mut cup).unwrap();
    assert_eq!(cup.brackets()[0].swiss_rounds(Swiss::default()), 2);
    cup.replan(vec![swiss(2).into()]).unwrap();
    let outcomes =
        [1, 2, 3, 4].map(|team| cup.set_absent(0, (Seed(team), Some(2)), true, NOW).err());
    assert_eq!(outcomes, [None, None, None, Some(Error::NobodyLeft(2))]);
}
