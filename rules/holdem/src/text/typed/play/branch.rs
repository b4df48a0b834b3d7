//! One way of reading a story, as far as it has been played.

use crate::text::fixed_point::{self, ONE};
use crate::text::typed::Span;
use crate::text::typed::story::{Holding, Who};
use crate::text::typed::words::Size;
use crate::{Amount, Error, Hand, MAX_AMOUNT, Result};

#[derive(Clone)]
pub(super) struct Branch {
    /// The betting so far. Its cards are all unknown, and are filled in at the end.
    pub hand: Hand,
    pub scale: Scale,
    /// The seats that were chosen for people who have no position.
    pub bound: Vec<(Who, usize)>,
    pub stacks: Vec<StackKind>,
    pub cost: Cost,
    pub warnings: Vec<(Span, String)>,
    /// Each choice that another branch makes differently: its words, what to write to settle it, and
    /// the value that was chosen.
    pub guesses: Vec<(Span, &'static str, Amount)>,
    /// The remarks since the last action that might be an action, each with whose it would be.
    pub doubts: Vec<(Span, Option<Who>)>,
    /// The refusal that this branch ends in, unless a stated pot shows that it is right.
    pub unconfirmed: Option<(Span, Error)>,
    /// Whether the size of a bet was guessed since the last stated pot.
    pub has_guessed_size: bool,
    /// Whether an action, or who made one, was guessed.
    pub has_guessed_play: bool,
    /// The seats whose first action on this street was taken to be a fold.
    pub assumed_folds: Vec<usize>,
    pub checks_down: bool,
    /// What is said of a seat apart from its betting, each after this many actions.
    pub claims: Vec<(Span, usize, usize, Claim)>,
}

/// How unlikely a branch is. The fields are in the order of their weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    /// The stated pots that it is far from, and those that it is near but doesn't match.
    pub far_misses: u32,
    pub near_misses: u32,
    /// How often it reads words in an unusual way, or assumes an unusual action.
    pub penalty: u32,
    /// This only chooses between branches that agree about the money.
    pub preference: u32,
}

impl Cost {
    pub fn is_as_likely_as(self, other: Self) -> bool {
        Self { preference: 0, ..self } == Self { preference: 0, ..other }
    }
}

/// What a number counts when it doesn't say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Units,
    BigBlinds,
    /// Thousands, if it is less than the big blind.
    Thousands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StackKind {
    Stated,
    /// The effective stack. An all-in may show it to be another.
    Effective,
    /// At least as much as anyone else has.
    Covering,
    Unknown,
}

#[derive(Clone)]
pub(super) enum Claim {
    Holds(Option<Holding>, bool),
    Mucks,
    Wins(Option<Size>),
    Loses,
    CashesOut(Size),
}

impl Scale {
    /// An amount in fixed point, given the big blind in fixed point. It is 0 for a relative size.
    pub fn fixed(self, size: Size, big_blind: Amount) -> Amount {
        let big_blinds = |count: Amount| {
            let exact = i128::from(count) * i128::from(big_blind) / i128::from(ONE);
            Amount::try_from(exact).unwrap_or(Amount::MAX)
        };
        let amount = match (size, self) {
            (Size::BigBlinds(count), _) | (Size::Bare(count), Self::BigBlinds) => big_blinds(count),
            (Size::Bare(count), Self::Thousands) if count < big_blind => count.saturating_mul(1000),
            _ => size.units().unwrap_or_default(),
        };
        amount.min(2 * MAX_AMOUNT * ONE)
    }
}

impl Branch {
    pub fn new(hand: Hand, scale: Scale, stacks: Vec<StackKind>) -> Self {
        Self {
            hand,
            scale,
            stacks,
            bound: Vec::new(),
            cost: Cost::default(),
            warnings: Vec::new(),
            guesses: Vec::new(),
            doubts: Vec::new(),
            unconfirmed: None,
            has_guessed_size: false,
            has_guessed_play: false,
            assumed_folds: Vec::new(),
            checks_down: false,
            claims: Vec::new(),
        }
    }

    /// The fixed-point value of the hand's smallest amount.
    pub fn unit(&self) -> Amount {
        fixed_point::unit_size(self.hand.table().unit.decimals)
    }

    pub fn fixed(&self, size: Size) -> Amount {
        self.scale.fixed(size, self.hand.table().big_blind().saturating_mul(self.unit()))
    }

    /// An amount in the hand's unit.
    pub fn chips(&self, size: Size) -> Amount {
        self.fixed(size) / self.unit()
    }

    pub fn warn(&mut self, span: &Span, message: String) {
        self.warnings.push((span.clone(), message));
    }

    pub fn guess(&mut self, span: &Span, advice: &'static str, value: impl TryInto<Amount>) {
        self.guesses.push((span.clone(), advice, value.try_into().unwrap_or_default()));
    }

    pub fn needs_pot(&mut self, span: &Span, refusal: Error) {
        self.unconfirmed.get_or_insert((span.clone(), refusal));
    }

    pub fn penalised(mut self, penalty: u32) -> Self {
        self.cost.penalty += penalty;
        self
    }

    /// Changes a seat's starting stack, so that it has `behind` left now.
    pub fn set_behind(&mut self, seat: usize, behind: Amount) -> Result<()> {
        let mut table = self.hand.table().clone();
        table.seats[seat].stack =
            (table.seats[seat].stack - self.hand.betting.seats[seat].stack).saturating_add(behind);
        self.hand = self.hand.with_table(table)?;
        Ok(())
    }
}
