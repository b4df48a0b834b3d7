//! The Poker Hand History format, <https://phh.readthedocs.io>: a TOML document for one hand (PHH),
//! or a document with one table for each of several hands (PHHS).
//!
//! Podium adds fields for what the format lacks: `_positions`, `_hero` (a player's number),
//! `_decimals`, `_any_raise`, `_rake`, `_cash_outs` and `_reruns`. Heads-up, `antes` and `blinds_or_straddles` list the button first.

mod actions;
mod fields;
mod write;

use toml::de::DeTable;

use self::actions::Item;
use self::fields::Fields;
pub use self::write::write;
use super::outcome::Outcome;
use super::{LineIndex, Reading, Warning, check_hand_count, fixed_point};
use crate::{Error, ErrorKind, Hand, Result};

/// Ends a show that is written only because other programs need it. The reader skips such a show.
const IMPLIED_SHOW_SUFFIX: &str = "# implied by the showdown";

/// Starts a show that was made after an all-in's board cards. Other programs accept no show there,
/// so it is written as a comment, which Podium's reader takes as an action.
const LATE_SHOW_PREFIX: &str = "# after the board: ";

pub(super) fn recognises(text: &str) -> bool {
    const KEYS: [&str; 5] =
        ["variant", "antes", "blinds_or_straddles", "starting_stacks", "actions"];
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|key| KEYS.contains(&key.trim_matches(['"', '\''])))
}

pub(super) fn read(text: &str) -> Result<Vec<Result<Reading>>> {
    let lines = LineIndex::new(text);
    let documents = documents(text);
    check_hand_count(documents.len())?;
    let read = |(start, document): (usize, &str)| {
        let root = DeTable::parse(document).map_err(|error| {
            let problem = format!("This is not valid PHH, which is TOML: {}", error.message());
            Error::unreadable(problem).at(lines.at(start + error.span().map_or(0, |it| it.start)))
        })?;
        let root = root.get_ref();
        let only = root.values().next().filter(|_| root.len() == 1);
        let table = only.and_then(|it| it.get_ref().as_table()).unwrap_or(root);
        read_hand(&Fields { table, start, lines: &lines })
    };
    Ok(documents.into_iter().map(read).collect())
}

/// Cuts PHHS into one document for each hand, so that a mistake in one doesn't spoil the others.
/// Each comes with its byte offset in the text.
fn documents(text: &str) -> Vec<(usize, &str)> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let code = line.split('#').next().unwrap_or_default().trim();
        if code.starts_with('[') && code.ends_with(']') && !code.contains([',', '.']) {
            starts.push(offset);
        } else if starts.is_empty() && !code.is_empty() {
            return vec![(0, text)];
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| (start, &text[start..end])).collect()
}

fn read_hand(fields: &Fields<'_>) -> Result<Reading> {
    fields.check_variant()?;
    let (mut table, unknown_stacks) = fields.table()?;
    let mut items = fields.list("actions", |value| actions::parse(value, table.seats.len()))?;
    let mut warnings = Vec::new();
    if !unknown_stacks.is_empty() {
        // Make each unknown stack deep enough that it is never all-in.
        let bets = items.iter_mut().filter_map(|it| it.1.amount_mut()).map(|it| *it);
        let deep = bets.fold(table.min_bet.saturating_mul(crate::USUAL_STACK), i64::saturating_add);
        unknown_stacks.iter().for_each(|&seat| table.seats[seat].stack = deep);
        let message = format!("A stack that isn't known is taken as {}.", fixed_point::show(deep));
        warnings.push(Warning { line: fields.line_of("starting_stacks"), message });
    }
    fixed_point::scale(&mut table, items.iter_mut().filter_map(|it| it.1.amount_mut()).collect());

    let mut hand = Hand::new(table).map_err(|error| error.at(fields.line_of("starting_stacks")))?;
    for (index, (offset, item)) in items.iter().enumerate() {
        Item::apply(item, &mut hand).map_err(|mut error| {
            if let ErrorKind::Illegal(_) = error.kind {
                error.kind = ErrorKind::Illegal(index);
            }
            error.at(fields.lines.at(*offset))
        })?;
    }
    let last_line = fields.line_of("actions");
    actions::muck_unknown(&mut hand, items.iter().map(|it| &it.1))
        .map_err(|it| it.at(last_line))?;
    let mut outcome = fields.settlement(hand.table().seats.len())?;
    let mut reading = Reading { hand, warnings, number: fields.number() };
    if unknown_stacks.is_empty() {
        add_wins(fields, &reading.hand, &mut outcome);
    }
    outcome.apply(&mut reading)?;
    let mismatch = check_result(fields, &reading.hand).filter(|_| unknown_stacks.is_empty());
    reading.warnings.extend(mismatch);
    Ok(reading)
}

/// Works out what each player collected from the finishing stacks, if the file has them.
fn add_wins(fields: &Fields<'_>, hand: &Hand, outcome: &mut Outcome) {
    let Ok(stated) = fields.list("finishing_stacks", fields::amount) else { return };
    let unit = fixed_point::unit_size(hand.table().unit.decimals);
    for (seat, (state, (_, stack))) in hand.betting.seats.iter().zip(stated).enumerate() {
        let won = stack - state.stack.saturating_mul(unit);
        if won > 0 && outcome.cash_outs.iter().all(|it| it.1 != seat) {
            outcome.wins.push((fields.line_of("finishing_stacks"), seat, Some(won)));
        }
    }
    outcome.is_exact = true;
}

fn check_result(fields: &Fields<'_>, hand: &Hand) -> Option<Warning> {
    fields.table.get("finishing_stacks")?;
    let stated = fields.list("finishing_stacks", fields::amount).ok()?;
    let unit = hand.table().unit;
    let stacks = hand.finishing_stacks()?;
    let fixed =
        stacks.iter().map(|stack| stack.saturating_mul(fixed_point::unit_size(unit.decimals)));
    if fixed.eq(stated.iter().map(|it| it.1)) {
        return None;
    }
    let stacks: Vec<String> = stacks.iter().map(|&stack| unit.plain(stack)).collect();
    let message = format!("The finishing stacks are {}, and not those stated.", stacks.join(", "));
    Some(Warning { line: fields.line_of("finishing_stacks"), message })
}
