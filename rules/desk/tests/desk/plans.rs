use crate::*;

fn big_blinds(plan: &Plan) -> Vec<i64> {
    let big_blind = |level: &Level| match level {
        Level::Play { big_blind, .. } => big_blind.0,
        Level::Break { .. } => 0,
    };
    plan.levels.iter().map(big_blind).collect()
}

#[test]
fn ten_players_with_ten_thousand_chips_get_four_hours_of_round_blinds() {
    let plan = Plan::new(10, Chips(10_000), Chips(25), 240).unwrap();
    let up_to_the_end =
        [50, 100, 150, 200, 300, 0, 400, 600, 800, 1_200, 1_600, 0, 2_000, 3_000, 4_000, 6_000];
    assert_eq!(big_blinds(&plan)[..16], up_to_the_end);
    assert_eq!((plan.levels[0].seconds(), plan.likely_seconds), (16 * 60, 244 * 60));
}

#[test]
fn every_proposal_is_a_valid_structure_of_about_the_length_that_was_asked_for() {
    let rooms = [(40, 1), (1_000, 5), (3_000, 7), (10_000, 25), (20_000, 500), (50_000_000, 1)];
    for players in [2, 9, 60, MAX_PLAYERS] {
        for (stack, chip) in rooms {
            for minutes in [30, 100, 245, 1_440] {
                let plan = Plan::new(players, Chips(stack), Chips(chip), minutes).unwrap();
                let mut blinds = big_blinds(&plan);
                blinds.retain(|&it| it > 0);
                let case =
                    format!("{players} players, {stack} in {chip}s, {minutes} min: {blinds:?}");
                assert!(blinds.is_sorted_by(|a, b| a < b), "{case}");
                assert!(blinds.iter().all(|it| it % (2 * chip) == 0), "{case}");
                assert!((plan.likely_seconds / 60).abs_diff(minutes) <= minutes / 15, "{case}");
                Desk::new(Config { structure: Structure::Custom(plan.levels), ..config() })
                    .unwrap();
            }
        }
    }
}
