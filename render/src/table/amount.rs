//! Fits an amount into a small space. An amount is never truncated: it is first shrunk, and then
//! abbreviated.

use podium_holdem::{Amount, Unit};

use crate::paint::Line;

/// The fraction of its font size that an amount may shrink to before it is abbreviated.
const MIN_SCALE: f32 = 0.8;

pub fn line(unit: Unit, amount: Amount, size: f32, width: f32) -> Line {
    let mut line = Line::figures("", size);
    for spelling in spellings(unit, amount) {
        line = Line::figures(&spelling, size).shrunk(width, size * MIN_SCALE);
        if line.width() <= width {
            break;
        }
    }
    line.shrunk(width, 1.0)
}

/// Returns the ways to write an amount, from the exact one to the shortest: `$1,234,567`, `$1.23M`,
/// `$1.2M`. Abbreviations always round down.
fn spellings(unit: Unit, amount: Amount) -> impl Iterator<Item = String> {
    let one = Amount::pow(10, unit.decimals.into());
    let scales = [(12, 'T'), (9, 'B'), (6, 'M'), (3, 'K')];
    let scales = scales.map(|(zeros, letter)| (one * Amount::pow(10, zeros), letter));
    let scale = scales.into_iter().find(|it| amount >= it.0);
    let short = scale.into_iter().flat_map(move |(scale, letter)| {
        let fewest = u8::from(amount / scale < 100);
        (fewest..=2).rev().map(move |decimals| {
            let digits = amount / (scale / Amount::pow(10, decimals.into()));
            let number = Unit { decimals, sign: None }.plain(digits);
            format!("{}{number}{letter}", String::from_iter(unit.sign))
        })
    });
    std::iter::once(unit.show(amount)).chain(short)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOLLARS: Unit = Unit { decimals: 2, sign: Some('$') };

    #[test]
    fn an_amount_is_exact_while_there_is_room() {
        let within = |width| line(DOLLARS, 123_956_789, 30.0, width);
        assert_eq!(within(300.0), Line::figures("$1,239,567.89", 30.0));
        assert_eq!(within(200.0), Line::figures("$1,239,567.89", 25.0));
        assert_eq!(within(120.0), Line::figures("$1.23M", 30.0));
        assert_eq!(within(74.0), Line::figures("$1.2M", 24.0));
    }

    #[test]
    fn a_short_spelling_never_rounds_up() {
        let all: Vec<_> = spellings(Unit::default(), 999_999_999_999_999).collect();
        assert_eq!(all, ["999,999,999,999,999", "999.99T", "999.9T", "999T"]);
    }
}
