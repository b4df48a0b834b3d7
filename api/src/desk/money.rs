//! Receipts, refunds and the other records of a poker tournament's money.

use async_graphql::{Enum, List, SimpleObject};
use podium_desk::{Balance, CashSheet, Receipt};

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
    /// The price, rake and bounty included. A correction changes it, unless the receipt is void.
    cost: Amount,
    /// The money that changed hands at the sale, and so what to give back if it is undone. It differs
    /// from `cost` if the sale was not paid for, or its price has been corrected.
    handed_over: Amount,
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
    /// Whether no money was handed over at the sale. The player may have paid since.
    is_unpaid: bool,
}

impl PokerReceipt {
    pub fn of(tournament: &PokerTournament, receipt: Receipt) -> Self {
        Self {
            number: receipt.number,
            issued_at: DateTime(receipt.at),
            player: tournament.player_of(receipt.entrant),
            purchase: receipt.purchase.into(),
            cost: receipt.price.charge.cost.into(),
            handed_over: receipt.handed_over.into(),
            rake: receipt.price.charge.rake.into(),
            bounty: receipt.price.bounty.into(),
            chips: receipt.price.charge.chips.into(),
            seat: receipt.seat.map(Into::into),
            is_void: receipt.void,
            is_unpaid: receipt.unpaid,
        }
    }
}

/// The books: taken + overlay = prizes + bounties + rake. A cancellation leaves only what was taken,
/// paid and is owed.
#[derive(SimpleObject)]
pub(super) struct PokerCashSheet {
    /// The price of everything that was sold, whether or not it has been paid.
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
    /// What players still owe for their purchases, after setting their winnings against it.
    unpaid: Amount,
    /// What should be in the box: all that players have handed in, less all that they have been
    /// handed. The house's `overlay` is not in it.
    in_box: Amount,
    /// Everyone who owes money. The amounts sum to `unpaid` and `overpaid`.
    debts: List<PokerDebt>,
}

/// What one player owes, for purchases or because they were paid too much.
#[derive(SimpleObject)]
struct PokerDebt {
    /// Who owes it.
    player: Player,
    /// More than 0.
    amount: Amount,
}

impl PokerCashSheet {
    pub fn of(tournament: &PokerTournament, sheet: CashSheet) -> Self {
        let debt = |Balance { entrant, amount }| PokerDebt {
            player: tournament.player_of(entrant),
            amount: amount.into(),
        };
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
            unpaid: sheet.unpaid.into(),
            in_box: sheet.in_box.into(),
            debts: sheet.debts.into_iter().map(debt).collect(),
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
    pub fn of(tournament: &PokerTournament, refund: Balance) -> Self {
        Self { player: tournament.player_of(refund.entrant), amount: refund.amount.into() }
    }
}
