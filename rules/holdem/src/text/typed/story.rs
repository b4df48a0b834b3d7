//! What a typed hand says, before it is known who sits where. Amounts are fixed-point.

use std::collections::BTreeMap;

use super::Span;
use super::words::{Count, Role, Said, Size, Texture, Verb};
use crate::{Amount, Position, Street, Unit};

/// One person, however the text refers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Who {
    At(Position),
    Hero,
    /// Someone with a name or a description, such as "Wren" or "the villain", by their number.
    Named(usize),
}

/// Who does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Actor {
    One(Who),
    /// "He" or "she", with the opponent who was mentioned last.
    Pronoun(Option<Who>),
    Some(Role, Count),
}

impl Actor {
    /// The actor of a verb that has no subject.
    pub const NEXT: Self = Self::Some(Role::Next, Count::Exactly(1));

    /// The one person who is meant, if that is known.
    pub fn who(self) -> Option<Who> {
        match self {
            Self::One(who) => Some(who),
            Self::Pronoun(who) => who,
            Self::Some(..) => None,
        }
    }
}

/// What is said of one person.
#[derive(Clone, Debug, Default)]
pub(super) struct Person {
    /// Where they are first mentioned.
    pub span: Span,
    pub position: Option<Position>,
    /// Whether they are said to be in early or late position, and so not in a blind.
    pub is_no_blind: bool,
    pub name: Option<String>,
    pub stack: Option<Size>,
    pub covers: bool,
    pub ante: Option<Size>,
    pub post: Option<Size>,
    /// `Some` if they straddle. The inner value is the amount, if the text gives one.
    pub straddle: Option<Option<Size>>,
    pub hole: Option<Holding>,
    /// The streets on which they are said to have this many cards of one suit.
    pub flushes: Vec<(Street, usize)>,
}

/// Hole cards, or the cards of a street.
#[derive(Clone, Debug, Default)]
pub(super) struct Holding {
    pub span: Span,
    pub cards: Vec<Said>,
    pub texture: Option<Texture>,
    /// Whether the cards are red, if their colour is said.
    pub is_red: Option<bool>,
}

/// A betting action.
#[derive(Clone, Debug)]
pub(super) struct Act {
    pub actors: Vec<Actor>,
    pub verb: Verb,
    pub size: Option<Size>,
    pub manner: Manner,
    pub is_all_in: bool,
    /// Set if the action answers a bet that the text may not give in its place, as a check-call does.
    pub answers: Option<Answered>,
    /// Whether its clause has words that aren't known, so that it may be a remark.
    pub is_loose: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Answered {
    pub size: Option<Size>,
    pub is_by_hero: bool,
    pub is_after_check: bool,
}

/// What the size of a raise counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Unsaid,
    Total,
    /// What it adds to the highest bet.
    More,
}

#[derive(Clone, Debug)]
pub(super) enum Event {
    Act(Act),
    /// Everyone folds, or checks, until it is this player's turn.
    PassTo(Actor, Verb),
    /// Everyone checks from here on.
    CheckDown,
    /// The hand reaches this street. Its cards are in [`Story::board`].
    Street(Street),
    Pot(Size),
    /// This many players are still in.
    Ways(usize),
    /// A player has this much left.
    Behind(Actor, Size),
    /// A player has these cards, and shows them if the flag is set.
    Holds(Actor, Option<Holding>, bool),
    Mucks(Actor),
    Wins(Actor, Option<Size>),
    Loses(Actor),
    CashesOut(Actor, Size),
    /// Words that were kept as a note, but might be an action by this player or by anyone.
    Doubt(Option<Who>),
    /// The text asks what to do, so it may well stop here.
    Question,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Story {
    /// The hand's first word.
    pub start: Span,
    pub blinds: Option<(Amount, Amount)>,
    pub ante: Option<(Span, Size)>,
    pub big_blind_ante: Option<Size>,
    /// `Some` if there is a straddle for which the text names no player, perhaps with its amount.
    pub straddle: Option<Option<Size>>,
    /// Whether the stakes are given by an online name, such as `50NL`.
    pub is_online: bool,
    pub is_in_big_blinds: bool,
    pub is_after_ante: bool,
    /// Whether a remark before the play has a number, which might be a stack.
    pub has_stray_amount: bool,
    pub dead_antes: bool,
    pub no_small_blind: bool,
    pub any_raise: bool,
    pub min_bet: Option<Size>,
    pub unit: Unit,
    /// The stack of every player who is not given one, and whether it is only the effective stack.
    pub stacks: Option<(Size, bool)>,
    pub count: Option<(Span, usize)>,
    pub people: BTreeMap<Who, Person>,
    pub events: Vec<(Span, Event)>,
    /// The cards of each street, by [`Street`], for those that the text gives.
    pub board: [Option<Holding>; 4],
    /// The streets that are said to put a third card of one suit on the board.
    pub flush_cards: Vec<Street>,
    pub reruns: Vec<Holding>,
    pub rake: Option<(Span, Size)>,
    /// Every size in the text, apart from those of pots and winnings.
    pub sizes: Vec<Size>,
    pub notes: Vec<Span>,
    pub warnings: Vec<(Span, String)>,
}

impl Story {
    pub fn is_blank(&self) -> bool {
        self.start.is_empty()
    }

    pub fn position(&self, who: Who) -> Option<Position> {
        match who {
            Who::At(position) => Some(position),
            _ => self.people.get(&who)?.position,
        }
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.events.iter().filter_map(|(_, event)| match event {
            Event::Act(act) => Some(act),
            _ => None,
        })
    }
}
