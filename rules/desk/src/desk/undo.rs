//! Undoing an action. The ledger is rebuilt from the log without that action. The floor is not
//! rebuilt: the undo seats or unseats players, starting from where everyone sits now.

use rand::Rng;

use super::{Desk, Record};
use crate::error::require;
use crate::ledger::Ledger;
use crate::{Action, ActionNumber, Error, Knockout, Placement, Seat, Time};

impl Desk {
    /// Rebuilds the ledger as if action `number` had never happened. Fails if a later action
    /// depends on it.
    pub(super) fn ledger_without(&self, number: ActionNumber) -> Result<Ledger, Error> {
        let target = self.log.get(number).ok_or(Error::NotFound("action"))?;
        require(target.action.is_undoable(), "That kind of action cannot be undone.")?;
        if let Some(undo) = target.undone_by {
            return Err(Error::blocked(undo, "That action has already been undone."));
        }
        let mut ledger = Ledger::new(self.ledger.config.clone());
        let is_in_force = |record: &&Record| record.undone_by.is_none() && record.number != number;
        for record in self.log.iter().filter(is_in_force) {
            ledger.apply(record.number, &record.action, record.at).map_err(|_| {
                Error::blocked(record.number, "A later action depends on this one. Undo it first.")
            })?;
        }
        Ok(ledger)
    }

    pub(super) fn decide_undo(
        &self,
        number: ActionNumber,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Action, Error> {
        let anchor = self.ledger.anchor_at(now);
        let mut after = self.ledger_without(number)?;
        // The time during which the tournament was over must not count against the clock or against
        // a deadline that is given as a level.
        after.clock.set(anchor, now)?;
        let anchor = (self.ledger.is_over(now) != after.is_over(now)).then_some(anchor);
        let (seated, unseated) = match self.log.get(number).map(|record| &record.action) {
            Some(&(Action::BuyIn { entrant, .. } | Action::Reenter { entrant, .. })) => {
                (Vec::new(), vec![entrant])
            }
            Some(Action::Bust { knockouts }) => (self.reseat(number, knockouts, rng)?, Vec::new()),
            // A player who has since left the seat that they were moved to stays where they are.
            Some(&Action::Move { entrant, from, to })
                if self.floor.seat_of(entrant) == Some(to) =>
            {
                (self.move_back(number, Placement { entrant, seat: from })?, Vec::new())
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
        let is_free = |out: &Knockout| self.seat_blocker(bust, out.seat).is_none();
        // Players whose old seats are free sit first, so that nobody else is drawn into those
        // seats.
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

    /// Returns a moved player to their old seat. If a later action took the seat, that action must
    /// be undone first. If it is of a kind that cannot be undone, the player stays where they are.
    fn move_back(&self, moved: ActionNumber, back: Placement) -> Result<Vec<Placement>, Error> {
        match self.seat_blocker(moved, back.seat) {
            None => Ok(vec![back]),
            Some(blocker) if blocker.action.is_undoable() => {
                Err(Error::blocked(blocker.number, "The seat that they left is no longer free."))
            }
            Some(_) => Ok(Vec::new()),
        }
    }

    /// If `seat` is now taken or its table is closed, finds the latest action after `since` that
    /// filled the seat or closed the table.
    fn seat_blocker(&self, since: ActionNumber, seat: Seat) -> Option<&Record> {
        let taken = self.floor.occupant(seat).is_some();
        let closed = !self.floor.tables.contains_key(&seat.table);
        let is_blocker = |record: &&Record| match record.action {
            Action::BreakTable { table, .. } if closed => table == seat.table,
            Action::Redraw { .. } if closed => true,
            _ => taken && record.action.placements().iter().any(|placed| placed.seat == seat),
        };
        let mut later = self.log.iter().rev().take_while(|record| record.number > since);
        later.find(is_blocker)
    }
}
