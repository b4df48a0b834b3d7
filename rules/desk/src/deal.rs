//! Dividing the prizes that are left among the players who are left.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::error::{require, validate_money};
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
pub struct DealTerms<Who = EntrantId> {
    pub method: DealMethod,
    /// The agreed amounts of a custom deal.
    pub amounts: Vec<(Who, Money)>,
    /// What is kept out of the deal for the winner.
    pub play_for: Money,
    /// Whether a count that is slightly off is good enough.
    pub accepts_difference: bool,
}

impl<Who> DealTerms<Who> {
    /// A deal that divides all the prizes.
    pub fn new(method: DealMethod) -> Self {
        Self { method, amounts: Vec::new(), play_for: Money::ZERO, accepts_difference: false }
    }

    /// Converts every player id in the terms with `f`.
    pub fn map<To>(self, f: impl Fn(Who) -> To) -> DealTerms<To> {
        let Self { method, amounts, play_for, accepts_difference } = self;
        let amounts = amounts.into_iter().map(|(who, amount)| (f(who), amount)).collect();
        DealTerms { method, amounts, play_for, accepts_difference }
    }
}

/// What one player leaves with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealShare {
    pub entrant: EntrantId,
    pub position: u32,
    pub amount: Money,
}

/// A division of the remaining prizes. A deal is first proposed. Once it is confirmed it ends the
/// tournament, unless it leaves something to play for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub method: DealMethod,
    /// Best position first. Players whom nothing tells apart share a position.
    pub shares: Vec<DealShare>,
    #[serde(default)]
    pub play_for: Money,
    #[serde(default)]
    pub accepts_difference: bool,
    /// Whether the deal's amounts become the tournament's payouts. A deal that was stored without
    /// this field keeps the results that it had, in which the payouts are those of the table.
    #[serde(default)]
    pub replaces_payouts: bool,
}

impl Deal {
    /// Works out a deal. `stacks` must be largest first, and `prizes` must hold one prize for each
    /// stack. Positions follow the stacks if those are `counted`, and then a custom deal's amounts.
    pub(crate) fn propose(
        terms: &DealTerms,
        stacks: &[ChipCount],
        counted: bool,
        prizes: Vec<Money>,
    ) -> Result<Self, Error> {
        let DealTerms { method, play_for, accepts_difference, .. } = *terms;
        let all: Money = prizes.iter().copied().sum();
        validate_money(play_for, 0, all.0, "playFor")?;
        let total = all - play_for;
        let prizes = lowered_to(total, prizes);
        let chips: Vec<i64> = stacks.iter().map(|stack| stack.chips.0).collect();
        let amounts = match method {
            DealMethod::Icm => {
                require(
                    chips.len() <= MAX_ICM_PLAYERS,
                    &format!("ICM takes at most {MAX_ICM_PLAYERS} players."),
                )?;
                total.apportion(&icm_weights(&chips, &prizes))
            }
            DealMethod::ChipChop => {
                let lowest_prize = prizes.iter().copied().min().unwrap_or_default();
                let rest = total - Money(lowest_prize.0 * chips.len() as i64);
                rest.apportion(&chips).into_iter().map(|part| lowest_prize + part).collect()
            }
            DealMethod::Even => total.split(chips.len()),
            DealMethod::Custom => amounts_in_stack_order(&terms.amounts, stacks)?,
        };

        let merit = |&(stack, amount): &(&ChipCount, Money)| {
            Reverse((
                counted.then_some(stack.chips),
                (method == DealMethod::Custom).then_some(amount),
            ))
        };
        let mut ranked: Vec<_> = stacks.iter().zip(amounts).collect();
        ranked.sort_by_key(merit);
        let share = |own @ &(stack, amount): &(&ChipCount, Money)| DealShare {
            entrant: stack.entrant,
            position: 1 + ranked.partition_point(|other| merit(other) < merit(own)) as u32,
            amount,
        };
        let shares = ranked.iter().map(share).collect();
        Ok(Self { method, shares, play_for, accepts_difference, replaces_payouts: true })
    }

    /// The terms that lead to this deal.
    pub(crate) fn terms(&self) -> DealTerms {
        let Self { method, play_for, accepts_difference, .. } = *self;
        let amounts = self.shares.iter().map(|share| (share.entrant, share.amount)).collect();
        DealTerms { method, amounts, play_for, accepts_difference }
    }
}

/// Lowers the best prizes until they all come to `total`. First prize gives way until it is level
/// with second, then those two do, and so on.
fn lowered_to(total: Money, mut prizes: Vec<Money>) -> Vec<Money> {
    if prizes.iter().copied().sum::<Money>() == total {
        return prizes;
    }
    let mut left = total;
    for (above, prize) in prizes.iter_mut().enumerate().rev() {
        *prize = if above == 0 { left } else { Money(prize.0.min(left.0 / (above as i64 + 1))) };
        left = left - *prize;
    }
    prizes
}

fn amounts_in_stack_order(
    agreed: &[(EntrantId, Money)],
    stacks: &[ChipCount],
) -> Result<Vec<Money>, Error> {
    let by_entrant: BTreeMap<_, _> = agreed.iter().copied().collect();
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
