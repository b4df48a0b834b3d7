//! Proposing and confirming a deal. The log records the proposal, and it can be confirmed only at
//! exactly the proposed figures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Desk, Record};
use crate::error::{require, validate};
use crate::{
    Action, ActionNumber, Chips, Deal, DealMethod, DealShare, DealTerms, EntrantId, Error,
    MAX_MISCOUNT_PERCENT, Money, Status, Time,
};

impl Desk {
    /// Works out a deal. ICM and a chip chop need a good count, and the other methods use one only
    /// for the positions.
    pub fn preview_deal(&self, terms: &DealTerms, now: Time) -> Result<Deal, Error> {
        let ledger = &self.ledger;
        ledger.require_dealable(now)?;
        let count = self.check_count(terms.accepts_difference);
        let is_counted = count.is_ok();
        if matches!(terms.method, DealMethod::Icm | DealMethod::ChipChop) {
            count?;
        }
        let deal = Deal::propose(terms, &ledger.stacks(), is_counted, ledger.prizes_left())?;
        ledger.check_deal(&deal).map(|()| deal)
    }

    /// The active players who have not been counted since the last bust or sale.
    pub fn uncounted(&self) -> impl Iterator<Item = EntrantId> {
        self.ledger.uncounted()
    }

    /// Checks that every active player has a current count, and that the counts add up.
    fn check_count(&self, accepts_difference: bool) -> Result<(), Error> {
        let in_play = self.ledger.chips.0;
        let total: i64 = self.ledger.stacks().iter().map(|stack| stack.chips.0).sum();
        let difference = Chips(total - in_play);
        let off = difference.0.abs();
        let is_small = off <= in_play * MAX_MISCOUNT_PERCENT / 100;
        let uncounted = self.uncounted().count();
        let can_accept = is_small && uncounted == 0;
        if can_accept && (off == 0 || accepts_difference) {
            return Ok(());
        }
        let than = if total > in_play { "more" } else { "fewer" };
        let sum = format!(
            "The stacks come to {total}, which is {off} {than} than the {in_play} chips in play."
        );
        let message = match uncounted {
            0 if is_small => format!("{sum} Count again, or accept the difference."),
            0 => format!("{sum} That is more than {MAX_MISCOUNT_PERCENT}%, so count again."),
            _ => {
                let who = if uncounted == 1 { "player has" } else { "players have" };
                let need = format!(
                    "ICM and a chip chop need a count, and {uncounted} {who} not been counted since the last bust or sale."
                );
                if off == 0 { need } else { format!("{need} {sum}") }
            }
        };
        Err(Error::Miscounted { message, difference, can_accept })
    }

    /// What deals have given each of their players, with their positions as they stand. Once the
    /// winner has won what was left to play for, it is part of their share.
    pub fn agreed_deal(&self, now: Time) -> Option<Deal> {
        let latest = self.ledger.deal.as_deref()?;
        let status = self.status(now);
        if status == Status::Cancelled {
            return None;
        }
        let payouts = self.ledger.payouts();
        let parties = self.ledger.entries.iter().filter(|(_, entry)| entry.agreed.is_some());
        let share = |(&entrant, _)| {
            let finish = self.ledger.finish(entrant, &payouts, status);
            Some(DealShare { entrant, position: finish.position?, amount: finish.prize })
        };
        let mut shares: Vec<DealShare> = parties.filter_map(share).collect();
        shares.sort_by_key(|share| (share.position, Reverse(share.amount)));
        let play_for = if status == Status::Complete { Money::ZERO } else { latest.play_for };
        Some(Deal { shares, play_for, ..*latest })
    }

    /// The latest proposal, while it can be confirmed.
    pub fn open_proposal(&self, now: Time) -> Option<&Record> {
        let number = self.log.latest_proposal?;
        self.confirmable_deal(number, None, now).ok().and_then(|_| self.log.get(number))
    }

    /// The deal that confirming `proposal` would make. The players agreed to particular amounts, so
    /// the proposal is refused if its terms would now give different ones.
    pub(super) fn confirmable_deal(
        &self,
        proposal: ActionNumber,
        positions: Option<Vec<EntrantId>>,
        now: Time,
    ) -> Result<Deal, Error> {
        let Some(Action::ProposeDeal { deal }) = self.log.get(proposal).map(|it| &it.action) else {
            return Err(Error::NotFound("proposal"));
        };
        require(
            self.log.latest_proposal == Some(proposal),
            "Another deal has been proposed since.",
        )?;
        let agreed: BTreeMap<_, _> = deal.shares.iter().map(|it| (it.entrant, it.amount)).collect();
        let holds = self.preview_deal(&deal.terms(), now).is_ok_and(|fresh| fresh == *deal);
        require(holds, "The players, stacks or prizes have changed since that deal was proposed.")?;

        let Some(positions) = positions else { return Ok(deal.clone()) };
        let ends_play = deal.play_for == Money::ZERO;
        validate(
            ends_play,
            "positions",
            "are decided by play when there is something to play for",
        )?;
        let mut named = positions.clone();
        named.sort_unstable();
        validate(
            named.iter().eq(agreed.keys()),
            "positions",
            "must name each player who is left once",
        )?;
        let share = |(position, entrant)| DealShare { entrant, position, amount: agreed[&entrant] };
        Ok(Deal { shares: (1..).zip(positions).map(share).collect(), ..*deal })
    }
}
