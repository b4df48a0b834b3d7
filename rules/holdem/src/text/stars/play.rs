//! The lines of a PokerStars hand from the deal to the showdown.

use super::seating::Seating;
use super::{Line, amount, bracketed};
use crate::card::partial_hole;
use crate::error::quote;
use crate::text::draft::{Draft, Statement};
use crate::{Error, Hole, Intent, Result, Step, Street};

pub(super) fn read(
    seating: &Seating<'_>,
    draft: &mut Draft,
    line: usize,
    text: &str,
) -> Result<()> {
    let mut push = |statement| draft.statements.push((line, statement));
    if let Some((seat, said)) = seating.strip_name(text, ": ") {
        let Some(intent) = intent(said)? else { return Ok(()) };
        push(Statement::Step(Step::Play { seat: Some(seat), intent }));
        if intent == Intent::Fold && said.contains('[') {
            push(holds(seat, said)?);
        }
    } else if let Some((heading, rest)) =
        text.strip_prefix("*** ").and_then(|it| it.split_once(" ***"))
    {
        match heading {
            "FLOP" => push(Statement::Street(Street::Flop, bracketed(rest)?)),
            "TURN" => push(Statement::Street(Street::Turn, bracketed(rest)?)),
            "RIVER" => push(Statement::Street(Street::River, bracketed(rest)?)),
            "HOLE CARDS" | "SHOW DOWN" | "SHOWDOWN" => {}
            _ if heading.starts_with("FIRST ") => {
                return Err(Error::unreadable("A board that is run twice can't be read"));
            }
            _ => {
                return Err(Error::unreadable(format!(
                    "{} is no street of Hold'em",
                    quote(heading)
                )));
            }
        }
    } else if let Some((seat, cards)) = dealt(seating, text) {
        if !cards.is_empty() {
            push(holds(seat, text)?);
        }
    } else if let Some((seat, won)) = seating.strip_name(text, " collected ") {
        push(Statement::Wins(seat, Some(amount(won)?)));
    } else if !text.starts_with("Uncalled bet (") {
        reject_unseated_player(text)?;
    }
    Ok(())
}

fn dealt<'a>(seating: &Seating<'_>, text: &'a str) -> Option<(usize, &'a str)> {
    let rest = text.strip_prefix("Dealt to ")?;
    seating.named(rest).map(|seat| (seat, "")).or_else(|| seating.strip_name(rest, " ["))
}

/// Finds the hero: the only player whose cards are dealt face up, or else the only player with a
/// "Dealt to" line.
pub(super) fn hero(seating: &Seating<'_>, lines: &[Line<'_>]) -> Option<usize> {
    let all: Vec<_> = lines.iter().filter_map(|it| dealt(seating, it.1)).collect();
    let seen: Vec<_> = all.iter().filter(|it| !it.1.is_empty()).collect();
    match (&seen[..], &all[..]) {
        (&[only], _) | (_, [only]) => Some(only.0),
        _ => None,
    }
}

/// Reads what follows a player's name. Returns `None` if the line is not an action.
fn intent(said: &str) -> Result<Option<Intent>> {
    let (verb, rest) = said.split_once(' ').unwrap_or((said, ""));
    Ok(Some(match verb {
        "folds" => Intent::Fold,
        "checks" => Intent::Check,
        "calls" => Intent::Call(Some(amount(rest)?)),
        "bets" => Intent::RaiseTo(amount(rest)?),
        "raises" => Intent::RaiseTo(amount(rest.split_once("to ").map_or("", |it| it.1))?),
        "shows" => Intent::Show(hole(rest)?),
        "mucks" => Intent::Muck,
        "doesn't" | "sits" | "is" | "has" => return Ok(None),
        _ => return Err(Error::unreadable(format!("{} is no action of Hold'em", quote(said)))),
    }))
}

pub(super) fn holds(seat: usize, text: &str) -> Result<Statement> {
    Ok(Statement::Step(Step::Holds { seat, cards: hole(text)? }))
}

fn hole(text: &str) -> Result<Hole> {
    let cards = bracketed(text)?;
    partial_hole(&cards).ok_or_else(|| Error::unreadable("A player holds two cards in Hold'em"))
}

/// Whether what follows a name is something that only a player in the hand does.
pub(super) fn is_play(said: &str) -> bool {
    let verb = said.split(' ').next().unwrap_or_default();
    matches!(verb, "posts" | "folds" | "checks" | "calls" | "bets" | "raises" | "shows" | "mucks")
}

/// Refuses an action by someone who has no seat. Other lines that start with an unknown name, such
/// as chat and players joining or leaving, are ignored.
pub(super) fn reject_unseated_player(text: &str) -> Result<()> {
    match text.split_once(": ") {
        Some((name, said))
            if is_play(said) && !name.contains(" said, ") && !name.starts_with("Seat ") =>
        {
            Err(Error::unreadable(format!("{} has no seat in this hand", quote(name))))
        }
        _ => Ok(()),
    }
}
