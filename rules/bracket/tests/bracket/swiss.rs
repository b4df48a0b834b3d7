use std::collections::HashSet;

use podium_bracket::Section::Group;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::*;

fn play_at_random(cup: &mut Competition, rng: &mut StdRng) {
    for key in playable(cup) {
        cup.play(key, win_for(Side::BOTH[rng.random_range(0..2)]), Protect, NOW).unwrap();
    }
}

fn pairs(cup: &Competition) -> Vec<(Seed, Seed)> {
    cup.matches().filter_map(|(_, it)| it.teams()).map(|[a, b]| (a.min(b), a.max(b))).collect()
}

fn tally(cup: &Competition, team: Seed) -> (u32, u32) {
    let record = cup.brackets()[0].record(team);
    (record.wins, record.losses)
}

fn first_to(through_at: u32, out_at: u32) -> Format {
    Format::Swiss(Swiss { rounds: None, through_at: Some(through_at), out_at: Some(out_at) })
}

#[test]
fn the_top_half_meets_the_bottom_half_and_the_last_seed_has_the_bye() {
    let cup = cup(swiss(3), 7);
    assert_eq!(round(&cup, Group, 1), "1-4 2-5 3-6 7-.");
    assert_eq!(row(&cup, 7).record, Record { wins: 1, byes: 1, ..Record::default() });
    assert_eq!(round(&cup, Group, 2), "");
}

#[test]
fn of_eight_teams_the_two_unbeaten_meet_in_round_three() {
    for seed in 0..40 {
        let (mut cup, mut rng) = (cup(swiss(3), 8), StdRng::seed_from_u64(seed));
        play_at_random(&mut cup, &mut rng);
        play_at_random(&mut cup, &mut rng);
        let top = cup[at(&cup, Group, 3, 1)].teams().unwrap();
        assert_eq!(top.map(|team| tally(&cup, team)), [(2, 0); 2]);
    }
}

#[test]
fn six_teams_play_three_rounds_without_a_rematch() {
    for outcomes in 0..1 << 6 {
        let mut cup = cup(swiss(3), 6);
        for index in 0..6 {
            cup.play(key(index), win_for(Side::BOTH[outcomes >> index & 1]), Protect, NOW).unwrap();
        }
        assert_eq!(pairs(&cup).into_iter().collect::<HashSet<_>>().len(), 9);
    }
}

/// The fewest rematches, and then the least sum of squared gaps, of any pairing of `teams`.
fn least(teams: &[Seed], cost: &impl Fn(Seed, Seed) -> (usize, u32)) -> (usize, u32) {
    let [first, others @ ..] = teams else { return (0, 0) };
    let with = |&other: &Seed| {
        let rest: Vec<_> = others.iter().copied().filter(|&it| it != other).collect();
        let (own, rest) = (cost(*first, other), least(&rest, cost));
        (own.0 + rest.0, own.1 + rest.1)
    };
    others.iter().map(with).min().unwrap()
}

#[test]
fn every_round_is_as_good_as_the_best_of_all_pairings() {
    for (teams, seed) in (2..=10).flat_map(|teams| (0..4).map(move |seed| (teams, seed))) {
        let (mut cup, mut rng) = (cup(swiss(12), teams), StdRng::seed_from_u64(seed));
        while !cup.is_complete() {
            let now: Vec<_> = playable(&cup).iter().map(|&key| cup[key].teams().unwrap()).collect();
            let met = pairs(&cup);
            let met = &met[..met.len() - now.len()];
            let cost = |a: Seed, b: Seed| {
                let meetings = met.iter().filter(|&&it| it == (a.min(b), a.max(b))).count();
                (meetings, tally(&cup, a).0.abs_diff(tally(&cup, b).0).pow(2))
            };
            let each = now.iter().map(|&[a, b]| cost(a, b));
            let total = each.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
            assert_eq!((now.len(), total), (teams / 2, least(now.as_flattened(), &cost)));
            let byes = || cup.standings().into_iter().map(|row| row.record.byes);
            assert!(byes().max().unwrap() - byes().min().unwrap() <= 1);
            play_at_random(&mut cup, &mut rng);
        }
        assert_eq!(cup.brackets()[0].layout().rounds(Group), 12);
    }
}

