//! How a text says that its hand ended, which settles the hand and is checked against its result.

use super::{Reading, Warning, fixed_point};
use crate::hand::in_proportion;
use crate::{Action, Amount, Card, Hand, Next, Play, Result, Settlement};

/// The most of the pot, in percent, that is taken for a rake which the text doesn't state.
const MAX_UNSTATED_RAKE: Amount = 15;

/// Every amount is fixed-point, and comes after the number of the line that states it.
#[derive(Clone, Debug, Default)]
pub(super) struct Outcome {
    /// The seats that are said to win, perhaps with how much. A seat can be here more than once.
    pub wins: Vec<(usize, usize, Option<Amount>)>,
    pub losers: Vec<(usize, usize)>,
    pub rake: Option<(usize, Amount)>,
    /// What a seat was paid by the site, on top of any of its `wins`. It is negative for a charge.
    pub cash_outs: Vec<(usize, usize, Amount)>,
    /// The last cards of each board after the first.
    pub reruns: Vec<(usize, Vec<Option<Card>>)>,
    /// Whether `wins` has all that the pot paid, so that the rest of the pot must be the rake.
    pub is_exact: bool,
}

impl Outcome {
    /// Settles the hand, and returns the statements that don't match its result. If unknown cards
    /// leave a showdown undecided, the players who are not said to win muck.
    pub fn apply(&self, reading: &mut Reading) -> Result<Vec<Warning>> {
        let amounts = self.cash_outs.iter().map(|it| it.2).chain(self.rake.map(|it| it.1));
        if let Some(decimals) = amounts.map(fixed_point::decimal_places).max() {
            reading.hand = reading.hand.with_decimals(decimals).map_err(|it| it.at(self.line()))?;
        }
        self.settle(&mut reading.hand)?;
        self.muck_losers(reading)?;
        let is_matched = self.match_payments(reading);
        Ok(self.mismatches(&reading.hand, is_matched))
    }

    fn line(&self) -> usize {
        let wins = self.wins.iter().map(|it| it.0);
        let others = self.cash_outs.iter().map(|it| it.0).chain(self.rake.map(|it| it.0));
        wins.chain(others).min().unwrap_or(1)
    }

    /// All that a seat is said to collect, or `None` if an amount is missing.
    fn won(&self, seat: usize) -> Option<Amount> {
        let mut own = self.wins.iter().filter(|it| it.1 == seat);
        own.try_fold(0, |sum: Amount, it| Some(sum.saturating_add(it.2?)))
    }

    fn is_winner(&self, seat: usize) -> bool {
        self.wins.iter().any(|it| it.1 == seat)
    }

    fn settle(&self, hand: &mut Hand) -> Result<()> {
        let unit = fixed_point::unit_size(hand.table().unit.decimals);
        let mut settlement = hand.settlement().clone();
        for &(line, ref cards) in &self.reruns {
            settlement.reruns.push(hand.rerun_ending(cards).map_err(|it| it.at(line))?);
            hand.settle(settlement.clone()).map_err(|it| it.at(line))?;
        }
        if let Some((line, rake)) = self.rake {
            settlement.rake = rake / unit;
            hand.settle(settlement.clone()).map_err(|it| it.at(line))?;
        }
        for &(line, seat, _) in &self.cash_outs {
            let paid = self.cash_outs.iter().filter(|it| it.1 == seat).map(|it| it.2);
            let total = paid.fold(self.won(seat).unwrap_or_default(), Amount::saturating_add);
            settlement.cash_outs.retain(|it| it.0 != seat);
            settlement.cash_outs.push((seat, total / unit));
            hand.settle(settlement.clone()).map_err(|it| it.at(line))?;
        }
        Ok(())
    }

    fn muck_losers(&self, reading: &mut Reading) -> Result<()> {
        let hand = &reading.hand;
        let winner = self.wins.first().filter(|it| !hand.betting.seats[it.1].folded);
        let others = hand.may_show().into_iter().filter(|&seat| !self.is_winner(seat));
        let unnamed = others.filter_map(|seat| Some((winner?.0, seat, "is not said to win")));
        let named = self.losers.iter().map(|&(line, seat)| (line, seat, "is said to lose"));
        for (line, seat, why) in named.chain(unnamed).collect::<Vec<_>>() {
            if reading.hand.next() == Next::Showdown && reading.hand.may_show().contains(&seat) {
                let muck = Action::Play { seat, play: Play::Muck };
                reading.hand.apply(muck).map_err(|it| it.at(line))?;
                let position = reading.hand.table().seats[seat].position;
                if !self.is_exact {
                    reading.warn(line, format!("{position} {why}, and so is taken to muck."));
                }
            }
        }
        Ok(())
    }

