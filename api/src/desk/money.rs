//! Receipts, refunds and the other records of a poker tournament's money.

use async_graphql::{Enum, SimpleObject};
use podium_desk::{CashSheet, Receipt, Refund};

use super::PokerTournament;
use super::floor::PokerSeat;
use crate::account::Player;
use crate::scalar::{Amount, DateTime};

/// What a player can pay for.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_desk::Purchase")]
enum PokerPurchase {
    /// Their first entry.
    BuyIn,
    /// More chips while they are in.
    Rebuy,
    /// Like a rebuy, on terms of its own.
    AddOn,
    /// A new entry after going out.
    Reentry,
}

/// Proof of one payment.
#[derive(SimpleObject)]
pub(super) struct PokerReceipt {
    /// From 1, without gaps.
    number: u32,
    /// When it was paid.
    issued_at: DateTime,
    /// Who paid.
    player: Player,
    /// What for.
    purchase: PokerPurchase,
    /// What they paid, rake and bounty included.
    cost: Amount,
    /// What the house keeps.
    rake: Amount,
    /// What went on their head.
    bounty: Amount,
    /// What they got.
    chips: Amount,
    /// The seat that they were given.
    seat: Option<PokerSeat>,
    /// Whether the payment has been undone.
    is_void: bool,
}

impl PokerReceipt {
    pub fn of(tournament: &PokerTournament, receipt: Receipt) -> Self {
        Self {
            number: receipt.number,
            issued_at: DateTime(receipt.at),
            player: tournament.player_of(receipt.entrant),
            purchase: receipt.purchase.into(),
            cost: receipt.charge.cost.into(),
            rake: receipt.charge.rake.into(),
            bounty: receipt.bounty.into(),
            chips: receipt.charge.chips.into(),
            seat: receipt.seat.map(Into::into),
            is_void: receipt.void,
        }
    }
}

/// The books: taken + overlay = prizes + bounties + rake. A cancellation leaves only what was taken,
/// paid and is owed.
#[derive(SimpleObject)]
pub(super) struct PokerCashSheet {
    /// Everything that players have paid.
    taken: Amount,
    /// What the house adds to meet the guarantee.
    overlay: Amount,
    /// The prize pool.
    prizes: Amount,
    /// All that has gone on players' heads.
    bounties: Amount,
    /// What the house keeps.
    rake: Amount,
    /// Handed to players.
    paid: Amount,
    /// Won and not yet paid; after a cancellation, the refunds.
    owed: Amount,
    /// Paid beyond what those players have now won.
    overpaid: Amount,
    /// Prizes and bounties that nobody has won yet.
    in_play: Amount,
}

impl From<CashSheet> for PokerCashSheet {
    fn from(sheet: CashSheet) -> Self {
        Self {
            taken: sheet.taken.into(),
            overlay: sheet.overlay.into(),
            prizes: sheet.prizes.into(),
            bounties: sheet.bounties.into(),
            rake: sheet.rake.into(),
            paid: sheet.paid.into(),
            owed: sheet.owed.into(),
            overpaid: sheet.overpaid.into(),
            in_play: sheet.in_play.into(),
        }
    }
}

/// What a cancellation gives back to one player.
#[derive(SimpleObject)]
pub(super) struct PokerRefund {
    /// Who gets it.
    player: Player,
    /// All that they paid, rake included, less what they have been handed.
    amount: Amount,
}

impl PokerRefund {
    pub fn of(tournament: &PokerTournament, refund: Refund) -> Self {
        Self { player: tournament.player_of(refund.entrant), amount: refund.amount.into() }
    }
}