#[test]
fn the_bye_goes_to_the_lowest_team_that_has_not_had_one() {
    let mut cup = cup(swiss(3), 5);
    beats(&mut cup, 3, 1);
    beats(&mut cup, 4, 2);
    assert!(round(&cup, Group, 2).ends_with("2-."));
}

#[test]
fn first_to_three_wins_ranks_three_nil_above_three_one_whoever_the_opponents_were() {
    for seed in 0..20 {
        let (mut cup, mut rng) = (cup(first_to(3, 3), 16), StdRng::seed_from_u64(seed));
        while !cup.is_complete() {
            play_at_random(&mut cup, &mut rng);
        }
        let records: Vec<_> = cup.standings().iter().map(|row| tally(&cup, row.team)).collect();
        let wanted = [(2, (3, 0)), (3, (3, 1)), (3, (3, 2)), (3, (2, 3)), (3, (1, 3)), (2, (0, 3))];
        assert_eq!(records, wanted.map(|(count, record)| vec![record; count]).concat());
    }
}

#[test]
fn a_team_that_left_at_three_two_is_not_tied_with_one_at_three_three_that_it_beat() {
    let mut plan = Plan::from(swiss(6));
    plan.scoring.tie_breakers = vec![TieBreaker::HeadToHead];
    let mut cases = 0;
    for seed in 0..20 {
        let (mut cup, mut rng) = (cup(plan.clone(), 12), StdRng::seed_from_u64(seed));
        (0..4).for_each(|_| play_at_random(&mut cup, &mut rng));
        let is_even =
            |&key: &MatchKey| cup[key].teams().unwrap().map(|it| tally(&cup, it)) == [(2, 2); 2];
        let Some(key) = playable(&cup).into_iter().rev().skip(1).find(is_even) else { continue };
        let [b, a] = cup[key].teams().unwrap();
        beats(&mut cup, b.0, a.0);
        cup.withdraw(b, NOW).unwrap();
        (0..2).for_each(|_| play_at_random(&mut cup, &mut rng));
        if tally(&cup, a) == (3, 3) {
            let (a, b) = (row(&cup, a.0), row(&cup, b.0));
            assert_eq!(
                (tally(&cup, b.team), b.tie_breaks[0].value, b.decided_by),
                ((3, 2), None, None)
            );
            assert!(b.position < a.position);
            cases += 1;
        }
    }
    assert!(cases > 3);
}

#[test]
fn a_correction_pairs_the_next_round_again_until_that_has_begun() {
    let mut cup = cup(swiss(2), 4);
    play_round(&mut cup);
    assert_eq!(round(&cup, Group, 2), "1-2 3-4");
    let changes = cup.play(key(0), win_for(Side::Away), Protect, NOW).unwrap();
    assert_eq!((changes.dropped, round(&cup, Group, 2)), (vec![key(2), key(3)], "3-2 4-1".into()));

    cup.play(key(2), Action::Start, Protect, NOW).unwrap();
    cup.play(key(0), win_for(Side::Home), Protect, NOW).unwrap();
    assert_eq!(round(&cup, Group, 2), "3-2 4-1");
    assert_eq!(
        cup.play(key(0), Action::Reopen, Protect, NOW),
        Err(Error::WouldReset(vec![key(2)]))
    );
    cup.play(key(0), Action::Reopen, Reset, NOW).unwrap();
    assert_eq!(cup.match_count(), 2);
}

#[test]
fn a_team_that_comes_back_after_play_has_gone_on_is_in_the_next_pairing() {
    let mut cup = cup(swiss(3), 6);
    cup.withdraw(Seed(1), NOW).unwrap();
    play_round(&mut cup);
    cup.play(playable(&cup)[0], Action::Start, Protect, NOW).unwrap();
    cup.reinstate(Seed(1), Protect, NOW).unwrap();
    assert_eq!((cup.next_match(Seed(1)), tally(&cup, Seed(1))), (None, (0, 1)));
    play_round(&mut cup);
    assert!(cup.next_match(Seed(1)).is_some());
}
