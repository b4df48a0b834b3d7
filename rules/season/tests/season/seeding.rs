use itertools::Itertools;
use podium_season::seeding::{arrange, tiers};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The first round of a bracket, in which the top seeds have any byes.
fn first_round(teams: usize) -> Vec<[usize; 2]> {
    let size = teams.next_power_of_two();
    (size - teams..size / 2).map(|seed| [seed, size - 1 - seed]).collect()
}

#[test]
fn tiers_follow_the_finishes_of_a_double_elimination_and_part_regulars_from_newcomers() {
    let starts =
        |teams, regulars| Vec::from_iter(tiers(teams, regulars).iter().map(|it| it.start + 1));
    assert_eq!(starts(34, 34), [1, 2, 3, 4, 5, 7, 9, 13, 17, 25, 33]);
    assert_eq!(starts(16, 10), [1, 2, 3, 4, 5, 7, 9, 11, 13]);
    assert_eq!(tiers(0, 0), []);
}

#[test]
fn only_the_seeds_that_must_move_do() {
    let met = |a: usize, b: usize| u32::from([a.min(b), a.max(b)] == [0, 15]);
    let expected = Vec::from_iter((0..14).chain([15, 14]));
    assert_eq!(arrange(16, 16, &first_round(16), met), expected);
    assert_eq!(arrange(16, 16, &first_round(16), |_, _| 0), Vec::from_iter(0..16));
    assert_eq!(arrange(16, 16, &first_round(16), |_, _| 1), Vec::from_iter(0..16));
}

#[test]
fn no_other_order_within_the_tiers_repeats_fewer_matches() {
    let mut random = StdRng::seed_from_u64(7);
    for _ in 0..150 {
        let teams = random.random_range(2..=16);
        let regulars = random.random_range(0..=teams);
        let has_met = Vec::from_iter((0..256).map(|_| random.random_bool(0.5)));
        let cost = |a: usize, b: usize| {
            u32::from(a.max(b) < regulars && has_met[a.min(b) * 16 + a.max(b)])
        };
        let matches = first_round(teams);
        let total = |order: &[usize]| -> u32 {
            matches.iter().map(|&[home, away]| cost(order[home], order[away])).sum()
        };
        let tiers = tiers(teams, regulars);
        let each = tiers.iter().map(|tier| tier.clone().permutations(tier.len()));
        let least = each.multi_cartesian_product().map(|order| total(&order.concat())).min();

        let order = arrange(teams, regulars, &matches, cost);
        assert_eq!(Some(total(&order)), least, "{teams} teams, {regulars} regulars");
        for tier in tiers {
            assert!(order[tier.clone()].iter().copied().sorted().eq(tier));
        }
    }
}

#[test]
fn the_largest_bracket_is_arranged() {
    let matches = first_round(4096);
    let cost = |a: usize, b: usize| 1000 * u32::from(a + b == 4095 && a.min(b) < 200);
    let order = arrange(4096, 4096, &matches, cost);
    assert!(matches.iter().all(|&[home, away]| cost(order[home], order[away]) == 0));
}
