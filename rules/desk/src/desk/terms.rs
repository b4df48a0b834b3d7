//! Changing the terms, and correcting a price that has been paid.

use itertools::Itertools;
use rand::Rng;

use super::{Balance, Desk, Receipt};
use crate::error::require;
use crate::ledger::Entry;
use crate::{Action, Config, Error, MAX_PLAYERS, Offer, Purchase, Time};

/// How many receipts a refusal names by their numbers.
const RECEIPTS_NAMED: usize = 10;

impl Desk {
    pub(super) fn decide_terms(
        &self,
        terms: Box<Config>,
        currency: Option<String>,
        may_correct_sales: bool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Action, Error> {
        terms.validate()?;
        self.check_against_play(&terms, now)?;
        let old = self.config();
        let is_repriced = |purchase| {
            currency.is_some()
                || old.price(purchase) != terms.price(purchase)
                || (purchase == Purchase::BuyIn && old.progressive != terms.progressive)
        };
        let sales = self.receipts().filter(|it| !it.void && is_repriced(it.purchase)).collect_vec();
        let (withdrawn, sales): (Vec<_>, Vec<_>) =
            sales.into_iter().partition(|it| terms.offer(it.purchase).is_none());
        if !withdrawn.is_empty() {
            return Err(sold(&withdrawn, "To withdraw the offer, undo those sales.", None));
        }

        let seated = self.floor.fit_to(terms.seats_per_table, rng)?;
        let action =
            Action::SetTerms { terms, currency, corrects_sales: !sales.is_empty(), seated };
        let after = self.after(&action, now).map_err(|error| match error {
            Error::Blocked { by, .. } => {
                let advice = match self.log.get(by).map(|it| &it.action) {
                    Some(Action::Deal { .. }) => "To correct it, first undo the deal.",
                    Some(Action::Bust { .. }) => "To correct it, first give every bust a hitman.",
                    _ => "At the new price, the tournament can't hold those sales.",
                };
                sold(&sales, advice, None)
            }
            other => other,
        })?;
        require(
            after.ledger.ended_at(now) == self.ledger.ended_at(now),
            match self.ledger.is_over(now) {
                true => "That would change how the tournament ended. Undo the last bust first.",
                false => "That would end the tournament. Close registration first.",
            },
        )?;
        if sales.is_empty() || may_correct_sales {
            return Ok(action);
        }
        let changed = self.rows(now).zip(after.rows(now)).filter(|(old, new)| old.owed != new.owed);
        let balances = changed.map(|(_, new)| Balance { entrant: new.entrant, amount: new.owed });
        Err(sold(&sales, "Correct those sales, or undo them.", Some(balances.collect())))
    }

    /// Checks that what has already happened is possible under `terms`.
    fn check_against_play(&self, terms: &Config, now: Time) -> Result<(), Error> {
        let (ledger, old) = (&self.ledger, self.config());
        let same_prizes = terms.guarantee == old.guarantee
            && terms.payout_shares == old.payout_shares
            && terms.payout_unit == old.payout_unit;
        require(same_prizes || ledger.deal.is_none(), "A deal has settled the prizes.")?;
        if terms.structure.levels() != self.levels() || terms.seats_per_table != old.seats_per_table
        {
            ledger.require_not_over(now)?;
        }
        let players = ledger.entries.len();
        require(
            players <= terms.max_players.unwrap_or(MAX_PLAYERS) as usize,
            &format!("The tournament already has {players} players."),
        )?;
        let check_limit = |offer: Option<Offer>, what: &str, taken: fn(&Entry) -> u32| {
            let most = ledger.entries.values().map(|entry| taken(entry)).max().unwrap_or(0);
            let allowed = offer.and_then(|it| it.limit).is_none_or(|limit| most <= limit);
            require(allowed, &format!("A player has already had {most} {what}."))
        };
        check_limit(terms.rebuy, "rebuys", |entry| entry.rebuys)?;
        check_limit(terms.add_on, "add-ons", |entry| entry.add_ons)?;
        check_limit(terms.reentry, "re-entries", |entry| entry.reentries)
    }
}

/// The refusal that names the sales whose price would change.
fn sold(sales: &[Receipt], advice: &str, balances: Option<Vec<Balance>>) -> Error {
    let numbers = sales.iter().take(RECEIPTS_NAMED).map(|it| it.number).join(", ");
    let receipts = match sales.len() {
        1 => format!("receipt {numbers}"),
        ..=RECEIPTS_NAMED => format!("receipts {numbers}"),
        count => format!("receipts {numbers} and {} more", count - RECEIPTS_NAMED),
    };
    Error::Sold {
        message: format!("That price has been paid, on {receipts}. {advice}"),
        sales: sales.iter().map(|it| it.action).collect(),
        balances,
    }
}
