//! Receipts, the cash sheet and refunds.

use super::{Desk, Record};
use crate::{ActionNumber, EntrantId, Money, Price, Purchase, Seat, Status, Time};

/// Proof of one payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub number: u32,
    pub action: ActionNumber,
    pub at: Time,
    pub entrant: EntrantId,
    pub purchase: Purchase,
    /// The price as corrected. For a void receipt, it is the price at the time of the sale.
    pub price: Price,
    /// The money that changed hands at the sale, which is what undoing the sale gives back.
    pub handed_over: Money,
    pub seat: Option<Seat>,
    /// The payment was undone.
    pub void: bool,
    /// No money was handed over at the sale. The player may have paid since.
    pub unpaid: bool,
}

/// The tournament's accounts. Unless the tournament is cancelled,
/// `taken + overlay = prizes + bounties + rake`, and
/// `in_box + overlay + unpaid + overpaid = owed + in_play + rake`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CashSheet {
    /// The price of everything that was sold, whether or not it has been paid.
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
    /// Money that players still owe for their purchases, after setting their winnings against it.
    pub unpaid: Money,
    /// Prizes and bounties that nobody has won yet.
    pub in_play: Money,
    /// All that players have handed in, less all that they have been handed.
    pub in_box: Money,
    /// What each player who owes money owes, for purchases or in overpaid winnings.
    pub debts: Vec<Balance>,
}

/// A sum that is outstanding between the house and one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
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
        let void = record.undone_by.is_some();
        let unpaid = self.log.amendments(record.number).next().is_some();
        let terms = if void { &record.terms } else { self.config() };
        Some(Receipt {
            number: record.receipt?,
            action: record.number,
            at: record.at,
            entrant,
            purchase,
            price: terms.price(purchase)?,
            handed_over: if unpaid {
                Money::ZERO
            } else {
                record.terms.price(purchase)?.charge.cost
            },
            seat: record.action.placements().first().map(|placed| placed.seat),
            void,
            unpaid,
        })
    }

    pub fn cash_sheet(&self, now: Time) -> CashSheet {
        let ledger = &self.ledger;
        let mut sheet = CashSheet { taken: ledger.taken, ..CashSheet::default() };
        let mut won = Money::ZERO;
        for (row, entry) in self.rows(now).zip(ledger.entries.values()) {
            won += row.prize + row.bounty_winnings;
            sheet.paid += entry.paid;
            sheet.in_box += entry.paid_in - entry.paid;
            if row.owed >= Money::ZERO {
                sheet.owed += row.owed;
                continue;
            }
            let debt = Money::ZERO - row.owed;
            let unpaid = debt.min(entry.unpaid());
            sheet.unpaid += unpaid;
            sheet.overpaid += debt - unpaid;
            sheet.debts.push(Balance { entrant: row.entrant, amount: debt });
        }
        if self.status(now) == Status::Cancelled {
            return sheet;
        }
        let pool = ledger.pool();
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
    pub fn refunds(&self) -> Vec<Balance> {
        let entries = self.ledger.entries.iter();
        entries
            .map(|(&entrant, entry)| Balance { entrant, amount: entry.paid_in - entry.paid })
            .filter(|refund| refund.amount > Money::ZERO)
            .collect()
    }
}
