//! Numbers that dictation spells out.

use crate::{Amount, Error, Result};

/// Reads a number below 100 that is spelt as one word.
pub(in crate::text::typed) fn small(word: &str) -> Option<u8> {
    const ONES: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                        fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let mut all = ONES.split(' ').zip(1..).chain(TENS.split(' ').zip((20..).step_by(10)));
    all.find(|it| it.0 == word).map(|it| it.1)
}

/// Reads the number that `words` start with. Also returns how many words it takes.
pub(super) fn number(words: &[&str]) -> Result<Option<(Amount, usize)>> {
    match words.first() {
        Some(&"fiver") => return Ok(Some((5, 1))),
        Some(&"tenner") => return Ok(Some((10, 1))),
        _ => {}
    }
    let mut rest = words;
    let mut total = hundreds(&mut rest);
    let mut is_unclear = false;
    if eat(&mut rest, "thousand") {
        let has_and = eat_and(&mut rest);
        let more = hundreds(&mut rest).unwrap_or_default();
        // "Two thousand five" is often 2,500.
        is_unclear = more >= 1000 || (!has_and && (1..10).contains(&more));
        total = Some(total.unwrap_or(1) * 1000 + more);
    }
    let Some(total) = total else { return Ok(None) };
    let length = words.len() - rest.len();
    if is_unclear {
        let said = words[..length].join(" ");
        return Err(Error::unreadable(format!(
            "\"{said}\" could be two amounts: give it in figures"
        )));
    }
    Ok(Some((total, length)))
}

/// Reads a number such as "two fifty". Also returns how many words it takes.
pub(super) fn without_hundred(words: &[&str]) -> Option<(Amount, usize)> {
    let (first, mut rest) = words.split_first()?;
    let hundreds = small(first).filter(|&it| it < 10)?;
    let more = tens(&mut rest).filter(|&it| it >= 10)?;
    Some((Amount::from(hundreds) * 100 + more, words.len() - rest.len()))
}

fn hundreds(rest: &mut &[&str]) -> Option<Amount> {
    let count = tens(rest);
    if !eat(rest, "hundred") {
        return count;
    }
    eat_and(rest);
    Some(count.unwrap_or(1) * 100 + tens(rest).unwrap_or_default())
}

fn tens(rest: &mut &[&str]) -> Option<Amount> {
    let first = small(rest.first()?)?;
    let ones = rest.get(1).and_then(|it| small(it)).filter(|&ones| first >= 20 && ones < 10);
    *rest = &rest[1 + usize::from(ones.is_some())..];
    Some((first + ones.unwrap_or_default()).into())
}

/// Consumes an "and" if the number continues after it.
fn eat_and(rest: &mut &[&str]) -> bool {
    rest.get(1).is_some_and(|word| small(word).is_some()) && eat(rest, "and")
}

fn eat(rest: &mut &[&str], word: &str) -> bool {
    let is_there = rest.first().is_some_and(|it| *it == word);
    *rest = &rest[usize::from(is_there)..];
    is_there
}
