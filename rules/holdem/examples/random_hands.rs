//! Prints seeded random hands as PHH, each ended by a NUL: `random_hands COUNT`. The front end's
//! tests check the pad against them.

#[allow(clippy::unwrap_used, reason = "this is the tests' module")]
#[path = "../tests/holdem/random.rs"]
mod random;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("say how many hands")?.parse()?;
    let mut runner = TestRunner::deterministic();
    for _ in 0..count {
        let hand = random::hands().new_tree(&mut runner).map_err(|it| it.to_string())?.current();
        print!("{}\0", podium_holdem::text::phh(&hand));
    }
    Ok(())
}
