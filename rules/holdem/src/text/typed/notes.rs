//! What a typed hand says, before the table is known. Amounts are fine ones.

use std::collections::BTreeMap;

use super::names;
use super::token::Name;
use crate::text::draft::Cue;
use crate::text::implied::Implied;
use crate::text::{Warning, figure};
use crate::{Amount, Hole, Intent, Position, Table, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Who {
    At(Position),
    Hero,
}

/// A cue whose player has no seat yet.
#[derive(Clone, Debug)]
pub(super) enum Note {
    Cue(Cue),
    Play(Option<Who>, Intent),
    Implied(Option<Who>, Implied),
    FoldTo(Who),
    CheckTo(Who),
    Holds(Who, Hole),
    Wins(Who, Option<Amount>),
    Loses(Who),
}

impl Note {
    /// If it is one player's action: whose, where that is said.
    pub fn actor(&self) -> Option<Option<Who>> {
        match *self {
            Self::Play(who, _) | Self::Implied(who, _) => Some(who),
            _ => None,
        }
    }
}

/// What is said of one player.
#[derive(Clone, Debug, Default)]
pub(super) struct About {
    /// Where they are first named.
    pub line: usize,
    pub name: Option<String>,
    pub stack: Option<Amount>,
    pub ante: Option<Amount>,
    pub post: Option<Amount>,
    /// The inner amount is missing if the text doesn't give it.
    pub straddle: Option<Option<Amount>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// The first line that says anything, or 0.
    pub line: usize,
    /// Whether they add to a hand whose table is set.
    pub is_continuing: bool,
    pub has_play: bool,
    pub blinds: Option<(Amount, Amount)>,
    pub ante: Amount,
    pub big_blind_ante: Amount,
    /// A straddle by nobody in particular, so by UTG.
    pub straddle: Option<Amount>,
    pub dead_antes: bool,
    pub no_small_blind: bool,
    pub min_bet: Option<Amount>,
    pub unit: Unit,
    pub stacks: Option<Amount>,
    /// How many players the text says there are, and where.
    pub count: Option<(usize, usize)>,
    pub hero: Option<Position>,
    pub players: BTreeMap<Who, About>,
    pub names: Vec<Name>,
    /// Each with its line.
    pub play: Vec<(usize, Note)>,
    pub warnings: Vec<Warning>,
}

impl Notes {
    pub fn continuing(table: &Table) -> Self {
        let fine = |amount: Amount| amount.saturating_mul(figure::step(table.unit.decimals));
        let name =
            |seat: &crate::Seat| names::callable(seat.name.as_ref()?, Who::At(seat.position));
        Self {
            is_continuing: true,
            has_play: true,
            blinds: Some((fine(table.small_blind()), fine(table.big_blind()))),
            hero: table.hero.map(|seat| table.seats[seat].position),
            names: table.seats.iter().filter_map(name).collect(),
            ..Self::default()
        }
    }

    pub fn about(&mut self, who: Who, line: usize) -> &mut About {
        self.players.entry(who).or_insert_with(|| About { line, ..About::default() })
    }

    pub fn warn(&mut self, line: usize, message: String) {
        self.warnings.push(Warning { line, message });
    }
}

impl About {
    /// What is said of the hero, together with what is said of their position.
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
