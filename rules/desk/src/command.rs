//! What staff ask for. A command is never stored: it may leave things for the desk to decide.

use serde::Serialize;

use crate::{ActionNumber, Chips, ClockChange, DealTerms, EntrantId, Money, Seat, Structure};

/// Who went out.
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
    /// Their chips when the hand began; `None` is their last count.
    pub stack: Option<Chips>,
}

/// One step of running a tournament. A seat that is left out is drawn.
///
/// A caller may name players in its own way, and [`map`](Self::map) them to entrants.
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
    CountChips {
        counts: Vec<(Who, Chips)>,
    },
    Move {
        entrant: Who,
        to: Seat,
    },
    /// Makes an advised move, if it is still the advice.
    AcceptMove {
        entrant: Who,
        to: Seat,
    },
    BreakTable {
        table: u32,
    },
    /// Draws everyone again, evenly over as few tables as hold them.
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
    /// `None` keeps what is there, and shares of `Some(None)` are the default table.
    SetPayouts {
        shares: Option<Option<Vec<u32>>>,
        unit: Option<Money>,
    },
    ProposeDeal {
        terms: DealTerms<Who>,
    },
    /// `positions` is everyone who is left, best first; `None` keeps those of the proposal.
    ConfirmDeal {
        proposal: ActionNumber,
        positions: Option<Vec<Who>>,
    },
    /// Pays a player all that they are owed.
    MarkPaid {
        entrant: Who,
        /// What staff were shown, which must be what is still owed.
        #[serde(skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
    },
    Cancel,
    Undo {
        action: ActionNumber,
    },
}

impl<Who: Copy> Command<Who> {
    /// The players that it is done to. Hitmen and the parties to a deal are not among them.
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

    /// The same command, with each player named as `f` names them.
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
            Self::ProposeDeal { terms } => Command::ProposeDeal { terms: terms.map(f) },
            Self::ConfirmDeal { proposal, positions } => Command::ConfirmDeal {
                proposal,
                positions: positions.map(|all| all.into_iter().map(f).collect()),
            },
            Self::MarkPaid { entrant, amount } => Command::MarkPaid { entrant: f(entrant), amount },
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
