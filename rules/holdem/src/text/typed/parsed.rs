//! What a typed hand says, collected before its table is known. Amounts are fixed-point.

use std::collections::BTreeMap;

use super::names;
use super::token::Name;
use crate::text::draft::Statement;
use crate::text::implied::Implied;
use crate::text::{Warning, fixed_point};
use crate::{Amount, Hole, Intent, Position, Table, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Who {
    At(Position),
    Hero,
}

/// A [`Statement`] that refers to its player by position or as the hero, because seats have not
/// been numbered yet.
#[derive(Clone, Debug)]
pub(super) enum RawStatement {
    /// A statement that names no player, and so needs no seat.
    Resolved(Statement),
    Play(Option<Who>, Intent),
    Implied(Option<Who>, Implied),
    FoldTo(Who),
    CheckTo(Who),
    Holds(Who, Hole),
    Wins(Who, Option<Amount>),
    Loses(Who),
}

impl From<Statement> for RawStatement {
    fn from(statement: Statement) -> Self {
        Self::Resolved(statement)
    }
}

impl RawStatement {
    /// Returns `Some` if this is one player's action. The inner value is the player, if the text
    /// names them.
    pub fn actor(&self) -> Option<Option<Who>> {
        match *self {
            Self::Play(who, _) | Self::Implied(who, _) => Some(who),
            _ => None,
        }
    }
}

/// What is said of one player.
#[derive(Clone, Debug, Default)]
pub(super) struct PlayerDetails {
    /// The line on which the player is first named.
    pub line: usize,
    pub name: Option<String>,
    pub stack: Option<Amount>,
    pub ante: Option<Amount>,
    pub post: Option<Amount>,
    /// `Some` if the player straddles. The inner value is the amount, if the text gives one.
    pub straddle: Option<Option<Amount>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ParsedHand {
    /// The first line that says anything, or 0.
    pub line: usize,
    /// Whether the text adds to an existing hand, whose table cannot be changed.
    pub is_continuing: bool,
    pub has_play: bool,
    pub blinds: Option<(Amount, Amount)>,
    pub ante: Amount,
    pub big_blind_ante: Amount,
    /// A straddle for which the text names no player. It is taken to be UTG's.
    pub straddle: Option<Amount>,
    pub dead_antes: bool,
    pub no_small_blind: bool,
    pub min_bet: Option<Amount>,
    pub unit: Unit,
    /// The stack of every player who is not given one of their own.
    pub stacks: Option<Amount>,
    /// The line that states the number of players, and that number.
    pub count: Option<(usize, usize)>,
    pub hero: Option<Position>,
    pub players: BTreeMap<Who, PlayerDetails>,
    pub names: Vec<Name>,
    /// The statements about the play in order, each with its line number.
    pub statements: Vec<(usize, RawStatement)>,
    pub warnings: Vec<Warning>,
}

impl ParsedHand {
    pub fn continuing(table: &Table) -> Self {
        let fixed =
            |amount: Amount| amount.saturating_mul(fixed_point::unit_size(table.unit.decimals));
        let name =
            |seat: &crate::Seat| names::lookup_name(seat.name.as_ref()?, Who::At(seat.position));
        Self {
            is_continuing: true,
            has_play: true,
            blinds: Some((fixed(table.small_blind()), fixed(table.big_blind()))),
            hero: table.hero.map(|seat| table.seats[seat].position),
            names: table.seats.iter().filter_map(name).collect(),
            ..Self::default()
        }
    }

    pub fn details(&mut self, who: Who, line: usize) -> &mut PlayerDetails {
        self.players
            .entry(who)
            .or_insert_with(|| PlayerDetails { line, ..PlayerDetails::default() })
    }

    pub fn warn(&mut self, line: usize, message: String) {
        self.warnings.push(Warning { line, message });
    }
}

impl PlayerDetails {
    /// Merges the details given for the hero with those given for the hero's position. Where both
    /// have a value, `self` wins.
    pub fn or(self, other: Self) -> Self {
        Self {
            line: self.line,
            name: self.name.or(other.name),
            stack: self.stack.or(other.stack),
            ante: self.ante.or(other.ante),
            post: self.post.or(other.post),
            straddle: self.straddle.or(other.straddle),
        }
    }
}
