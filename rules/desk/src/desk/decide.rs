//! Turning a command into an action.
//!
//! This module has the checks that matter only at the moment when staff ask. Checks that must still
//! hold after an undo belong in the ledger.

use itertools::Itertools;
use rand::Rng;

use super::Desk;
use crate::error::{require, validate, validate_range};
use crate::ledger::Ending;
use crate::{
    Action, Bust, ChipCount, Chips, Command, EntrantId, Error, Knockout, MAX_AMOUNT, MAX_SEATS,
    Seat, Status, Target, Time,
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
                | Command::MarkPaid { .. }
                | Command::SetPayouts { .. }
                | Command::CloseRegistration
        );
        if !allowed_after_the_end {
            self.ledger.require_not_over(now)?;
        }
        let action = self.resolve(command, now, rng)?;
        // Try the action on copies, to find out whether it is refused. An undo needs no trial,
        // because deciding it has already replayed the whole log.
        if !matches!(action, Action::Undo { .. }) {
            self.ledger.clone().apply(self.log.next_number(), &action, now)?;
            self.floor.clone().apply(&action)?;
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
                require(ledger.started_at.is_none(), "The tournament has already started.")?;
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
                require(ledger.ending != Some(Ending::Deal), "A deal has settled the prizes.")?;
                Action::SetPayouts {
                    shares: shares.unwrap_or_else(|| self.payout_shares().map(<[u32]>::to_vec)),
                    unit: unit.unwrap_or(ledger.payout_unit),
                }
            }
            Command::ProposeDeal { terms } => {
                Action::ProposeDeal { deal: self.preview_deal(&terms, now)? }
            }
            Command::ConfirmDeal { proposal, positions } => {
                Action::Deal { deal: self.confirmable_deal(proposal, positions, now)? }
            }
            Command::MarkPaid { entrant, amount: shown } => {
                let amount = ledger.owed(entrant, now);
                require(
                    shown.is_none_or(|it| it == amount),
                    "What that player is owed has changed.",
                )?;
                Action::MarkPaid { entrant, amount }
            }
            Command::Cancel => Action::Cancel,
            Command::Undo { action } => self.decide_undo(action, now, rng)?,
        })
    }

    /// Whether the command makes or undoes a payment. These are still allowed after a cancellation,
    /// because refunds have to be paid.
    fn is_about_a_payment(&self, command: &Command) -> bool {
        match *command {
            Command::MarkPaid { .. } => true,
            Command::Undo { action } => {
                self.log.get(action).is_some_and(|it| matches!(it.action, Action::MarkPaid { .. }))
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
