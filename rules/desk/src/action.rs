//! The actions that the log holds. Actions are stored as JSON for ever, so you may add variants and
//! optional fields, but never rename one.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Anchor, Chips, ClockChange, Config, Deal, Level, Money, Seat};

/// A player's number within one tournament. Numbers count from 1 in order of first appearance, and
/// are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub u32);

impl EntrantId {
    /// Stands in a command for a player whom no action has named yet. The player gets a real number
    /// on registering or buying in.
    pub const NEW: Self = Self(0);
}

/// An action's place in the log, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActionNumber(pub u32);

/// What a player can pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    BuyIn,
    Rebuy,
    AddOn,
    Reentry,
}

/// A player and the seat that they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub entrant: EntrantId,
    pub seat: Seat,
}

/// A player's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChipCount {
    pub entrant: EntrantId,
    pub chips: Chips,
}

/// One player's elimination. The bounty is left out, because an undo can change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout {
    pub entrant: EntrantId,
    pub seat: Seat,
    /// The player's chips when the hand began, if staff gave them. With `None`, the stack follows
    /// from the earlier actions.
    pub stack: Option<Chips>,
    pub hitmen: Vec<EntrantId>,
}

impl Knockout {
    /// Whether a player went out in it, or is one of its hitmen.
    pub fn involves(&self, entrant: EntrantId) -> bool {
        self.entrant == entrant || self.hitmen.contains(&entrant)
    }
}

/// Where an amendment has moved a bust: directly before or after another bust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relocation {
    /// The position that staff asked for.
    pub position: u32,
    pub next_to: ActionNumber,
    pub is_after: bool,
    /// The stacks that ranked the bust's players, which must still rank them at another point in play.
    pub stacks: Vec<ChipCount>,
}

/// Something that happened. An action holds every seat that was drawn and every figure that was
/// looked up for it, so applying the log again always gives the same result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Register {
        entrant: EntrantId,
    },
    Unregister {
        entrant: EntrantId,
    },
    BuyIn {
        entrant: EntrantId,
        seat: Seat,
    },
    Rebuy {
        entrant: EntrantId,
    },
    AddOn {
        entrant: EntrantId,
    },
    Reenter {
        entrant: EntrantId,
        seat: Seat,
    },
    Start,
    CloseRegistration,
    Bust {
        knockouts: Vec<Knockout>,
    },
    AmendBust {
        bust: ActionNumber,
        /// The bust's knockouts that have new hitmen.
        knockouts: Vec<Knockout>,
        moved: Option<Relocation>,
    },
    CountChips {
        counts: Vec<ChipCount>,
    },
    Move {
        entrant: EntrantId,
        from: Seat,
        to: Seat,
    },
    BreakTable {
        table: u32,
        seated: Vec<Placement>,
    },
    Redraw {
        seated: Vec<Placement>,
    },
    SetButton {
        seat: Seat,
    },
    Clock {
        change: ClockChange,
        anchor: Anchor,
    },
    SetLevels {
        levels: Vec<Level>,
        anchor: Anchor,
    },
    SetPayouts {
        shares: Option<Vec<u32>>,
        unit: Money,
    },
    /// New terms. Their prices also apply to every earlier sale, and the rest apply from now on.
    SetTerms {
        terms: Box<Config>,
        /// The code of the new currency, if that changed.
        currency: Option<String>,
        /// Whether any earlier sale was made at another price.
        corrects_sales: bool,
        /// New seats for the players whose seats the new table size has taken away.
        seated: Vec<Placement>,
    },
    ProposeDeal {
        deal: Deal,
    },
    Deal {
        deal: Deal,
    },
    /// Money was handed to a player, or by them if `amount` is negative.
    MarkPaid {
        entrant: EntrantId,
        amount: Money,
    },
    /// No money was handed over at this sale.
    MarkUnpaid {
        sale: ActionNumber,
    },
    Cancel,
    Undo {
        action: ActionNumber,
        seated: Vec<Placement>,
        unseated: Vec<EntrantId>,
        /// Where the clock stood, if this undo ended play or began it again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        anchor: Option<Anchor>,
    },
}

impl Action {
    /// Whether this kind of action can be undone. Staff correct the other kinds with a new action.
    pub fn is_undoable(&self) -> bool {
        self.purchase().is_some()
            || self.is_about_a_payment()
            || matches!(
                self,
                Self::Start
                    | Self::Bust { .. }
                    | Self::AmendBust { .. }
                    | Self::CloseRegistration
                    | Self::CountChips { .. }
                    | Self::Move { .. }
                    | Self::Deal { .. }
            )
    }

    pub(crate) fn is_about_a_payment(&self) -> bool {
        matches!(self, Self::MarkPaid { .. } | Self::MarkUnpaid { .. })
    }

    /// The earlier action that this one undoes or amends.
    pub fn target(&self) -> Option<ActionNumber> {
        match *self {
            Self::Undo { action, .. }
            | Self::AmendBust { bust: action, .. }
            | Self::MarkUnpaid { sale: action } => Some(action),
            _ => None,
        }
    }

    /// Whether the ledger has to be built again from the log after this action.
    pub(crate) fn changes_the_past(&self) -> bool {
        self.target().is_some() || matches!(self, Self::SetTerms { .. })
    }

    /// Who paid and what they bought, if the action is a purchase.
    pub fn purchase(&self) -> Option<(EntrantId, Purchase)> {
        match *self {
            Self::BuyIn { entrant, .. } => Some((entrant, Purchase::BuyIn)),
            Self::Rebuy { entrant } => Some((entrant, Purchase::Rebuy)),
            Self::AddOn { entrant } => Some((entrant, Purchase::AddOn)),
            Self::Reenter { entrant, .. } => Some((entrant, Purchase::Reentry)),
            _ => None,
        }
    }

    /// The seats that the action gives to players.
    pub fn placements(&self) -> Vec<Placement> {
        match self {
            &(Self::BuyIn { entrant, seat }
            | Self::Reenter { entrant, seat }
            | Self::Move { entrant, to: seat, .. }) => vec![Placement { entrant, seat }],
            Self::BreakTable { seated, .. }
            | Self::Redraw { seated }
            | Self::SetTerms { seated, .. }
            | Self::Undo { seated, .. } => seated.clone(),
            _ => Vec::new(),
        }
    }

    /// Every player that the action names, once each. In a bust, the players who went out come
    /// before the hitmen.
    pub(crate) fn entrants(&self) -> Vec<EntrantId> {
        let named: Vec<EntrantId> = match self {
            &(Self::Register { entrant }
            | Self::Unregister { entrant }
            | Self::Rebuy { entrant }
            | Self::AddOn { entrant }
            | Self::MarkPaid { entrant, .. }) => vec![entrant],
            Self::Bust { knockouts } | Self::AmendBust { knockouts, .. } => {
                let hitmen = knockouts.iter().flat_map(|out| out.hitmen.iter().copied());
                knockouts.iter().map(|out| out.entrant).chain(hitmen).collect()
            }
            Self::CountChips { counts } => counts.iter().map(|count| count.entrant).collect(),
            Self::ProposeDeal { deal } | Self::Deal { deal } => {
                deal.shares.iter().map(|share| share.entrant).collect()
            }
            _ => self.placements().iter().map(|placed| placed.entrant).collect(),
        };
        named.into_iter().unique().collect()
    }
}
