//! Measures how long the largest Swiss stage takes to pair a round. The target is under a second.

use std::time::{Duration, Instant};

use chrono::DateTime;
use podium_bracket::{
    Action, Competition, Downstream, Error, Format, MAX_SWISS_ROUNDS, MAX_SWISS_TEAMS, Plan, Score,
    Swiss,
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn main() -> Result<(), Error> {
    for (teams, rounds, allows_draws) in [
        (MAX_SWISS_TEAMS, None, false),
        (MAX_SWISS_TEAMS - 1, None, true),
        (MAX_SWISS_TEAMS, Some(MAX_SWISS_ROUNDS), true),
    ] {
        let mut plan = Plan::from(Format::Swiss(Swiss { rounds, ..Swiss::default() }));
        plan.scoring.allows_draws = allows_draws;
        let mut times = pairing_times(plan, teams)?;
        times.sort();
        let (rounds, draws) = (times.len(), if allows_draws { "with" } else { "without" });
        let (median, slowest) = (times[rounds / 2], times[rounds - 1]);
        println!(
            "{teams} teams, {rounds} rounds, {draws} draws: median {median:.0?}, slowest {slowest:.0?}"
        );
    }
    Ok(())
}

/// Plays a stage with random results, and times each action that pairs a round.
fn pairing_times(plan: Plan, teams: usize) -> Result<Vec<Duration>, Error> {
    let (mut rng, now) = (StdRng::seed_from_u64(1), DateTime::UNIX_EPOCH);
    let outcomes = if plan.scoring.allows_draws { 0..3 } else { 0..2 };
    let began = Instant::now();
    let mut swiss = Competition::start(vec![plan], teams, now)?;
    let mut times = vec![began.elapsed()];
    let mut position = 0;
    while let Some(key) = swiss.nth_match(position) {
        position += 1;
        if swiss[key].status().is_open() {
            let home = [0, 2, 1][rng.random_range(outcomes.clone())];
            let result = Action::Report(Score { home, away: 1, overtimes: 0 }.into());
            let began = Instant::now();
            if swiss.play(key, result, Downstream::Protect, now)?.matches.len() > 1 {
                times.push(began.elapsed());
            }
        }
    }
    Ok(times)
}
