//! The top of a PokerStars hand: the game, the seats and the forced bets.

use super::{Line, amount};
use crate::betting::Betting;
use crate::error::quote;
use crate::table::check_player_count;
use crate::text::{fixed_point, other_variant};
use crate::{Amount, Error, MAX_DECIMALS, MAX_PLAYERS, Position, Result, Seat, Table, Unit};

/// The names of the players who were dealt in, from the left of the button.
pub(super) struct Seating<'a>(Vec<&'a str>);

struct SeatLine<'a> {
    number: u32,
    name: &'a str,
    stack: Amount,
    is_out: bool,
}

impl<'a> Seating<'a> {
    /// Reads the lines before the deal. Returns the names, the table with fixed-point amounts, and
    /// the remaining lines.
    pub fn read<'b>(body: &'b [Line<'a>]) -> Result<(Self, Table, &'b [Line<'a>])> {
        let (first, header) = body[0];
        let (small, big, sign) = stakes(header).map_err(|error| error.at(first))?;
        let deal = body.iter().position(|it| it.1.starts_with("*** ")).unwrap_or(body.len());
        let (top, rest) = body.split_at(deal);
        let (table_name, button) = top.iter().find_map(|it| table_line(it.1)).ok_or_else(|| {
            Error::unreadable("This hand doesn't say which seat is the button").at(first)
        })?;
        let seat_lines = seat_lines(body, top, button)?;
        check_player_count(seat_lines.len()).map_err(|error| error.at(first))?;

        let seating = Self(seat_lines.iter().map(|it| it.name).collect());
        let seats =
            seat_lines.iter().zip(Position::usual(seat_lines.len())).map(|(it, position)| Seat {
                name: Some(it.name.to_owned()),
                ..Seat::new(position, it.stack)
            });
        let unit = Unit { decimals: 0, sign };
        let mut table =
            Table { seats: seats.collect(), min_bet: big, dead_antes: false, hero: None, unit };
        read_table_name(&mut table, table_name).map_err(|error| error.at(first))?;
        seating.post(&mut table, &top[1..], small, big)?;
        Ok((seating, table, rest))
    }

    /// If `text` starts with a player's name followed by `gap`, returns that seat and the rest of
    /// the text. The longest matching name wins.
    pub fn strip_name<'t>(&self, text: &'t str, gap: &str) -> Option<(usize, &'t str)> {
        let after = |name: &&str| text.strip_prefix(name)?.strip_prefix(gap);
        let found = self.0.iter().enumerate().filter_map(|(seat, name)| Some((seat, after(name)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|it| *it == name)
    }

    fn post(
        &self,
        table: &mut Table,
        lines: &[Line<'_>],
        small: Amount,
        big: Amount,
    ) -> Result<()> {
        let count = table.seats.len();
        let mut antes = vec![0; count];
        let mut big_blind = None;
        let mut has_small_blind = count == 2;
        let named_antes: Vec<Amount> = table.seats.iter().map(|seat| seat.ante).collect();
        for &(line, text) in lines {
            let Some((index, post)) = self.strip_name(text, ": ") else {
                super::play::reject_unseated_player(text).map_err(|error| error.at(line))?;
                continue;
            };
            let post = post.trim_end_matches(" and is all-in");
            let Some((kind, paid)) = post.strip_prefix("posts ").and_then(|it| it.rsplit_once(' '))
            else {
                continue;
            };
            let (paid, seat) =
                (amount(paid).map_err(|error| error.at(line))?, &mut table.seats[index]);
            match kind {
                "the ante" | "ante" => antes[index] = paid,
                "small blind" if index == usize::from(count == 2) => has_small_blind = true,
                "small blind" => seat.ante += paid,
                // The table's name has already given this seat's post.
                "big blind" if seat.post > 0 => {}
                "big blind" if big_blind.is_none() && index < 2 => big_blind = Some(index),
                "big blind" => seat.post = paid,
                "small & big blinds" => {
                    (seat.post, seat.ante) = (paid.min(big), paid - paid.min(big))
                }
                "straddle" | "a straddle" => seat.blind = seat.blind.max(paid),
                _ => {
                    return Err(
                        Error::unreadable(format!("{} is no forced bet", quote(post))).at(line)
                    );
                }
            }
        }
        if big_blind == Some(0) && table.seats[0].position == Position::Sb {
            let positions = Position::without_small_blind(count);
            table
                .seats
                .iter_mut()
                .zip(positions)
                .for_each(|(seat, position)| seat.position = position);
        }
        let antes = antes_due(table, &antes).into_iter().zip(named_antes);
        for (seat, (due, named)) in table.seats.iter_mut().zip(antes) {
            seat.ante += if named > 0 { 0 } else { due };
        }
        for (position, blind) in [(Position::Sb, small), (Position::Bb, big)] {
            let Some(seat) = table.seat_of(position).map(|it| &mut table.seats[it]) else {
                continue;
            };
            if position == Position::Bb || has_small_blind || seat.stack <= seat.ante {
                seat.blind = blind;
            }
        }
        Ok(())
    }
}

/// Guesses the antes that were due from those that were paid. A player who paid their whole stack
/// is taken to owe the largest ante.
fn antes_due(table: &Table, paid: &[Amount]) -> Vec<Amount> {
    let most = paid.iter().copied().max().unwrap_or_default();
    let due = |(seat, &paid): (&Seat, &Amount)| if paid == seat.stack { most } else { paid };
    table.seats.iter().zip(paid).map(due).collect()
}

/// The blinds and the currency, if the game is No-Limit Hold'em.
fn stakes(header: &str) -> Result<(Amount, Amount, Option<char>)> {
    let about = header.split_once(": ").map_or("", |it| it.1);
    if !about.contains("Hold'em No Limit") || about.contains("6+ ") {
        let game =
            about.split(" - ").next().and_then(|it| it.split(" (").next()).unwrap_or_default();
        let mut game = game.rsplit(", ").next().unwrap_or_default().trim();
        if about.contains("Tournament #") {
            // The buy-in comes first, perhaps with a currency's code.
            game = game.split_once(' ').map_or(game, |it| it.1.trim());
            let is_code =
                |word: &str| word.len() == 3 && word.chars().all(|c| c.is_ascii_uppercase());
            game = game.split_once(' ').filter(|it| is_code(it.0)).map_or(game, |it| it.1);
        }
        return Err(other_variant(&quote(game)));
    }
    let mut pairs = about.split('(').skip(1).filter_map(|it| it.split(')').next()?.split_once('/'));
    let (small, rest) = pairs.next().ok_or_else(|| Error::unreadable("This hand has no blinds"))?;
    let big = rest.split('/').next().unwrap_or_default();
    Ok((amount(small)?, amount(big)?, fixed_point::strip_currency_sign(small).1))
}

/// The table's name, and the button's seat number.
fn table_line(line: &str) -> Option<(&str, u32)> {
    let (name, rest) = line.strip_prefix("Table '")?.rsplit_once('\'')?;
    Some((name, rest.split_once("Seat #")?.1.split(' ').next()?.parse().ok()?))
}

fn seat_lines<'a>(body: &[Line<'a>], top: &[Line<'a>], button: u32) -> Result<Vec<SeatLine<'a>>> {
    let mut seat_lines = Vec::new();
    for &(line, text) in top {
        let Some((number, rest)) = text.strip_prefix("Seat ").and_then(|it| it.split_once(": "))
        else {
            continue;
        };
        let (Ok(number), Some((who, after))) = (number.parse(), rest.rsplit_once(" in chips"))
        else {
            continue;
        };
        let unreadable = || Error::unreadable("This is not a seat with its stack").at(line);
        let (name, stack) = who.rsplit_once(" (").ok_or_else(unreadable)?;
        let is_out = after.contains("sitting out") || after.contains("out of hand");
        seat_lines.push(SeatLine {
            number,
            name,
            stack: amount(stack).map_err(|it| it.at(line))?,
            is_out,
        });
        if seat_lines.len() > MAX_PLAYERS {
            check_player_count(seat_lines.len()).map_err(|error| error.at(line))?;
        }
    }
    // In a tournament, those who sit out are dealt in and fold.
    let plays = |name: &str| {
        let mut said = body.iter().filter_map(|it| it.1.strip_prefix(name)?.strip_prefix(": "));
        said.any(super::play::is_play)
    };
    seat_lines.retain(|it| !it.is_out || plays(it.name));
    seat_lines.sort_by_key(|it| (it.number <= button, it.number));
    Ok(seat_lines)
}

/// Reads the hints that [`table_name`] wrote. Any other table name is ignored.
fn read_table_name(table: &mut Table, name: &str) -> Result<()> {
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

/// A table name with hints for whatever the PokerStars format cannot express about this table.
pub(super) fn table_name(table: &Table, has_spare_decimals: bool) -> String {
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
    if has_spare_decimals {
        hints.push(format!("decimals={}", table.unit.decimals));
    }
    if hints.is_empty() { "Podium".to_owned() } else { format!("Podium: {}", hints.join(" ")) }
}
