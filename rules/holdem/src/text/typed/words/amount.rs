//! Amounts, in figures or in words, with what they count.

use super::{Word, spoken};
use crate::text::fixed_point::{self, ONE};
use crate::{Amount, Result};

/// An amount and what it counts. The numbers are fixed-point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Size {
    /// A number with nothing to say what it counts. In some texts that is big blinds or thousands.
    Bare(Amount),
    Units(Amount),
    /// Units that were written in thousands, as `2.5k` is.
    Thousands(Amount),
    /// Units that were spoken without the word "hundred", as "two fifty" is.
    Spoken(Amount),
    BigBlinds(Amount),
    /// A share of the pot, as a numerator and a denominator.
    OfPot(Amount, Amount),
    /// A multiple of the highest bet.
    Times(Amount),
}

impl Size {
    pub fn units(self) -> Option<Amount> {
        match self {
            Self::Bare(amount)
            | Self::Units(amount)
            | Self::Thousands(amount)
            | Self::Spoken(amount) => Some(amount),
            _ => None,
        }
    }

    /// Whether it depends on the state of the hand.
    pub fn is_relative(self) -> bool {
        matches!(self, Self::OfPot(..) | Self::Times(_))
    }
}

/// Reads a whole number below 100 that is one word, in figures or spelt out.
pub(in crate::text::typed) fn number_word(word: &str) -> Option<usize> {
    word.parse::<u8>()
        .ok()
        .filter(|_| !word.starts_with('+'))
        .or_else(|| spoken::small(word))
        .map(usize::from)
}

/// Reads the amount that `words` start with. Also returns how many words it takes.
pub(in crate::text::typed) fn amount(words: &[Word]) -> Result<Option<(Size, usize)>> {
    let texts: Vec<&str> = words.iter().take(12).map(|it| it.text.as_str()).collect();
    if let Some((number, length)) = spoken::without_hundred(&texts) {
        return Ok(Some((Size::Spoken(number * ONE), length)));
    }
    if let Some((number, length)) = spoken::number(&texts)? {
        return Ok(Some(with_unit(Size::Bare(number * ONE), length, &texts)));
    }
    let Some(word) = texts.first().filter(|_| words[0].mark.is_none()) else { return Ok(None) };
    let (text, sign) =
        fixed_point::strip_currency_sign(word.trim_end_matches('+').trim_end_matches("ish"));
    let is_suffix = |c: char| c.is_alphabetic() || "%×¢".contains(c);
    let (digits, suffix) = text.split_at(text.trim_end_matches(is_suffix).len());
    if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit() && !".,".contains(c)) {
        return Ok(None);
    }
    let number = |exponent| fixed_point::parse_grouped(digits, exponent);
    let size = match suffix {
        "" if sign.is_none() => Size::Bare(number(0)?),
        "" | "nl" | "nlh" | "nlhe" | "usd" => Size::Units(number(0)?),
        "c" | "¢" | "p" => Size::Units(number(-2)?),
        "k" => Size::Thousands(number(3)?),
        "m" | "mil" => Size::Units(number(6)?),
        "bb" | "bbs" | "bigs" => Size::BigBlinds(number(0)?),
        "x" | "×" => Size::Times(number(0)?),
        "%" => Size::OfPot(number(0)?, 100 * ONE),
        _ => return Ok(None),
    };
    Ok(Some(with_unit(size, 1, &texts)))
}

/// Takes in any words after the first `length` that say what a number counts.
fn with_unit(size: Size, length: usize, words: &[&str]) -> (Size, usize) {
    let word = |nth: usize| words.get(length + nth).copied().unwrap_or("\n");
    let (size, more) = match (size, word(0), word(1)) {
        (Size::Times(times), "pot", _) => (Size::OfPot(times, ONE), 1),
        (Size::Times(times), "the", "pot") => (Size::OfPot(times, ONE), 2),
        (Size::Bare(number), first, second) => match (first, second) {
            // "15 bb calls" is an amount and a player, and "100 bb deep" is one amount.
            (
                "bb",
                "\n" | "," | "each" | "effective" | "eff" | "deep" | "into" | "stack" | "stacks"
                | "behind" | "with" | "from" | "on" | "and",
            )
            | ("bbs" | "bigs", _) => (Size::BigBlinds(number), 1),
            ("big", "blinds") => (Size::BigBlinds(number), 2),
            ("×" | "times", _) => (Size::Times(number), 1),
            ("%" | "percent", _) => (Size::OfPot(number, 100 * ONE), 1),
            ("k" | "thousand" | "grand", _) => (Size::Thousands(number.saturating_mul(1000)), 1),
            ("cent" | "cents", _) => (Size::Units(number / 100), 1),
            ("chips" | "dollars" | "bucks" | "euros" | "pounds" | "quid", _) => {
                (Size::Units(number), 1)
            }
            _ => (size, 0),
        },
        _ => (size, 0),
    };
    (size, length + more)
}
