//! Measures how the time for a bust grows with the field. The target is that a bust at 5,000
//! entries takes at most 3 times as long as at 500.

use std::hint::black_box;
use std::time::{Duration, Instant};

use chrono::DateTime;
use podium_desk::{Bust, Charge, Chips, Command, Config, Desk, EntrantId, Error, Money, Target};
use rand::{SeedableRng, rngs::StdRng};

const SAMPLES: u32 = 5_000;

fn main() -> Result<(), Error> {
    let (small, large) = (median_bust(500)?, median_bust(5_000)?);
    println!("a bust at   500 entries: {small:.1?}");
    println!("a bust at 5,000 entries: {large:.1?}");
    println!("ratio: {:.2}", large.div_duration_f64(small));
    Ok(())
}

/// The median time for what a request does (clone, decide, apply and ask for advice) when half the
/// field is out.
fn median_bust(entries: u32) -> Result<Duration, Error> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut run = |desk: &mut Desk, command| {
        let action = desk.decide(command, DateTime::UNIX_EPOCH, &mut rng)?;
        desk.apply(&action, DateTime::UNIX_EPOCH)
    };
    let buy_in = Charge { cost: Money(11_000), rake: Money(1_000), chips: Chips(20_000) };
    let mut desk =
        Desk::new(Config { bounty: Money(2_500), progressive: true, ..Config::new(buy_in) })?;
    for _ in 0..entries {
        run(&mut desk, Command::BuyIn { entrant: EntrantId::NEW, seat: None })?;
    }
    run(&mut desk, Command::Start)?;
    for even in (2..=entries).step_by(2) {
        run(&mut desk, bust(even, even - 1))?;
    }

    let mut times = Vec::new();
    for sample in 0..SAMPLES {
        let odd = |index: u32| 2 * index % entries + 1;
        let began = Instant::now();
        let mut copy = desk.clone();
        run(&mut copy, bust(odd(sample), odd(sample + 7)))?;
        black_box(copy.advice());
        drop(copy);
        times.push(began.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}

fn bust(player: u32, hitman: u32) -> Command {
    let (target, hitmen) = (Target::Entrant(EntrantId(player)), vec![EntrantId(hitman)]);
    Command::Bust { busts: vec![Bust { target, hitmen, stack: None }] }
}
