//! What staff ask the desk to do. Unlike an action, a command may leave things for the desk to
//! decide, such as a seat.
//!
//! Commands are not stored, but the service keeps a hash of a command's serialised form to
//! recognise a retry. Renaming a variant or a field would change that hash.

use serde::Serialize;

use crate::{
    ActionNumber, Chips, ClockChange, Config, DealTerms, EntrantId, Money, Seat, Structure,
};

/// The player who went out, given directly or by their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Target<Who = EntrantId> {
    Entrant(Who),
    Seat(Seat),
}

/// One player's elimination.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bust<Who = EntrantId> {
    pub target: Target<Who>,
    pub hitmen: Vec<Who>,
    /// The player's chips when the hand began. With `None`, their last count is used.
    pub stack: Option<Chips>,
}

/// One step of running a tournament. Where a seat is optional and left out, the desk draws one.
///
/// `Who` is the type that identifies a player. A caller may use its own ids, and convert them to
/// entrants with [`map`](Self::map).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Command<Who = EntrantId> {
    Register {
        entrant: Who,
    },
    Unregister {
        entrant: Who,
    },
    BuyIn {
        entrant: Who,
        seat: Option<Seat>,
    },
    Rebuy {
        entrant: Who,
    },
    AddOn {
        entrant: Who,
    },
    Reenter {
        entrant: Who,
        seat: Option<Seat>,
    },
    Start,
    CloseRegistration,
    /// Everyone who went out on one hand.
    Bust {
        busts: Vec<Bust<Who>>,
    },
    /// Corrects a bust. Whatever is `None` is kept.
    AmendBust {
        bust: ActionNumber,
        /// The player whom `hitmen` knocked out. With `None`, they knocked out everyone in the bust.
        victim: Option<Who>,
        hitmen: Option<Vec<Who>>,
        /// The bust's true position. If several players went out, it is the best of theirs.
        position: Option<u32>,
    },
    CountChips {
        counts: Vec<(Who, Chips)>,
    },
    Move {
        entrant: Who,
        to: Seat,
    },
    /// Makes a move that the desk advised. It is refused if the advice has changed.
    AcceptMove {
        entrant: Who,
        to: Seat,
    },
    BreakTable {
        table: u32,
    },
    /// Draws new seats for everyone, spread evenly over as few tables as possible.
    Redraw,
    SetButton {
        seat: Seat,
    },
    Clock {
        change: ClockChange,
    },
    SetLevels {
        structure: Structure,
    },
    /// A field that is `None` keeps its current value. `shares: Some(None)` selects the default
    /// payout table.
    SetPayouts {
        shares: Option<Option<Vec<u32>>>,
        unit: Option<Money>,
    },
    /// Replaces the terms. A price that has been paid changes only with `corrects_sales`.
    SetTerms {
        terms: Box<Config>,
        /// The code of the new currency, if that changes. It counts as a change to every price.
        currency: Option<String>,
        corrects_sales: bool,
    },
    ProposeDeal {
        terms: DealTerms<Who>,
    },
    /// `positions` lists every player who is left, best first. With `None`, the proposal's
    /// positions are used.
    ConfirmDeal {
        proposal: ActionNumber,
        positions: Option<Vec<Who>>,
    },
    /// Records money that has changed hands.
    MarkPaid {
        entrant: Who,
        /// What the player was handed, or if it is negative what they handed in. With `None`, they
        /// were handed all that they are owed.
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
        /// What staff were shown as owed. The command is refused if that has changed.
        #[serde(skip_serializing_if = "Option::is_none")]
        if_owed: Option<Money>,
    },
    MarkUnpaid {
        sale: ActionNumber,
    },
    Cancel,
    Undo {
        action: ActionNumber,
    },
}

