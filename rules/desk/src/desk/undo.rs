//! Undoing an action. The ledger is rebuilt from the log without that action. The floor is not
//! rebuilt: the undo seats or unseats players, starting from where everyone sits now.

use rand::Rng;

use super::{Desk, Record};
use crate::error::require;
use crate::{Action, ActionNumber, Error, Knockout, MAX_BLOCKERS, Placement, Seat, Status, Time};

impl Desk {
    /// Whether staff may ask to undo an action. A later action may still be in the way.
    pub fn is_undoable(&self, record: &Record, now: Time) -> bool {
        let is_moot = record.action.target().and_then(|it| self.log.get(it)?.undone_by).is_some();
        let is_too_late = match &record.action {
            action if self.status(now) == Status::Cancelled => !action.is_about_a_payment(),
            Action::Start => self.ledger.hands > 0 || self.ledger.deal.is_some(),
            _ => false,
        };
        record.action.is_undoable() && record.undone_by.is_none() && !is_moot && !is_too_late
    }

    pub(super) fn decide_undo(
        &self,
        number: ActionNumber,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Action, Error> {
        self.try_undo(number, now, rng).map_err(|error| match error {
            Error::Blocked { message, by, .. } => {
                let undo_first = self.blockers(number, now, rng).unwrap_or_default();
                Error::Blocked { message, by, undo_first }
            }
            other => other,
        })
    }

    /// The actions that must be undone before `target` can be, in that order. They are found by
    /// undoing them on a copy. Returns `None` if there are too many, or one can't be undone.
    fn blockers(
        &self,
        target: ActionNumber,
        now: Time,
        rng: &mut impl Rng,
    ) -> Option<Vec<ActionNumber>> {
        let mut desk = self.clone();
        let mut waiting = vec![target];
        let mut undone = Vec::new();
        while undone.len() + waiting.len() <= MAX_BLOCKERS + 1 {
            match desk.try_undo(*waiting.last()?, now, rng) {
                Ok(_) if waiting.len() == 1 => return Some(undone),
                Ok(undo) => {
                    desk.apply(&undo, now).ok()?;
                    undone.extend(waiting.pop());
                }
                Err(Error::Blocked { by, .. }) if !waiting.contains(&by) => waiting.push(by),
                Err(_) => return None,
            }
        }
        None
    }

    fn try_undo(
        &self,
        number: ActionNumber,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Action, Error> {
        let target = self.log.get(number).ok_or(Error::NotFound("action"))?;
        require(target.action.is_undoable(), "That kind of action cannot be undone.")?;
        if let Some(undo) = target.undone_by {
            return Err(Error::blocked(undo, "That action has already been undone."));
        }
        // A bust is moved to a place among the others as they stood, so moves are undone last first.
        let moves_a_bust = |it: &Record| {
            matches!(it.action, Action::AmendBust { moved: Some(_), .. })
                && self.is_undoable(it, now)
        };
        if moves_a_bust(target)
            && let Some(last) = self.log.iter().rev().find(|it| moves_a_bust(it))
            && last.number != number
        {
            return Err(Error::blocked(
                last.number,
                "A later correction of a place depends on this one.",
            ));
        }
        let mut after = self.log.replay(Some(number)).map_err(|error| match error {
            Error::Blocked { by, .. } => {
                // If the action in the way has been amended, it may be the amendment that needs this one.
                let amendments = self.log.amendments(by).filter(|it| it.number != number);
                let amendment = amendments.filter(|it| !it.action.is_about_a_payment()).last();
                let by = amendment.map_or(by, |it| it.number);
                Error::blocked(by, "A later action depends on this one. Undo it first.")
            }
            other => other,
        })?;
        let anchor = self.ledger.anchor_at(now);
        // The time during which the tournament was over must not count against the clock or against
        // a deadline that is given as a level.
        after.clock.set(anchor, now)?;
        let anchor = (self.ledger.is_over(now) != after.is_over(now)).then_some(anchor);
        let (seated, unseated) = match &target.action {
            &(Action::BuyIn { entrant, .. } | Action::Reenter { entrant, .. }) => {
                (Vec::new(), vec![entrant])
            }
            Action::Bust { knockouts } => (self.reseat(number, knockouts, rng)?, Vec::new()),
            // A player who has since left the seat that they were moved to stays where they are.
            &Action::Move { entrant, from, to } if self.floor.seat_of(entrant) == Some(to) => {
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

    /// If `seat` is now taken or gone, finds the latest action after `since` that filled the seat,
    /// closed its table or made the tables smaller.
    fn seat_blocker(&self, since: ActionNumber, seat: Seat) -> Option<&Record> {
        let taken = self.floor.occupant(seat).is_some();
        let closed = !self.floor.tables.contains_key(&seat.table);
        let gone = self.floor.check_exists(seat).is_err();
        let is_blocker = |record: &&Record| match record.action {
            Action::BreakTable { table, .. } if closed => table == seat.table,
            Action::Redraw { .. } if closed => true,
            Action::SetTerms { ref terms, .. } if gone => terms.seats_per_table < seat.seat,
            _ => taken && record.action.placements().iter().any(|placed| placed.seat == seat),
        };
        let mut later = self.log.iter().rev().take_while(|record| record.number > since);
        later.find(is_blocker)
    }
}
