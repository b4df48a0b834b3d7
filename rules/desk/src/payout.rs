//! Turning a pool into prizes, which always sum to it.

use crate::error::{validate, validate_money};
use crate::{Error, MAX_AMOUNT, Money, WHOLE_POOL};

pub(crate) fn check(shares: Option<&[u32]>, unit: Money) -> Result<(), Error> {
    validate_money(unit, 1, MAX_AMOUNT, "payoutUnit")?;
    let Some(shares) = shares else { return Ok(()) };
    let sum: u64 = shares.iter().copied().map(u64::from).sum();
    validate(sum == u64::from(WHOLE_POOL), "payoutShares", "must sum to 10,000")?;
    validate(!shares.contains(&0), "payoutShares", "must each be more than 0")
}

/// The prize for each paid place, best first, rounded down to `unit`. First place gets what the
/// rounding leaves. With fewer entrants than paid places, the remaining shares are scaled up.
pub(crate) fn prizes(
    pool: Money,
    entrants: u32,
    shares: Option<&[u32]>,
    unit: Money,
) -> Vec<Money> {
    let mut weights = shares.map_or_else(|| default_weights(entrants), <[u32]>::to_vec);
    weights.truncate(entrants as usize);
    let whole: i128 = weights.iter().copied().map(i128::from).sum();
    let exact = weights.iter().map(|&weight| i128::from(pool.0) * i128::from(weight) / whole);
    let mut prizes: Vec<Money> = exact.map(|prize| Money(prize as i64 / unit.0 * unit.0)).collect();
    let remainder = pool - prizes.iter().copied().sum();
    if let Some(first) = prizes.first_mut() {
        *first += remainder;
    }
    prizes
}

/// The default payout table. Prizes are worked out on every read, so changing it would rewrite the
/// results of past tournaments.
fn default_weights(entrants: u32) -> Vec<u32> {
    match entrants {
        0..=4 => vec![100],
        5..=7 => vec![65, 35],
        8..=15 => vec![50, 30, 20],
        16..=23 => vec![45, 27, 17, 11],
        24..=40 => vec![40, 25, 16, 11, 8],
        _ => (1..=entrants.div_ceil(8)).map(|place| 100_000_000 / place).collect(),
    }
}