impl<Who: Copy> Command<Who> {
    /// The players that the command acts on. Hitmen and the parties to a deal are not included.
    pub fn subjects(&self) -> Vec<Who> {
        match self {
            Self::Register { entrant }
            | Self::Unregister { entrant }
            | Self::BuyIn { entrant, .. }
            | Self::Rebuy { entrant }
            | Self::AddOn { entrant }
            | Self::Reenter { entrant, .. }
            | Self::Move { entrant, .. }
            | Self::AcceptMove { entrant, .. }
            | Self::MarkPaid { entrant, .. } => vec![*entrant],
            Self::Bust { busts } => busts.iter().filter_map(|bust| bust.target.entrant()).collect(),
            Self::CountChips { counts } => counts.iter().map(|&(entrant, _)| entrant).collect(),
            _ => Vec::new(),
        }
    }

    /// Converts every player id in the command with `f`.
    pub fn map<To>(self, f: impl Fn(Who) -> To) -> Command<To> {
        match self {
            Self::Register { entrant } => Command::Register { entrant: f(entrant) },
            Self::Unregister { entrant } => Command::Unregister { entrant: f(entrant) },
            Self::BuyIn { entrant, seat } => Command::BuyIn { entrant: f(entrant), seat },
            Self::Rebuy { entrant } => Command::Rebuy { entrant: f(entrant) },
            Self::AddOn { entrant } => Command::AddOn { entrant: f(entrant) },
            Self::Reenter { entrant, seat } => Command::Reenter { entrant: f(entrant), seat },
            Self::Start => Command::Start,
            Self::CloseRegistration => Command::CloseRegistration,
            Self::Bust { busts } => {
                Command::Bust { busts: busts.into_iter().map(|bust| bust.map(&f)).collect() }
            }
            Self::AmendBust { bust, victim, hitmen, position } => Command::AmendBust {
                bust,
                victim: victim.map(&f),
                hitmen: hitmen.map(|all| all.into_iter().map(f).collect()),
                position,
            },
            Self::CountChips { counts } => Command::CountChips {
                counts: counts.into_iter().map(|(who, chips)| (f(who), chips)).collect(),
            },
            Self::Move { entrant, to } => Command::Move { entrant: f(entrant), to },
            Self::AcceptMove { entrant, to } => Command::AcceptMove { entrant: f(entrant), to },
            Self::BreakTable { table } => Command::BreakTable { table },
            Self::Redraw => Command::Redraw,
            Self::SetButton { seat } => Command::SetButton { seat },
            Self::Clock { change } => Command::Clock { change },
            Self::SetLevels { structure } => Command::SetLevels { structure },
            Self::SetPayouts { shares, unit } => Command::SetPayouts { shares, unit },
            Self::SetTerms { terms, currency, corrects_sales } => {
                Command::SetTerms { terms, currency, corrects_sales }
            }
            Self::ProposeDeal { terms } => Command::ProposeDeal { terms: terms.map(f) },
            Self::ConfirmDeal { proposal, positions } => Command::ConfirmDeal {
                proposal,
                positions: positions.map(|all| all.into_iter().map(f).collect()),
            },
            Self::MarkPaid { entrant, amount, if_owed } => {
                Command::MarkPaid { entrant: f(entrant), amount, if_owed }
            }
            Self::MarkUnpaid { sale } => Command::MarkUnpaid { sale },
            Self::Cancel => Command::Cancel,
            Self::Undo { action } => Command::Undo { action },
        }
    }
}

impl<Who: Copy> Target<Who> {
    fn entrant(self) -> Option<Who> {
        match self {
            Self::Entrant(entrant) => Some(entrant),
            Self::Seat(_) => None,
        }
    }
}

impl<Who> Bust<Who> {
    fn map<To>(self, f: impl Fn(Who) -> To) -> Bust<To> {
        let target = match self.target {
            Target::Entrant(entrant) => Target::Entrant(f(entrant)),
            Target::Seat(seat) => Target::Seat(seat),
        };
        Bust { target, hitmen: self.hitmen.into_iter().map(f).collect(), stack: self.stack }
    }
}
