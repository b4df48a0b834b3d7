//! Receipts, the cash sheet and refunds.

use super::{Desk, Record};
use crate::{ActionNumber, Charge, EntrantId, Money, Purchase, Seat, Status, Time};

/// Proof of one payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub number: u32,
    pub action: ActionNumber,
    pub at: Time,
    pub entrant: EntrantId,
    pub purchase: Purchase,
    pub charge: Charge,
    pub bounty: Money,
    pub seat: Option<Seat>,
    /// The payment was undone.
    pub void: bool,
}

/// The tournament's accounts. Unless the tournament is cancelled,
/// `taken + overlay = prizes + bounties + rake`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CashSheet {
    pub taken: Money,
    pub overlay: Money,
    pub prizes: Money,
    pub bounties: Money,
    pub rake: Money,
    /// Money that has been paid out to players.
    pub paid: Money,
    /// Money that has been won but not yet paid. After a cancellation, the refunds still to pay.
    pub owed: Money,
    /// Money that was paid to players beyond what they have now won.
    pub overpaid: Money,
    /// Prizes and bounties that nobody has won yet.
    pub in_play: Money,
}

/// What a cancellation gives back to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refund {
    pub entrant: EntrantId,
    pub amount: Money,
}

impl Desk {
    pub fn receipt(&self, action: ActionNumber) -> Option<Receipt> {
        self.receipt_for(self.log.get(action)?)
    }

    /// Every receipt in order of number, including void ones.
    pub fn receipts(&self) -> impl DoubleEndedIterator<Item = Receipt> {
        self.log.iter().filter_map(|record| self.receipt_for(record))
    }

    fn receipt_for(&self, record: &Record) -> Option<Receipt> {
        let (entrant, purchase) = record.action.purchase()?;
        Some(Receipt {
            number: record.receipt?,
            action: record.number,
            at: record.at,
            entrant,
            purchase,
            charge: self.ledger.offer(purchase)?.charge,
            bounty: self.ledger.bounty_part(purchase),
            seat: record.action.placements().first().map(|placed| placed.seat),
            void: record.undone_by.is_some(),
        })
    }

    pub fn cash_sheet(&self, now: Time) -> CashSheet {
        let ledger = &self.ledger;

        let mut sheet =
            CashSheet { taken: ledger.taken, paid: ledger.paid, ..CashSheet::default() };
        for row in self.rows(now) {
            sheet.owed += row.owed.max(Money::ZERO);
            sheet.overpaid += Money::ZERO - row.owed.min(Money::ZERO);
        }
        if self.status(now) == Status::Cancelled {
            return sheet;
        }
        let pool = ledger.pool();
        let won = sheet.paid + sheet.owed - sheet.overpaid;
        CashSheet {
            overlay: pool.overlay,
            prizes: pool.total,
            bounties: ledger.bounties,
            rake: ledger.rake,
            in_play: pool.total + ledger.bounties - won,
            ..sheet
        }
    }

    /// What each player would still get back from a cancellation: all that they paid in, less what
    /// has been paid out to them.
    pub fn refunds(&self) -> Vec<Refund> {
        let entries = self.ledger.entries.iter();
        entries
            .map(|(&entrant, entry)| Refund { entrant, amount: entry.invested - entry.paid })
            .filter(|refund| refund.amount > Money::ZERO)
            .collect()
    }
}
