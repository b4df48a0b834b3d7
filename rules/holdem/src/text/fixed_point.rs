//! Reads the numbers in a text exactly, without floating point.
//!
//! A hand's unit isn't known until all its amounts have been seen. So amounts are first read as
//! *fixed-point* numbers with [`MAX_DECIMALS`] decimal places, in which 1 is [`ONE`], and are
//! converted to the hand's unit afterwards.

use crate::error::quote;
use crate::{Amount, Error, Hand, MAX_AMOUNT, MAX_DECIMALS, Play, Result, Table, Unit};

/// The number 1 in fixed point.
pub(super) const ONE: Amount = Amount::pow(10, MAX_DECIMALS as u32);

/// Reads digits with at most one decimal point, and returns the number times 10^`exponent` in fixed
/// point.
pub(super) fn parse_plain(text: &str, exponent: i32) -> Result<Amount> {
    let refuse = |problem: &str| Error::unreadable(format!("{} {problem}", quote(text)));
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = || whole.bytes().chain(fraction.trim_end_matches('0').bytes());
    if !digits().all(|it| it.is_ascii_digit()) || whole.len() + fraction.len() == 0 {
        return Err(refuse("is not an amount"));
    }
    let number = digits()
        .try_fold(0, |sum: Amount, it| sum.checked_mul(10)?.checked_add((it - b'0').into()));
    let places = fraction.trim_end_matches('0').len() as i64;
    let Ok(shift) = u32::try_from(i64::from(MAX_DECIMALS) + i64::from(exponent) - places) else {
        return Err(refuse(&format!("has more than {MAX_DECIMALS} decimal places")));
    };
    number
        .and_then(|number| number.checked_mul(Amount::checked_pow(10, shift)?))
        .filter(|&fixed| fixed <= MAX_AMOUNT * ONE)
        .ok_or_else(|| refuse("is too large an amount"))
}

/// Removes a currency sign from either end of `text`, and returns the rest and the sign.
pub(super) fn strip_currency_sign(text: &str) -> (&str, Option<char>) {
    let sign = text.chars().next().into_iter().chain(text.chars().next_back());
    (text.trim_matches(Unit::SIGNS), sign.into_iter().find(|it| Unit::SIGNS.contains(it)))
}

/// Reads a number as people write it, such as `4,000`, `1.25`, `0,50` or `1.234,50`, and returns it
/// times 10^`exponent` in fixed point.
pub(super) fn parse_grouped(text: &str, exponent: i32) -> Result<Amount> {
    let marks = || text.rmatch_indices([',', '.']);
    let Some((at, last)) = marks().next() else { return parse_plain(text, exponent) };
    let before = &text[..at];
    let after = &text[at + 1..];
    let could_group = after.len() == 3 && !before.is_empty() && !before.starts_with('0');
    let is_alone = marks().count() == 1;
    if could_group && is_alone && last == "." && before.len() <= 3 && exponent == 0 {
        let (text, decimal) = (quote(text), format!("{before}.{after}0"));
        let problem = format!("{text} could be two amounts: write {before}{after} or {decimal}");
        return Err(Error::unreadable(problem));
    }
    let is_grouping = could_group && marks().all(|it| it.1 == last) && (last == "," || !is_alone);
    let (whole, fraction) = if is_grouping { (text, "") } else { (before, after) };
    let mut groups = whole.split([',', '.']);
    let first = groups.next().unwrap_or_default();
    if groups.any(|group| group.len() != 3 || first.is_empty()) {
        return Err(Error::unreadable(format!("{} is not an amount", quote(text))));
    }
    let point = if fraction.is_empty() { "" } else { "." };
    parse_plain(&format!("{}{point}{fraction}", whole.replace([',', '.'], "")), exponent)
}

/// Adds a zero to an amount that has three decimal places, so that [`parse_grouped`] can't take the
/// point for a thousands separator.
pub(super) fn unambiguous(mut text: String) -> String {
    if text.rsplit_once('.').is_some_and(|(_, fraction)| fraction.len() == 3) {
        text.push('0');
    }
    text
}

/// The fewest decimal places that hold a fixed-point amount.
pub(super) fn decimal_places(fixed: Amount) -> u8 {
    (0..MAX_DECIMALS).find(|&places| fixed % unit_size(places) == 0).unwrap_or(MAX_DECIMALS)
}

/// The fixed-point value of the smallest amount that has `decimals` decimal places.
pub(super) fn unit_size(decimals: u8) -> Amount {
    Amount::pow(10, (MAX_DECIMALS - decimals).into())
}

/// Converts the fixed-point amounts in `table` and `others` to the unit with the fewest decimal
/// places that holds them all, and no fewer than the table has. Sets that unit on the table.
pub(super) fn scale(table: &mut Table, others: Vec<&mut Amount>) {
    let least = table.unit.decimals;
    let mut amounts: Vec<&mut Amount> = table.amounts_mut().chain(others).collect();
    let decimals = amounts.iter().map(|it| decimal_places(**it)).fold(least, u8::max);
    amounts.iter_mut().for_each(|amount| **amount /= unit_size(decimals));
    table.unit.decimals = decimals;
}

/// Formats a fixed-point amount for a message.
pub(super) fn show(fixed: Amount) -> String {
    Unit { decimals: MAX_DECIMALS, sign: None }.plain(fixed)
}

/// Whether a hand's unit has more decimal places than its amounts need. A reader could not infer
/// such a unit, so a writer must state it.
pub(super) fn has_spare_decimals(hand: &Hand) -> bool {
    let raises = hand.actions().filter_map(|action| match action {
        crate::Action::Play { play: Play::RaiseTo(total), .. } => Some(total),
        _ => None,
    });
    let mut table = hand.table().clone();
    table.unit.decimals > 0
        && table.amounts_mut().map(|it| *it).chain(raises).all(|it| it % 10 == 0)
}
