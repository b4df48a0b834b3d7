//! Dividing the prizes that are left among the players who are left.

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::{ChipCount, EntrantId, Error, MAX_ICM_PLAYERS, Money};

/// How a deal was worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealMethod {
    /// The Independent Chip Model (Malmuth–Harville), which values each stack by its chance of
    /// finishing in each place.
    Icm,
    /// Everyone takes the lowest prize left, and the rest is divided in proportion to chips.
    ChipChop,
    Even,
    Custom,
}

/// The deal that the players ask to see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum DealTerms<Who = EntrantId> {
    Icm,
    ChipChop,
    Even,
    Custom(Vec<(Who, Money)>),
}

impl<Who> DealTerms<Who> {
    /// Converts every player id in the terms with `f`.
    pub fn map<To>(self, f: impl Fn(Who) -> To) -> DealTerms<To> {
        match self {
            Self::Icm => DealTerms::Icm,
            Self::ChipChop => DealTerms::ChipChop,
            Self::Even => DealTerms::Even,
            Self::Custom(agreed) => DealTerms::Custom(
                agreed.into_iter().map(|(who, amount)| (f(who), amount)).collect(),
            ),
        }
    }
}

/// What one player leaves with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealShare {
    pub entrant: EntrantId,
    pub position: u32,
    pub amount: Money,
}

/// A division of the remaining prizes. A deal is first proposed, and ends the tournament once it is
/// confirmed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub method: DealMethod,
    pub shares: Vec<DealShare>,
}

impl Deal {
    /// Works out a deal. `stacks` must be largest first, which becomes the order of the positions,
    /// and `prizes` must hold one prize for each stack.
    pub(crate) fn propose(
        terms: &DealTerms,
        stacks: &[ChipCount],
        prizes: &[Money],
    ) -> Result<Self, Error> {
        let total: Money = prizes.iter().copied().sum();
        let chips: Vec<i64> = stacks.iter().map(|stack| stack.chips.0).collect();
        let (method, amounts) = match terms {
            DealTerms::Icm => {
                require(
                    chips.len() <= MAX_ICM_PLAYERS,
                    &format!("ICM takes at most {MAX_ICM_PLAYERS} players."),
                )?;
                (DealMethod::Icm, total.apportion(&icm_weights(&chips, prizes)))
            }
            DealTerms::ChipChop => {
                let lowest_prize = prizes.iter().copied().min().unwrap_or_default();
                let rest = total - Money(lowest_prize.0 * chips.len() as i64);
                let parts = rest.apportion(&chips).into_iter();
                (DealMethod::ChipChop, parts.map(|part| lowest_prize + part).collect())
            }
            DealTerms::Even => (DealMethod::Even, total.split(chips.len())),
            DealTerms::Custom(agreed) => {
                (DealMethod::Custom, amounts_in_stack_order(agreed, stacks)?)
            }
        };
        let shares = (1..).zip(stacks).zip(amounts);
        let shares = shares.map(|((position, stack), amount)| DealShare {
            entrant: stack.entrant,
            position,
            amount,
        });
        Ok(Self { method, shares: shares.collect() })
    }
}

fn amounts_in_stack_order(
    agreed: &[(EntrantId, Money)],
    stacks: &[ChipCount],
) -> Result<Vec<Money>, Error> {
    let by_entrant: std::collections::BTreeMap<_, _> = agreed.iter().copied().collect();
    let amounts: Option<Vec<Money>> =
        stacks.iter().map(|stack| by_entrant.get(&stack.entrant).copied()).collect();
    amounts.filter(|amounts| amounts.len() == agreed.len()).ok_or_else(|| {
        Error::invalid("amounts", "must hold one amount for each player who is left")
    })
}

/// Each player's ICM equity, as a whole-number weight.
///
/// The chance of taking the next place depends on which players are already placed, but not on
/// their order. So the loop visits the 2^n sets of players instead of the n! finishing orders.
fn icm_weights(chips: &[i64], prizes: &[Money]) -> Vec<i64> {
    const PRECISION: f64 = 1e15;
    let total = prizes.iter().copied().sum::<Money>().0.max(1) as f64;
    let mut equities = vec![0.0; chips.len()];
    let mut chances = vec![0.0; 1 << chips.len()];
    chances[0] = 1.0;
    for placed in 0..chances.len() - 1 {
        let unplaced = (0..chips.len()).filter(|player| placed & (1 << player) == 0);
        let left: i64 = unplaced.clone().map(|player| chips[player]).sum();
        let prize = prizes[placed.count_ones() as usize].0 as f64 / total;
        for player in unplaced {
            let chance = chances[placed] * chips[player] as f64 / left as f64;
            equities[player] += chance * prize;
            chances[placed | (1 << player)] += chance;
        }
    }
    equities.into_iter().map(|equity| (equity * PRECISION).round() as i64).collect()
}
