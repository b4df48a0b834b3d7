//! Amounts, which are whole numbers of a hand's smallest unit, and how they are written.

use serde::{Deserialize, Serialize};

/// A number of the hand's smallest unit, such as cents or chips.
pub type Amount = i64;

/// What a hand's amounts count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// An amount is in units of 10^−decimals.
    pub decimals: u8,
    /// The currency sign, which is one of [`Self::SIGNS`], or `None` for chips.
    pub sign: Option<char>,
}

impl Unit {
    pub const SIGNS: [char; 8] = ['$', '€', '£', '¥', '₹', '₩', '₽', '₺'];

    const CODES: [&str; 8] = ["USD", "EUR", "GBP", "JPY", "INR", "KRW", "RUB", "TRY"];

    /// The sign of a currency, by its ISO code.
    pub(crate) fn sign_of(code: &str) -> Option<char> {
        Some(Self::SIGNS[Self::CODES.iter().position(|it| *it == code)?])
    }

    /// The ISO code of the currency that the unit's sign most often stands for.
    pub(crate) fn code(self) -> Option<&'static str> {
        Some(Self::CODES[Self::SIGNS.iter().position(|it| Some(*it) == self.sign)?])
    }

    /// Formats an amount for a file, as in `1250.5`.
    pub fn plain(self, amount: Amount) -> String {
        let (whole, fraction) = self.split(amount, 0);
        format!("{}{whole}{fraction}", if amount < 0 { "-" } else { "" })
    }

    /// Formats an amount for a person to read, as in `$1,250.50`.
    pub fn show(self, amount: Amount) -> String {
        self.with_currency_sign(amount, true)
    }

    /// Formats an amount with its currency sign but no commas, as in `$1250.50`.
    pub(crate) fn ungrouped(self, amount: Amount) -> String {
        self.with_currency_sign(amount, false)
    }

    fn with_currency_sign(self, amount: Amount, grouped: bool) -> String {
        let (whole, fraction) = self.split(amount, if self.sign.is_some() { 2 } else { 0 });
        let digits = whole.to_string();
        let mut text = String::from(if amount < 0 { "-" } else { "" });
        text.extend(self.sign);
        for (index, digit) in digits.chars().enumerate() {
            if grouped && index > 0 && (digits.len() - index) % 3 == 0 {
                text.push(',');
            }
            text.push(digit);
        }
        text + &fraction
    }

    /// Splits an amount's absolute value into the whole part and the fraction. The fraction is
    /// empty, or a point followed by at least `places` digits.
    fn split(self, amount: Amount, places: usize) -> (Amount, String) {
        let amount = amount.abs();
        let one = Amount::pow(10, self.decimals.into());
        if amount % one == 0 {
            return (amount / one, String::new());
        }
        let digits = format!("{:01$}", amount % one, self.decimals.into());
        (amount / one, format!(".{:0<places$}", digits.trim_end_matches('0')))
    }
}