    /// Makes the hand pay exactly what is stated, if that differs from each winner's share by no
    /// more than the rake and odd chips. Returns whether it does.
    fn match_payments(&self, reading: &mut Reading) -> bool {
        let Some(settlement) = self.stated_settlement(&reading.hand) else { return false };
        if self.rake.is_none() && settlement.rake != reading.hand.settlement().rake {
            let rake = reading.hand.table().unit.plain(settlement.rake);
            reading.warn(self.line(), format!("The {rake} that nobody won is taken as the rake."));
        }
        reading.hand.settle(settlement).is_ok()
    }

    fn stated_settlement(&self, hand: &Hand) -> Option<Settlement> {
        let unit = fixed_point::unit_size(hand.table().unit.decimals);
        let (shares, pot) = (hand.shares()?, hand.total_pot());
        let mut settlement = hand.settlement().clone();
        let whole = |seat| self.won(seat).filter(|it| it % unit == 0).map(|it| it / unit);
        let mut paid = (0..shares.len()).map(whole).collect::<Option<Vec<_>>>()?;
        let total = |paid: &[Amount]| paid.iter().copied().fold(0, Amount::saturating_add);
        // Some programs count an uncalled bet as won.
        if let Some((seat, uncalled)) = hand.last_uncalled_bet()
            && self.is_exact
            && total(&paid).saturating_add(settlement.rake) > pot
        {
            paid[seat] -= uncalled;
        }
        // A site doesn't say what it would have paid to a player who cashed out.
        let unstated = |seat: usize| match settlement.cash_out(seat) {
            Some(_) => shares[seat] - paid[seat].clamp(0, shares[seat]),
            None => 0,
        };
        let unstated: Vec<_> = (0..shares.len()).map(unstated).collect();
        let missing = pot - total(&paid);
        if self.is_exact
            && self.rake.is_none()
            && self.cash_outs.is_empty()
            && missing * 100 <= pot * MAX_UNSTATED_RAKE
        {
            settlement.rake = missing.max(0);
        }
        let forgone = missing - settlement.rake;
        if !(0..=total(&unstated)).contains(&forgone) {
            return None;
        }
        let paid = paid.iter().zip(in_proportion(forgone, &unstated)).map(|it| it.0 + it.1);
        let deductions: Vec<_> = shares.iter().zip(paid).map(|(share, it)| share - it).collect();
        let odd_chips =
            hand.awards()?.iter().map(|it| it.shares.len() as Amount).sum::<Amount>() - 1;
        let is_near = |(&less, &share): (&Amount, &Amount)| {
            less == 0 || (share > 0 && (-odd_chips..=settlement.rake + odd_chips).contains(&less))
        };
        let is_usual = deductions == in_proportion(settlement.rake, &shares);
        let is_possible = deductions.iter().zip(&shares).all(is_near);
        settlement.deductions = if is_usual { Vec::new() } else { deductions };
        is_possible.then_some(settlement)
    }

    fn mismatches(&self, hand: &Hand, is_matched: bool) -> Vec<Warning> {
        let mut found = Vec::new();
        let position = |seat: usize| hand.table().seats[seat].position;
        for &(line, seat) in &self.losers {
            if !hand.betting.seats[seat].folded && hand.net(seat).is_none_or(|net| net >= 0) {
                let message = format!("The hand doesn't show that {} loses.", position(seat));
                found.push(Warning { line, message });
            }
        }
        let collected = hand.collected();
        for seat in (0..hand.table().seats.len()).filter(|_| !is_matched) {
            let Some(&(line, ..)) = self.wins.iter().find(|it| it.1 == seat) else { continue };
            let who = position(seat);
            let message = match (collected.as_ref().map(|it| it[seat]), self.won(seat)) {
                (None, _) => Some(format!("The hand doesn't show that {who} wins.")),
                (Some(0), None) => Some(format!("{who} wins nothing.")),
                (Some(won), Some(stated)) => difference(hand, &format!("{who} wins"), won, stated),
                (Some(_), None) => None,
            };
            found.extend(message.map(|message| Warning { line, message }));
        }
        if self.is_exact && !is_matched && found.is_empty() && !self.wins.is_empty() {
            let message = "What was collected doesn't add up to the pot.".to_owned();
            found.push(Warning { line: self.line(), message });
        }
        found
    }
}

/// Says how an amount of the hand differs from a stated one, which is fixed-point, if it does.
pub(super) fn difference(
    hand: &Hand,
    what: &str,
    actual: Amount,
    stated: Amount,
) -> Option<String> {
    let unit = hand.table().unit;
    (actual.checked_mul(fixed_point::unit_size(unit.decimals)) != Some(stated)).then(|| {
        format!("{what} {}, and not {} as stated.", unit.plain(actual), fixed_point::show(stated))
    })
}

impl Hand {
    /// The seat and amount of the last bet that was returned uncalled.
    pub(super) fn last_uncalled_bet(&self) -> Option<(usize, Amount)> {
        self.turns().iter().rev().find_map(|turn| turn.returned).or(self.uncalled_forced_bet)
    }
}
