//! Read-only queries about the whole tournament. A method takes `now` if a deadline can change its
//! answer.

use std::sync::Arc;

use rand::Rng;

use super::{Desk, Record};
use crate::{
    ActionNumber, Advice, Chips, ClockReading, CollectedBounty, Config, Deadline, EntrantId, Error,
    Level, Money, Pool, Purchase, Seat, Status, Table, Time,
};

impl Desk {
    /// The terms as they are now.
    pub fn config(&self) -> &Config {
        &self.ledger.config
    }

    pub fn status(&self, now: Time) -> Status {
        self.ledger.status(now)
    }

    pub fn started_at(&self) -> Option<Time> {
        self.ledger.clock.started_at
    }

    /// When the tournament ended: at the last bust, the close of re-entry, the deal or the
    /// cancellation.
    pub fn ended_at(&self, now: Time) -> Option<Time> {
        self.ledger.ended_at(now)
    }

    /// Whether `purchase` can be bought now. A buy-in is on sale while registration is open.
    pub fn is_on_sale(&self, purchase: Purchase, now: Time) -> bool {
        self.ledger.on_sale(purchase, now).is_ok()
    }

    /// Whether staff or the deadline have closed registration, whether or not play is over.
    pub fn registration_has_closed(&self, now: Time) -> bool {
        !self.ledger.registration_is_open(now)
    }

    /// When the level, registration or the status may next change with nobody acting.
    pub fn next_change_at(&self, now: Time) -> Option<Time> {
        let deadlines = [self.config().late_registration, self.ledger.reentry_deadline()];
        let times = deadlines.into_iter().filter_map(|deadline| match deadline? {
            Deadline::Time(time) => Some(time).filter(|&time| time > now),
            Deadline::Level(_) => None,
        });
        times.chain(self.clock(now).next_level_at).min().filter(|_| !self.ledger.is_over(now))
    }

    /// Whether the entrant is registered or has bought in. After an undo they may be neither.
    pub fn includes(&self, entrant: EntrantId) -> bool {
        self.ledger.entries.contains_key(&entrant)
    }

    /// Distinct players who have bought in.
    pub fn entrant_count(&self) -> u32 {
        self.ledger.entrants
    }

    pub fn active_count(&self) -> u32 {
        self.ledger.active
    }

    /// Players who have registered and not bought in.
    pub fn registered_count(&self) -> u32 {
        self.ledger.registered()
    }

    /// The id that the next new player gets.
    pub fn next_entrant(&self) -> EntrantId {
        self.log.next_entrant()
    }

    pub fn pool(&self) -> Pool {
        self.ledger.pool()
    }

    pub fn biggest_bounty(&self) -> Option<&CollectedBounty> {
        self.ledger.biggest_bounty.as_ref()
    }

    /// The prize for each paid place, best first. After a deal its places have the agreed amounts,
    /// and the first of them also has whatever is left to play for.
    pub fn payouts(&self, now: Time) -> Vec<Money> {
        let by_table = self.ledger.payouts();
        let Some(deal) = self.agreed_deal(now).filter(|it| it.replaces_payouts) else {
            return by_table;
        };
        let mut payouts: Vec<Money> = deal.shares.iter().map(|share| share.amount).collect();
        payouts[0] += deal.play_for;
        payouts.extend(by_table.iter().skip(deal.shares.len()));
        payouts
    }

    pub fn levels(&self) -> &[Level] {
        &self.ledger.clock.levels
    }

    /// The clock, which stops when play does.
    pub fn clock(&self, now: Time) -> ClockReading {
        let clock = &self.ledger.clock;
        match self.ended_at(now) {
            Some(end) => ClockReading {
                running: false,
                next_level_at: None,
                next_break_at: None,
                ..clock.read(end)
            },
            None => clock.read(now),
        }
    }

    /// The total of all chips sold. Chip counts do not change it.
    pub fn chips_in_play(&self) -> Chips {
        self.ledger.chips
    }

    /// The average stack, rounded down, or zero when nobody is playing.
    pub fn average_stack(&self) -> Chips {
        Chips(self.ledger.chips.0.checked_div(self.ledger.active.into()).unwrap_or(0))
    }

    /// The open tables in order of number. There are none after a deal or a cancellation.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.floor.tables.values().filter(|_| self.ledger.ending.is_none())
    }

    pub fn seat_of(&self, entrant: EntrantId) -> Option<Seat> {
        self.floor.seat_of(entrant).filter(|_| self.ledger.ending.is_none())
    }

    pub fn occupant(&self, seat: Seat) -> Option<EntrantId> {
        self.floor.occupant(seat).filter(|_| self.ledger.ending.is_none())
    }

    /// Draws a seat for the next player without reserving it. Pass the seat to the buy-in to use
    /// it.
    pub fn suggest_seat(&self, rng: &mut impl Rng) -> Result<Seat, Error> {
        let expected = self.floor.tables_needed(self.ledger.registered() as usize);
        let tables = match self.ledger.clock.started_at {
            None => expected.max(self.config().starting_tables as usize),
            Some(_) => 0,
        };
        self.floor.draw(tables, rng)
    }

    pub fn advice(&self) -> Advice {
        match (self.ledger.ending, self.ledger.clock.started_at) {
            (Some(_), _) => Advice::default(),
            // Until the start, spare tables are waiting for more players.
            (None, None) => Advice { balance: self.floor.advice().balance, ..Advice::default() },
            (None, Some(_)) => self.floor.advice(),
        }
    }

    /// The length of the log, which is also the number of its last action.
    pub fn action_count(&self) -> u32 {
        self.log.next_number().0 - 1
    }

    pub fn record(&self, number: ActionNumber) -> Option<&Arc<Record>> {
        self.log.get_arc(number)
    }

    /// The whole log, oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.log.iter()
    }

    /// Every action that names this entrant, oldest first, undone or not.
    pub fn history(&self, entrant: EntrantId) -> impl DoubleEndedIterator<Item = &Record> {
        self.log.by_entrant(entrant)
    }
}
