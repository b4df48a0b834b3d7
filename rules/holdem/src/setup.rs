//! A table as a person describes it: the stakes, and who sits where.

use crate::table::check_player_count;
use crate::{Amount, Error, Hole, MAX_AMOUNT, Position, Result, Seat, Table, USUAL_STACK, Unit};

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub small_blind: Amount,
    pub big_blind: Amount,
    /// The ante that each player pays.
    pub ante: Amount,
    /// The ante that the big blind pays for the whole table.
    pub big_blind_ante: Amount,
    /// The players, in any order if they have positions, and otherwise starting from the left of
    /// the button.
    pub players: Vec<Player>,
    pub hero: Option<Position>,
    pub unit: Unit,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub position: Option<Position>,
    pub name: Option<String>,
    /// The starting stack. The default is [`USUAL_STACK`] big blinds.
    pub stack: Option<Amount>,
    pub straddle: Option<Amount>,
    pub cards: Hole,
}

impl Setup {
    pub fn table(self) -> Result<Table> {
        self.check_stakes()?;
        check_player_count(self.players.len())?;
        let mut seats = Vec::new();
        for (player, position) in self.players.iter().zip(self.positions()?) {
            seats.push(self.seat(player, position)?);
        }
        seats.sort_by_key(|seat| seat.position);
        let mut table = Table::new(seats, self.big_blind, self.unit);
        if let Some(position) = self.hero {
            let absent = || Error::invalid("hero", "must be the position of one of the players");
            table.hero = Some(table.seat_of(position).ok_or_else(absent)?);
        }
        table.checked()
    }

    fn check_stakes(&self) -> Result<()> {
        let limits = [
            ("bigBlind", self.big_blind, 1, MAX_AMOUNT),
            ("smallBlind", self.small_blind, 0, self.big_blind),
            ("ante", self.ante, 0, MAX_AMOUNT),
            ("bigBlindAnte", self.big_blind_ante, 0, MAX_AMOUNT),
        ];
        for (field, amount, least, most) in limits {
            if !(least..=most).contains(&amount) {
                return Err(Error::invalid(field, format!("must be from {least} to {most}")));
            }
        }
        if self.ante > 0 && self.big_blind_ante > 0 {
            return Err(Error::invalid("bigBlindAnte", "must be left out when there is an `ante`"));
        }
        Ok(())
    }

    fn positions(&self) -> Result<Vec<Position>> {
        let count = self.players.len();
        let given = self.players.iter().filter_map(|player| player.position);
        let given: Vec<Position> = given
            .map(|it| if it == Position::Sb && count == 2 { Position::Btn } else { it })
            .collect();
        match given.len() {
            0 => Ok(Position::usual(count)),
            all if all == count => Ok(given),
            _ => Err(Error::invalid("players", "must all have positions, or none")),
        }
    }

    fn seat(&self, player: &Player, position: Position) -> Result<Seat> {
        let (blind, ante) = match position {
            Position::Bb => (self.big_blind, self.ante + self.big_blind_ante),
            Position::Sb => (self.small_blind, self.ante),
            _ if self.players.len() == 2 => (self.small_blind, self.ante),
            _ => (0, self.ante),
        };
        if let Some(straddle) = player.straddle {
            if position <= Position::Bb || self.players.len() == 2 {
                return Err(Error::invalid("players", "must not straddle from the blinds"));
            }
            if straddle <= self.big_blind {
                return Err(Error::invalid("players", "must straddle for more than the big blind"));
            }
        }
        Ok(Seat {
            name: player.name.clone(),
            ante,
            blind: player.straddle.unwrap_or(blind),
            cards: player.cards,
            ..Seat::new(position, player.stack.unwrap_or(self.big_blind * USUAL_STACK))
        })
    }
}
