//! The Poker Hand History format, <https://phh.readthedocs.io>: a TOML document for one hand (PHH),
//! or a document with one table for each of several hands (PHHS).
//!
//! Podium adds three fields for what the format lacks: `_positions`, `_hero` (a player's number)
//! and `_decimals`. Heads-up, `antes` and `blinds_or_straddles` list the button first.

mod actions;
mod fields;
mod write;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::actions::Item;
use self::fields::Fields;
pub use self::write::write;
use super::{Reading, Warning, check_hand_count, draft, fixed_point};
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

pub(super) fn read(text: &str) -> Result<Vec<Reading>> {
    let lines = LineIndex::new(text);
    let document = DeTable::parse(text).map_err(|error| {
        let problem = format!("This is not valid PHH, which is TOML: {}", error.message());
        Error::unreadable(problem).at(lines.at(error.span().map_or(0, |span| span.start)))
    })?;
    let root = document.get_ref();
    let as_hand = |value: &'_ Spanned<DeValue<'_>>| value.get_ref().is_table();
    if root.is_empty() || !root.values().all(as_hand) {
        return Ok(vec![read_hand(&Fields { table: root, start: 0, lines: &lines })?]);
    }
    check_hand_count(root.len())?;
    let tables = root
        .iter()
        .filter_map(|(key, value)| Some((key.span().start, value.get_ref().as_table()?)));
    let mut hands: Vec<Fields<'_>> =
        tables.map(|(start, table)| Fields { table, start, lines: &lines }).collect();
    hands.sort_by_key(|fields| fields.start);
    hands.iter().map(read_hand).collect()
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
    draft::scale(&mut table, items.iter_mut().filter_map(|it| it.1.amount_mut()).collect());

    let mut hand = Hand::new(table).map_err(|error| error.at(fields.line_of("starting_stacks")))?;
    for (index, (offset, item)) in items.iter().enumerate() {
        Item::apply(item, &mut hand).map_err(|mut error| {
            if let ErrorKind::Illegal(_) = error.kind {
                error.kind = ErrorKind::Illegal(index);
            }
            error.at(fields.lines.at(*offset))
        })?;
    }
    warnings.extend(check_result(fields, &hand).filter(|_| unknown_stacks.is_empty()));
    Ok(Reading { hand, warnings })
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

/// Finds the line number of a byte offset. The index of line ends is built on first use, because
/// most texts never need it.
struct LineIndex<'a> {
    text: &'a str,
    ends: std::cell::OnceCell<Vec<usize>>,
}

impl<'a> LineIndex<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, ends: Default::default() }
    }

    fn at(&self, offset: usize) -> usize {
        let ends = self.ends.get_or_init(|| self.text.match_indices('\n').map(|it| it.0).collect());
        ends.partition_point(|&end| end < offset) + 1
    }
}
