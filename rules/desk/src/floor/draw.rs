//! Drawing seats at random while keeping tables even.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::{Floor, Seat};
use crate::error::require;
use crate::{EntrantId, Error, MAX_PLAYERS, Placement};

impl Floor {
    /// Draws a free seat at one of the emptiest tables. Opens a new table instead if every table is
    /// full, or if fewer than `tables` are open.
    pub fn draw(&self, tables: usize, rng: &mut impl Rng) -> Result<Seat, Error> {
        let enough = self.tables.len() >= tables.max(self.tables_needed(1));
        let number = if enough { self.one_of_the_emptiest(rng) } else { self.next_table_to_open() };
        let seats = number.into_iter().flat_map(|number| self.table(number).clockwise_ending_at(0));
        let free: Vec<Seat> =
            seats.filter(|(_, who)| who.is_none()).map(|(seat, _)| seat).collect();
        free.choose(rng).copied().ok_or_else(|| Error::conflict("There is no free seat."))
    }

    fn one_of_the_emptiest(&self, rng: &mut impl Rng) -> Option<u32> {
        let &(players, first) = self.by_player_count.get_min()?;
        let &(_, last) = self.by_player_count.get_prev(&(players, u32::MAX))?;
        let &(_, number) =
            self.by_player_count.get_next(&(players, rng.random_range(first..=last)))?;
        Some(number)
    }

    fn next_table_to_open(&self) -> Option<u32> {
        let after_last = self.tables.get_max().map_or(1, |(number, _)| number + 1);
        let mut candidates =
            self.closed.get_min().copied().into_iter().chain(after_last..=MAX_PLAYERS);
        // The search for a gap is needed only if staff chose the highest table number by hand.
        candidates.next().or_else(|| (1..=MAX_PLAYERS).find(|n| !self.tables.contains_key(n)))
    }

    /// Draws seats at the other tables for everyone at table `number`.
    pub fn break_table(&self, number: u32, rng: &mut impl Rng) -> Result<Vec<Placement>, Error> {
        let table = self.tables.get(&number).ok_or(Error::NotFound("table"))?;
        require(self.tables.len() > self.tables_needed(0), "The other tables have no room.")?;
        let mut players: Vec<EntrantId> = table.seats().iter().flatten().copied().collect();
        players.shuffle(rng);
        let mut floor = self.clone();
        players.iter().for_each(|&entrant| floor.vacate(entrant));
        floor.seat_all(players, 0, rng)
    }

    /// Draws new seats for everyone, at as few tables as possible.
    pub fn redraw(&self, rng: &mut impl Rng) -> Result<Vec<Placement>, Error> {
        require(!self.seats.is_empty(), "Nobody is seated.")?;
        let mut players: Vec<EntrantId> = self.seats.keys().copied().collect();
        players.shuffle(rng);
        Self::new(self.size).seat_all(players, self.tables_needed(0), rng)
    }

    /// Draws seats for the players whose seats would be gone if every table had `size` seats.
    pub fn fit_to(&self, size: u8, rng: &mut impl Rng) -> Result<Vec<Placement>, Error> {
        let displaced = self.seats.iter().filter(|(_, seat)| seat.seat > size);
        let players: Vec<EntrantId> = displaced.map(|(&entrant, _)| entrant).collect();
        let mut floor = self.clone();
        players.iter().for_each(|&entrant| floor.vacate(entrant));
        floor.resize(size);
        floor.seat_all(players, 0, rng)
    }

    fn seat_all(
        mut self,
        players: Vec<EntrantId>,
        tables: usize,
        rng: &mut impl Rng,
    ) -> Result<Vec<Placement>, Error> {
        let place = |entrant| {
            let placed = Placement { entrant, seat: self.draw(tables, rng)? };
            self.sit(placed).map(|()| placed)
        };
        players.into_iter().map(place).collect()
    }
}
