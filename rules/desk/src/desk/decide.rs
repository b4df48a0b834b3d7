//! Turning a command into an action.
//!
//! This module has the checks that matter only at the moment when staff ask. Checks that must still
//! hold after an undo belong in the ledger.

use itertools::Itertools;
use rand::Rng;

use super::Desk;
use crate::error::{require, validate, validate_money, validate_range};
use crate::{
    Action, Bust, ChipCount, Chips, Command, EntrantId, Error, Knockout, MAX_AMOUNT, MAX_SEATS,
    MAX_TOTAL, Money, Seat, Status, Target, Time, payout,
};

impl Desk {
    /// Checks `command` and returns the action that it leads to, without changing the desk. The
    /// caller stores the action and passes it to [`apply`](Self::apply) with the same `now`.
    pub fn decide(&self, command: Command, now: Time, rng: &mut impl Rng) -> Result<Action, Error> {
        if self.status(now) == Status::Cancelled {
            require(self.is_about_a_payment(&command), "The tournament was cancelled.")?;
        }
        let allowed_after_the_end = matches!(
            command,
            Command::Undo { .. }
                | Command::AmendBust { .. }
                | Command::MarkPaid { .. }
                | Command::MarkUnpaid { .. }
                | Command::SetTerms { .. }
                | Command::SetPayouts { .. }
                | Command::CloseRegistration
        );
        if !allowed_after_the_end {
            self.ledger.require_not_over(now)?;
        }
        let action = self.resolve(command, now, rng)?;
        // Try the action, to find out whether it is refused. A correction needs no trial, because
        // deciding it has made sure of it.
        if !action.changes_the_past() {
            self.after(&action, now)?;
        }
        Ok(action)
    }

    fn resolve(&self, command: Command, now: Time, rng: &mut impl Rng) -> Result<Action, Error> {
        let Self { ledger, floor, .. } = self;
        Ok(match command {
            Command::Register { entrant } => Action::Register { entrant: self.assign_id(entrant) },
            Command::Unregister { entrant } => Action::Unregister { entrant },
            Command::BuyIn { entrant, seat } => {
                let seat = seat.map_or_else(|| self.suggest_seat(rng), Ok)?;
                Action::BuyIn { entrant: self.assign_id(entrant), seat }
            }
            Command::Rebuy { entrant } => Action::Rebuy { entrant },
            Command::AddOn { entrant } => Action::AddOn { entrant },
            Command::Reenter { entrant, seat } => {
                let seat = seat.map_or_else(|| self.suggest_seat(rng), Ok)?;
                Action::Reenter { entrant, seat }
            }
            Command::Start => {
                require(self.started_at().is_none(), "The tournament has already started.")?;
                require(ledger.active > 1, "Two players must buy in before the start.")?;
                Action::Start
            }
            Command::CloseRegistration => {
                require(ledger.closed_by_staff.is_none(), "Registration is already closed.")?;
                Action::CloseRegistration
            }
            Command::Bust { busts } => {
                let fits = (1..usize::from(MAX_SEATS)).contains(&busts.len());
                validate(fits, "busts", "must hold from 1 to 9 players")?;
                let knockouts = busts.into_iter().map(|bust| self.knockout(bust));
                Action::Bust { knockouts: knockouts.collect::<Result<_, _>>()? }
            }
            Command::AmendBust { bust, victim, hitmen, position } => {
                self.decide_amendment(bust, victim, hitmen, position, now)?
            }
            Command::CountChips { counts } => Action::CountChips { counts: self.counts(counts)? },
            Command::Move { entrant, to } => {
                let from = self.require_seat(entrant)?;
                floor.check_free(to)?;
                Action::Move { entrant, from, to }
            }
            Command::AcceptMove { entrant, to } => {
                let advised =
                    floor.advice().balance.filter(|it| (it.entrant, it.to) == (entrant, to));
                let advised =
                    advised.ok_or_else(|| Error::conflict("That advice no longer holds."))?;
                Action::Move { entrant, from: advised.from, to }
            }
            Command::BreakTable { table } => {
                Action::BreakTable { table, seated: floor.break_table(table, rng)? }
            }
            Command::Redraw => Action::Redraw { seated: floor.redraw(rng)? },
            Command::SetButton { seat } => Action::SetButton { seat },
            Command::Clock { change } => {
                ledger.require_running(now)?;
                Action::Clock { change, anchor: ledger.clock.anchor_after(change, now)? }
            }
            Command::SetLevels { structure } => {
                structure.validate()?;
                let levels = structure.levels();
                Action::SetLevels { anchor: ledger.clock.anchor_for_levels(&levels, now), levels }
            }
            Command::SetPayouts { shares, unit } => {
                require(ledger.deal.is_none(), "A deal has settled the prizes.")?;
                let shares = shares.unwrap_or_else(|| ledger.config.payout_shares.clone());
                let unit = unit.unwrap_or(ledger.config.payout_unit);
                payout::check(shares.as_deref(), unit)?;
                Action::SetPayouts { shares, unit }
            }
            Command::SetTerms { terms, currency, corrects_sales } => {
                self.decide_terms(terms, currency, corrects_sales, now, rng)?
            }
            Command::ProposeDeal { terms } => {
                Action::ProposeDeal { deal: self.preview_deal(&terms, now)? }
            }
            Command::ConfirmDeal { proposal, positions } => {
                Action::Deal { deal: self.confirmable_deal(proposal, positions, now)? }
            }
            Command::MarkPaid { entrant, amount, if_owed } => {
                let owed = ledger.owed(entrant, now);
                let is_as_shown = if_owed.is_none_or(|shown| shown == owed);
                require(is_as_shown, "What that player is owed has changed.")?;
                require(
                    amount.is_some() || owed > Money::ZERO,
                    "That player is not owed a payment.",
                )?;
                let amount = amount.unwrap_or(owed);
                validate(amount != Money::ZERO, "amount", "must not be 0")?;
                validate_money(amount, -2 * MAX_TOTAL, 2 * MAX_TOTAL, "amount")?;
                Action::MarkPaid { entrant, amount }
            }
            Command::MarkUnpaid { sale } => {
                self.log.get(sale).ok_or(Error::NotFound("action"))?;
                let receipt = self.receipt(sale);
                let receipt =
                    receipt.ok_or_else(|| Error::invalid("actionId", "must be a sale"))?;
                require(!receipt.void, "That sale was undone.")?;
                require(!receipt.unpaid, "That sale is already marked as not paid.")?;
                Action::MarkUnpaid { sale }
            }
            Command::Cancel => Action::Cancel,
            Command::Undo { action } => self.decide_undo(action, now, rng)?,
        })
    }

