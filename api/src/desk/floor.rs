//! Seats, tables, and advice on keeping them even.

use async_graphql::{InputObject, List, Object, SimpleObject};
use podium_desk::{Advice, Seat, Table};

use super::PokerTournament;
use super::entry::PokerEntry;
use crate::account::Player;

/// A place in the room.
#[derive(SimpleObject)]
pub(super) struct PokerSeat {
    /// From 1.
    table: u32,
    /// From 1, clockwise.
    seat: u8,
}

impl From<Seat> for PokerSeat {
    fn from(Seat { table, seat }: Seat) -> Self {
        Self { table, seat }
    }
}

/// A place in the room. Seating someone at a table that is not open opens it.
#[derive(InputObject)]
pub(super) struct PokerSeatInput {
    /// From 1.
    table: i32,
    /// From 1 to `seatsPerTable`.
    seat: i32,
}

/// A number that doesn't fit the type becomes 0, which the rules refuse with a message that gives
/// the valid range.
impl From<PokerSeatInput> for Seat {
    fn from(PokerSeatInput { table, seat }: PokerSeatInput) -> Self {
        Self { table: table.try_into().unwrap_or(0), seat: seat.try_into().unwrap_or(0) }
    }
}

/// A seat at a table.
#[derive(SimpleObject)]
struct PokerTableSeat {
    /// From 1, clockwise.
    number: u8,
    /// Null if it is free.
    entry: Option<PokerEntry>,
}

pub(super) struct PokerTable {
    pub of: PokerTournament,
    pub table: Table,
}

/// A table at which someone sits.
#[Object]
impl PokerTable {
    /// From 1.
    async fn number(&self) -> u32 {
        self.table.number
    }

    /// The seat with the button, which may be free.
    async fn button(&self) -> u8 {
        self.table.button
    }

    /// How many sit at it.
    async fn player_count(&self) -> u8 {
        self.table.players()
    }

    /// Every seat, free or not.
    async fn seats(&self) -> List<PokerTableSeat> {
        let seats = (1..).zip(self.table.seats());
        seats
            .map(|(number, who)| PokerTableSeat {
                number,
                entry: who.and_then(|it| self.of.entry_of(it)),
            })
            .collect()
    }
}

/// A player's change of seat.
#[derive(SimpleObject)]
pub(super) struct PokerMove {
    /// Who moves.
    pub player: Player,
    /// The seat that they leave.
    pub from: PokerSeat,
    /// The seat that they take.
    pub to: PokerSeat,
}

/// What staff could do about the tables. Nothing happens until they do it.
#[derive(SimpleObject)]
pub(super) struct PokerAdvice {
    /// When tables differ by two or more: the player due the big blind. See `pokerAcceptMove`.
    r#move: Option<PokerMove>,
    /// The emptiest table, when the others have room for its players. See `pokerBreakTable`.
    break_table: Option<u32>,
    /// Whether everyone fits at one table, and is not at one yet. See `pokerRedraw`.
    final_table: bool,
}

impl PokerAdvice {
    pub fn of(tournament: &PokerTournament) -> Option<Self> {
        let advice = Some(tournament.desk().advice()).filter(|&it| it != Advice::default())?;
        let r#move = advice.balance.map(|it| PokerMove {
            player: tournament.player_of(it.entrant),
            from: it.from.into(),
            to: it.to.into(),
        });
        Some(Self { r#move, break_table: advice.break_table, final_table: advice.final_table })
    }
}
