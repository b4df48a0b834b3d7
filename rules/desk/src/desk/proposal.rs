//! Proposing and confirming a deal. The log records the proposal, and it can be confirmed only at
//! exactly the proposed figures.

use std::collections::BTreeMap;

use super::{Desk, Record};
use crate::error::{require, validate};
use crate::{Action, ActionNumber, Deal, DealMethod, DealShare, DealTerms, EntrantId, Error, Time};

impl Desk {
    /// Works out a deal from the last counted stacks. The largest stack gets the best position.
    pub fn preview_deal(&self, terms: &DealTerms, now: Time) -> Result<Deal, Error> {
        self.ledger.require_dealable(now)?;
        let deal = Deal::propose(terms, &self.ledger.stacks(), &self.ledger.prizes_left())?;
        self.ledger.check_deal(&deal).map(|()| deal)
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
        let terms = match deal.method {
            DealMethod::Icm => DealTerms::Icm,
            DealMethod::ChipChop => DealTerms::ChipChop,
            DealMethod::Even => DealTerms::Even,
            DealMethod::Custom => DealTerms::Custom(agreed.clone().into_iter().collect()),
        };
        let holds = self.preview_deal(&terms, now).is_ok_and(|fresh| fresh == *deal);
        require(holds, "The players, stacks or prizes have changed since that deal was proposed.")?;

        let Some(positions) = positions else { return Ok(deal.clone()) };
        let mut named = positions.clone();
        named.sort_unstable();
        validate(
            named.iter().eq(agreed.keys()),
            "positions",
            "must name each player who is left once",
        )?;
        let share = |(position, entrant)| DealShare { entrant, position, amount: agreed[&entrant] };
        Ok(Deal { method: deal.method, shares: (1..).zip(positions).map(share).collect() })
    }
}