    /// Whether the command makes or undoes a payment. These are still allowed after a cancellation,
    /// because refunds have to be paid.
    fn is_about_a_payment(&self, command: &Command) -> bool {
        match *command {
            Command::MarkPaid { .. } | Command::MarkUnpaid { .. } => true,
            Command::Undo { action } => {
                self.log.get(action).is_some_and(|it| it.action.is_about_a_payment())
            }
            _ => false,
        }
    }

    fn assign_id(&self, entrant: EntrantId) -> EntrantId {
        if entrant == EntrantId::NEW { self.next_entrant() } else { entrant }
    }

    fn require_seat(&self, entrant: EntrantId) -> Result<Seat, Error> {
        let seat = self.floor.seat_of(entrant);
        seat.ok_or_else(|| Error::conflict("That player is not playing."))
    }

    fn knockout(&self, Bust { target, hitmen, stack }: Bust) -> Result<Knockout, Error> {
        let entrant = match target {
            Target::Entrant(entrant) => entrant,
            Target::Seat(seat) => {
                self.floor.check_exists(seat)?;
                self.floor.occupant(seat).ok_or_else(|| Error::conflict("That seat is empty."))?
            }
        };
        let seat = self.require_seat(entrant)?;
        validate(
            hitmen.len() < usize::from(MAX_SEATS),
            "hitmanIds",
            "must hold at most 9 players",
        )?;
        stack.map_or(Ok(()), |stack| validate_range(stack.0, 1, MAX_AMOUNT, "startingStack"))?;
        Ok(Knockout { entrant, seat, stack, hitmen })
    }

    fn counts(&self, counts: Vec<(EntrantId, Chips)>) -> Result<Vec<ChipCount>, Error> {
        for (index, &(entrant, chips)) in counts.iter().enumerate() {
            validate_range(chips.0, 1, MAX_AMOUNT, &format!("counts[{index}].chips"))?;
            self.require_seat(entrant)?;
        }
        let distinct = counts.iter().map(|&(entrant, _)| entrant).all_unique();
        validate(distinct && !counts.is_empty(), "counts", "must name some players, once each")?;
        Ok(counts.into_iter().map(|(entrant, chips)| ChipCount { entrant, chips }).collect())
    }
}
