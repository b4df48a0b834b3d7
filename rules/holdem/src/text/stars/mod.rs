//! PokerStars hand histories in English, from cash games and tournaments.
//!
//! The format cannot express unusual positions, a minimum bet, a short straddle or a unit. When a
//! hand needs these, the writer puts them in the table's name, which other programs accept without
//! interpreting it.

mod play;
mod seating;
mod write;

use self::seating::Seating;
pub use self::write::write;
use super::draft::{Draft, Statement};
use super::{Reading, Warning, check_hand_count, fixed_point};
use crate::{Amount, Card, Error, Result, parse_cards};

/// A line with its number.
type Line<'a> = (usize, &'a str);

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(is_header)
}

fn is_header(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{FEFF}', ' ']);
    let kind = line.strip_prefix("PokerStars ").and_then(|rest| rest.split_once('#'));
    kind.is_some_and(|it| {
        (it.0.ends_with("Hand ") || it.0.ends_with("Game ")) && !it.0.contains(':')
    })
}

pub(super) fn read(text: &str) -> Result<Vec<Reading>> {
    check_hand_count(text.lines().filter(|line| is_header(line)).count())?;
    let lines: Vec<Line<'_>> = (1..).zip(text.lines().map(str::trim)).collect();
    let hands = lines.chunk_by(|_, next| !is_header(next.1));
    hands.filter(|lines| is_header(lines[0].1)).map(read_hand).collect()
}

fn read_hand(lines: &[Line<'_>]) -> Result<Reading> {
    let end = lines.iter().position(|it| it.1.starts_with("*** SUMMARY")).unwrap_or(lines.len());
    let (body, summary) = lines.split_at(end);
    let (seating, mut table, rest) = Seating::read(body)?;
    table.hero = play::hero(&seating, rest);
    let mut draft = Draft { line: lines[0].0, table, statements: Vec::new(), warnings: Vec::new() };
    for &(line, text) in rest {
        play::read(&seating, &mut draft, line, text).map_err(|error| error.at(line))?;
    }
    for &(line, text) in summary {
        read_summary(&seating, &mut draft, line, text).map_err(|error| error.at(line))?;
    }
    // A split pot can have more decimal places than any bet, so the winnings also count towards the
    // unit. If there was a rake, their amounts have already been dropped.
    for (_, statement) in &draft.statements {
        if let Statement::Wins(_, Some(amount)) = *statement {
            draft.table.unit.decimals =
                draft.table.unit.decimals.max(fixed_point::decimal_places(amount));
        }
    }
    draft.play(|_, _, _| ())
}

fn read_summary(seating: &Seating<'_>, draft: &mut Draft, line: usize, text: &str) -> Result<()> {
    if let Some(rest) = text.strip_prefix("Total pot ") {
        draft.statements.push((line, Statement::Pot(amount(rest)?)));
        let rake = rest.split_once("Rake ").map(|it| amount(it.1)).transpose()?;
        if let Some(rake @ 1..) = rake {
            let message = format!("The rake of {} is left in the pot.", fixed_point::show(rake));
            draft.warnings.push(Warning { line, message });
            for (_, statement) in &mut draft.statements {
                if let Statement::Wins(_, amount) = statement {
                    *amount = None;
                }
            }
        }
    } else if let Some((_, rest)) = text.strip_prefix("Seat ").and_then(|it| it.split_once(": "))
        && let Some((seat, rest)) = seating.strip_name(rest, " ")
        && (rest.contains("mucked [") || rest.contains("showed ["))
    {
        draft.statements.push((line, play::holds(seat, rest)?));
    }
    Ok(())
}

/// Reads the amount at the start of `text`.
fn amount(text: &str) -> Result<Amount> {
    let word = text.split([' ', ')']).next().unwrap_or_default();
    fixed_point::parse_plain(&fixed_point::strip_currency_sign(word).0.replace(',', ""), 0)
}

/// The cards in the last pair of brackets.
fn bracketed(text: &str) -> Result<Vec<Option<Card>>> {
    let inside = text.rsplit_once('[').and_then(|it| it.1.split_once(']'));
    let cards = inside.and_then(|it| parse_cards(it.0)).filter(|cards| !cards.is_empty());
    cards.ok_or_else(|| Error::unreadable("There must be cards here, such as [Ah Kd]"))
}
