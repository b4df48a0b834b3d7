//! Who sits where.
//!
//! Players have physically moved, so an undo never rebuilds the floor from the log. It changes
//! seats starting from where people sit now.
//!
//! A table is open while someone sits at it. Tables are also indexed by how full they are, so the
//! emptiest and the fullest are found without a scan.

mod balance;
mod draw;

use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};

pub use balance::{Advice, Move};

use crate::error::{require, validate_range};
use crate::{Action, EntrantId, Error, MAX_PLAYERS, MAX_SEATS, Placement};

/// A place in the room. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat {
    pub table: u32,
    pub seat: u8,
}

/// An open table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub number: u32,
    /// The seat with the button, which may be empty.
    pub button: u8,
    size: u8,
    seats: [Option<EntrantId>; MAX_SEATS as usize],
}

impl Table {
    /// Who is in each seat, seat 1 first.
    pub fn seats(&self) -> &[Option<EntrantId>] {
        &self.seats[..usize::from(self.size)]
    }

    pub fn players(&self) -> u8 {
        self.seats.iter().flatten().count() as u8
    }

    /// Every seat with its occupant, clockwise, ending with seat number `last`.
    fn clockwise_ending_at(self, last: u8) -> impl Iterator<Item = (Seat, Option<EntrantId>)> {
        (last..last + self.size).map(move |step| {
            let index = step % self.size;
            (Seat { table: self.number, seat: index + 1 }, self.seats[usize::from(index)])
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Floor {
    size: u8,
    pub tables: OrdMap<u32, Table>,
    /// The open tables, as pairs of the number of players and the table's number.
    by_player_count: OrdSet<(u8, u32)>,
    /// The numbers of tables that have closed. A new table takes one of these before a new number.
    closed: OrdSet<u32>,
    seats: OrdMap<EntrantId, Seat>,
}

impl Floor {
    pub fn new(size: u8) -> Self {
        Self {
            size,
            tables: OrdMap::new(),
            by_player_count: OrdSet::new(),
            closed: OrdSet::new(),
            seats: OrdMap::new(),
        }
    }

    pub fn seat_of(&self, entrant: EntrantId) -> Option<Seat> {
        self.seats.get(&entrant).copied()
    }

    pub fn occupant(&self, seat: Seat) -> Option<EntrantId> {
        *self.tables.get(&seat.table)?.seats().get(usize::from(seat.seat.checked_sub(1)?))?
    }

    pub fn check_exists(&self, seat: Seat) -> Result<(), Error> {
        validate_range(seat.table, 1, MAX_PLAYERS, "seat.table")?;
        validate_range(seat.seat, 1, self.size, "seat.seat")
    }

    pub fn check_free(&self, seat: Seat) -> Result<(), Error> {
        self.check_exists(seat)?;
        require(self.occupant(seat).is_none(), "That seat is taken.")
    }

    pub fn apply(&mut self, action: &Action) -> Result<(), Error> {
        match action {
            Action::Bust { knockouts } => knockouts.iter().for_each(|out| self.vacate(out.entrant)),
            Action::Undo { unseated, .. } => unseated.iter().for_each(|&out| self.vacate(out)),
            Action::SetTerms { terms, .. } => self.resize(terms.seats_per_table),
            Action::SetButton { seat } => {
                self.check_exists(*seat)?;
                self.tables.get_mut(&seat.table).ok_or(Error::NotFound("table"))?.button =
                    seat.seat;
            }
            _ => {}
        }
        // Vacate every old seat before filling a new one, so that players can take each other's
        // seats.
        let placements = action.placements();
        placements.iter().for_each(|placed| self.vacate(placed.entrant));
        placements.into_iter().try_for_each(|placed| self.sit(placed))
    }

    fn resize(&mut self, size: u8) {
        self.size = size;
        let resized = |table: &Table| Table { size, button: table.button.min(size), ..*table };
        self.tables = self.tables.values().map(|table| (table.number, resized(table))).collect();
    }

    pub fn sit(&mut self, Placement { entrant, seat }: Placement) -> Result<(), Error> {
        self.check_free(seat)?;
        self.seats.insert(entrant, seat);
        self.set_occupant(seat, Some(entrant));
        Ok(())
    }

    fn vacate(&mut self, entrant: EntrantId) {
        if let Some(seat) = self.seats.remove(&entrant) {
            self.set_occupant(seat, None);
        }
    }

    /// The table with this number, or an empty table if it is not open.
    fn table(&self, number: u32) -> Table {
        let empty = Table { number, button: 1, size: self.size, seats: Default::default() };
        self.tables.get(&number).copied().unwrap_or(empty)
    }

    fn set_occupant(&mut self, seat: Seat, occupant: Option<EntrantId>) {
        let mut table = self.table(seat.table);
        self.by_player_count.remove(&(table.players(), table.number));
        table.seats[usize::from(seat.seat - 1)] = occupant;
        if table.players() == 0 {
            self.tables.remove(&table.number);
            self.closed.insert(table.number);
        } else {
            self.by_player_count.insert((table.players(), table.number));
            self.tables.insert(table.number, table);
            self.closed.remove(&table.number);
        }
    }

    /// The fewest tables that hold the seated players and `more` others.
    pub fn tables_needed(&self, more: usize) -> usize {
        (self.seats.len() + more).div_ceil(usize::from(self.size))
    }
}
