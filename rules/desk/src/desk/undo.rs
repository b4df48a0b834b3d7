//! Undo: the ledger is folded again without the action, and the seats are put right from here.

use rand::Rng;

use super::{Desk, Record};
use crate::error::require;
use crate::ledger::Ledger;
use crate::{Action, ActionNumber, Error, Knockout, Placement, Seat, Time};

impl Desk {
    pub(super) fn ledger_without(&self, number: ActionNumber) -> Result<Ledger, Error> {
        let target = self.log.get(number).ok_or(Error::NotFound("action"))?;
        require(target.action.is_undoable(), "That kind of action cannot be undone.")?;
        if let Some(undo) = target.undone_by {
            return Err(Error::blocked(undo, "That action has already been undone."));
        }
        let mut ledger = Ledger::new(self.ledger.config.clone());
        let standing = |record: &&Record| record.undone_by.is_none() && record.number != number;
        for record in self.log.iter().filter(standing) {
            ledger.step(record.number, &record.action, record.at).map_err(|_| {
                Error::blocked(record.number, "A later action depends on this one. Undo it first.")
            })?;
        }
        Ok(ledger)
    }

    pub(super) fn reversal(
        &self,
        number: ActionNumber,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Action, Error> {
        let anchor = self.ledger.anchor_at(now);
        let mut after = self.ledger_without(number)?;
        // The time for which it was over must not count against the clock, or a level's deadline.
        after.clock.set(anchor, now)?;
        let anchor = (self.ledger.is_over(now) != after.is_over(now)).then_some(anchor);
        let (seated, unseated) = match self.log.get(number).map(|record| &record.action) {
            Some(&(Action::BuyIn { entrant, .. } | Action::Reenter { entrant, .. })) => {
                (Vec::new(), vec![entrant])
            }
            Some(Action::Bust { knockouts }) => (self.reseat(number, knockouts, rng)?, Vec::new()),
            // Someone who has since left that seat stays where they are.
            Some(&Action::Move { entrant, from, to })
                if self.floor.seat_of(entrant) == Some(to) =>
            {
                (self.way_back(number, Placement { entrant, seat: from })?, Vec::new())
            }
            _ => (Vec::new(), Vec::new()),
        };
        Ok(Action::Undo { action: number, seated, unseated, anchor })
    }

    fn reseat(
        &self,
        bust: ActionNumber,
        knockouts: &[Knockout],
        rng: &mut impl Rng,
    ) -> Result<Vec<Placement>, Error> {
        let is_free = |out: &Knockout| self.took_away(bust, out.seat).is_none();
        // Those whose seats are free sit first, so that nobody is drawn into one of them.
        let mut returning: Vec<_> = knockouts.iter().map(|out| (is_free(out), out)).collect();
        returning.sort_by_key(|&(free, _)| !free);
        let mut floor = self.floor.clone();
        let place = |(free, out): (bool, &Knockout)| {
            let seat = if free { out.seat } else { floor.draw(0, rng)? };
            let placed = Placement { entrant: out.entrant, seat };
            floor.sit(placed).map(|()| placed)
        };
        returning.into_iter().map(place).collect()
    }

    /// If what took the old seat away can't be undone, the player stays where they are.
    fn way_back(&self, moved: ActionNumber, back: Placement) -> Result<Vec<Placement>, Error> {
        match self.took_away(moved, back.seat) {
            None => Ok(vec![back]),
            Some(blocker) if blocker.action.is_undoable() => {
                Err(Error::blocked(blocker.number, "The seat that they left is no longer free."))
            }
            Some(_) => Ok(Vec::new()),
        }
    }

    /// The action after `since` that filled this seat or closed its table, if that still holds.
    fn took_away(&self, since: ActionNumber, seat: Seat) -> Option<&Record> {
        let taken = self.floor.occupant(seat).is_some();
        let closed = !self.floor.tables.contains_key(&seat.table);
        let to_blame = |record: &&Record| match record.action {
            Action::BreakTable { table, .. } if closed => table == seat.table,
            Action::Redraw { .. } if closed => true,
            _ => taken && record.action.placements().iter().any(|placed| placed.seat == seat),
        };
        let mut later = self.log.iter().rev().take_while(|record| record.number > since);
        later.find(to_blame)
    }
}
