//! Advice on keeping the tables even. The advice depends only on the seats, and moves nobody.

use super::{Floor, Seat, Table};
use crate::EntrantId;

/// A change of seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub entrant: EntrantId,
    pub from: Seat,
    pub to: Seat,
}

/// What staff could do about the tables. The default value advises nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// A move from the fullest table to the emptiest, when they differ by two players or more.
    pub balance: Option<Move>,
    /// The emptiest table, when the others have room for its players.
    pub break_table: Option<u32>,
    /// Everyone fits at one table, and they are not at one yet.
    pub final_table: bool,
}

impl Floor {
    pub fn advice(&self) -> Advice {
        let needed = self.tables_needed(0);
        let spare = self.by_player_count.get_min().filter(|_| self.tables.len() > needed);
        Advice {
            balance: self.balancing_move(),
            break_table: spare.map(|&(_, number)| number),
            final_table: spare.is_some() && needed == 1,
        }
    }

    fn balancing_move(&self) -> Option<Move> {
        let &(fewest, emptiest) = self.by_player_count.get_min()?;
        let &(most, fullest) = self.by_player_count.get_max()?;
        if most - fewest < 2 {
            return None;
        }
        // The player due the big blind goes to the free seat that is due it soonest.
        let (from, entrant) =
            self.table(fullest).after_big_blind().find_map(|(seat, who)| Some((seat, who?)))?;
        let (to, _) = self.table(emptiest).after_big_blind().find(|(_, who)| who.is_none())?;
        Some(Move { entrant, from, to })
    }
}

impl Table {
    fn after_big_blind(self) -> impl Iterator<Item = (Seat, Option<EntrantId>)> {
        // Heads-up, the button posts the small blind.
        let blinds = if self.players() > 2 { 2 } else { 1 };
        let big_blind =
            self.clockwise_ending_at(self.button).filter(|(_, who)| who.is_some()).nth(blinds - 1);
        self.clockwise_ending_at(big_blind.map_or(self.button, |(seat, _)| seat.seat))
    }
}
