//! The sites' formats cannot express unusual positions, a minimum bet, a short straddle or a unit.
//! When a hand needs these, the writers put them in the table's name, which other programs accept
//! without interpreting it.

use super::amount;
use super::seating::antes_due;
use crate::betting::Betting;
use crate::text::fixed_point::has_spare_decimals;
use crate::{Hand, MAX_DECIMALS, Position, Result, Table};

/// Whether [`table_name`] wrote this name.
pub(super) fn is_ours(name: &str) -> bool {
    name == "Podium" || name.starts_with("Podium: ")
}

/// Reads the hints that [`table_name`] wrote. Any other table name is ignored.
pub(super) fn read(table: &mut Table, name: &str) -> Result<()> {
    let Some(hints) = name.strip_prefix("Podium: ") else { return Ok(()) };
    let positions: Vec<Position> = hints.split(' ').filter_map(Position::labelled).collect();
    if positions.len() == table.seats.len() {
        table.seats.iter_mut().zip(positions).for_each(|(seat, position)| seat.position = position);
    }
    for hint in hints.split(' ') {
        match hint.split_once('=') {
            Some(("min", least)) => table.min_bet = amount(least)?,
            Some(("decimals", places)) => {
                table.unit.decimals = places.parse().unwrap_or(0).min(MAX_DECIMALS)
            }
            Some(("raises", "any")) => table.any_raise = true,
            Some(("antes", "dead")) => table.dead_antes = true,
            Some((label, due)) => {
                let (label, kind) = label.split_once('.').unwrap_or((label, "straddle"));
                let seat = Position::labelled(label).and_then(|it| table.seat_of(it));
                match (seat.map(|it| &mut table.seats[it]), kind) {
                    (Some(seat), "straddle") => seat.blind = amount(due)?,
                    (Some(seat), "post") => seat.post = amount(due)?,
                    (Some(seat), "ante") => seat.ante = amount(due)?,
                    _ => {}
                }
            }
            None => {}
        }
    }
    Ok(())
}

/// A table name with hints for whatever the formats cannot express about this table.
pub(super) fn table_name(hand: &Hand) -> String {
    let table = hand.table();
    let positions = || table.seats.iter().map(|seat| seat.position);
    let mut hints = Vec::new();
    if !positions().eq(Position::usual(table.seats.len())) {
        hints.extend(positions().map(|position| position.to_string()));
    }
    let states = Betting::new(table).seats;
    let guessed_antes = antes_due(table, &states.iter().map(|it| it.ante).collect::<Vec<_>>());
    for (index, (seat, state)) in table.seats.iter().zip(states).enumerate() {
        // The format gives only what was paid, which may be less than was due. A post from the
        // first two seats could also be mistaken for the big blind.
        let dues = [
            ("", seat.blind, table.is_straddle(index) && state.bet < seat.blind),
            (".post", seat.post, seat.post > 0 && (state.bet < seat.post || index < 2)),
            (".ante", seat.ante, guessed_antes[index] != seat.ante),
        ];
        for (kind, due, _) in dues.into_iter().filter(|it| it.2) {
            hints.push(format!("{}{kind}={}", seat.position, table.unit.plain(due)));
        }
    }
    if table.min_bet != table.big_blind() {
        hints.push(format!("min={}", table.unit.plain(table.min_bet)));
    }
    if table.dead_antes && !table.has_lone_ante() {
        hints.push("antes=dead".to_owned());
    }
    if table.any_raise {
        hints.push("raises=any".to_owned());
    }
    if has_spare_decimals(hand) {
        hints.push(format!("decimals={}", table.unit.decimals));
    }
    if hints.is_empty() { "Podium".to_owned() } else { format!("Podium: {}", hints.join(" ")) }
}
