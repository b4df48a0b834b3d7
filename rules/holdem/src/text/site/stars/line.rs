//! The lines of a hand after its header.

use crate::error::quote;
use crate::text::fixed_point;
use crate::text::site::{Deed, Event, Forced, Listed, Record, added_money, amount, hole};
use crate::{Amount, Card, Error, Intent, ORDINALS, Result, Street, parse_cards};

/// What follows "posts", up to the amount.
const POSTS: &[(&str, Forced)] = &[
    ("the ante", Forced::Ante),
    ("an ante", Forced::Ante),
    ("ante", Forced::Ante),
    ("small blind", Forced::SmallBlind),
    ("the small blind", Forced::SmallBlind),
    ("big blind", Forced::BigBlind),
    ("the big blind", Forced::BigBlind),
    ("small & big blinds", Forced::Both),
    ("missed blind", Forced::Dead),
    ("dead blind", Forced::Dead),
    ("straddle", Forced::Straddle),
    ("a straddle", Forced::Straddle),
    ("the straddle", Forced::Straddle),
];

/// GGPoker's payments beside the pot, each with 1 if the player gets it and -1 if they pay it.
const PAYMENTS: &[(&str, Amount)] = &[
    ("Receives Cashout ", 1),
    ("Pays Cashout Risk ", -1),
    ("get compensation for all-in insurance ", 1),
    ("pay premium of all-in insurance ", -1),
];

/// The first words of what is said of a player that changes nothing.
const ASIDES: &[&str] = &["doesn't", "sits", "is", "has", "was", "will", "Chooses", "get"];

pub(super) struct Reader {
    record: Record,
    is_in_summary: bool,
    /// The players who have a "Dealt to" line, each with whether it has cards.
    dealt: Vec<(usize, bool)>,
}

impl Reader {
    pub fn new(record: Record) -> Self {
        Self { record, is_in_summary: false, dealt: Vec::new() }
    }

    /// The hero is the only player whose cards are dealt face up, or else the only one with a
    /// "Dealt to" line. If several are face up, it is the one whom the site calls Hero.
    pub fn finish(mut self) -> Record {
        let seen: Vec<_> = self.dealt.iter().filter(|it| it.1).collect();
        self.record.hero = match (&seen[..], &self.dealt[..]) {
            (&[only], _) | (_, [only]) => Some(only.0),
            _ => seen.iter().map(|it| it.0).find(|&it| self.record.players[it].name == "Hero"),
        };
        self.record
    }

    pub fn read(&mut self, line: usize, text: &str) -> Result<()> {
        if self.is_in_summary {
            return self.summary(line, text);
        }
        if self.record.events.is_empty() && self.table(text)? {
            return Ok(());
        }
        if let Some((player, deeds)) = self.deeds(text)? {
            let mut events = deeds.into_iter().map(|deed| Event::By(player, deed));
            return events.try_for_each(|event| self.record.push(line, event));
        }
        match text.strip_prefix("*** ").and_then(|it| it.split_once(" ***")) {
            Some((heading, rest)) => self.heading(line, heading, rest),
            None => check_aside(text),
        }
    }

    /// Reads the line about the table or about one seat. Returns whether it was one.
    fn table(&mut self, text: &str) -> Result<bool> {
        if let Some((about, button)) =
            text.strip_suffix(" is the button").and_then(|it| it.rsplit_once('#'))
        {
            let name = about.split_once('\'').and_then(|it| it.1.rsplit_once('\''));
            self.record.table_name = name.map_or("", |it| it.0).to_owned();
            self.record.button = button.parse().ok();
            return Ok(true);
        }
        let Some((seat_number, rest)) = seat_line(text) else { return Ok(false) };
        let (who, after) =
            rest.rsplit_once(" in chips").or_else(|| rest.rsplit_once(')')).unwrap_or_default();
        let unreadable = || Error::unreadable("This is not a seat with its stack");
        let (name, stack) = who.rsplit_once(" (").ok_or_else(unreadable)?;
        self.record.sign = self.record.sign.or(fixed_point::strip_currency_sign(stack).1);
        let is_sitting_out = after.contains("sitting out") || after.contains("out of hand");
        let (name, stack) = (name.to_owned(), amount(stack)?);
        self.record.seat(Listed { seat_number, name, stack, is_sitting_out }).map(|()| true)
    }

    /// Each player whose name starts `text`, with the rest of the text. The longest name is first.
    fn named<'t>(&self, text: &'t str) -> Vec<(usize, &'t str)> {
        let names = self.record.players.iter().enumerate();
        let mut found: Vec<_> =
            names.filter_map(|(index, it)| Some((index, text.strip_prefix(&it.name)?))).collect();
        found.sort_by_key(|it| it.1.len());
        found
    }

    /// Reads a line about one of the players.
    fn deeds(&mut self, text: &str) -> Result<Option<(usize, Vec<Deed>)>> {
        for (player, rest) in self.named(text) {
            if let Some(said) = rest.strip_prefix(": ") {
                return Ok(Some((player, said_deeds(said)?)));
            } else if let Some(won) = rest.strip_prefix(" collected ") {
                return Ok(Some((player, vec![Deed::Collect(amount(won)?)])));
            } else if let Some(paid) = rest.strip_prefix(" cashed out the hand for ") {
                return Ok(Some((player, vec![Deed::CashOut(amount(paid)?)])));
            } else if rest.starts_with(" said, ") {
                return Ok(Some((player, Vec::new())));
            }
        }
        let named = self.named(text.strip_prefix("Dealt to ").unwrap_or_default());
        let mut dealt = named.into_iter().filter(|it| it.1.is_empty() || it.1.starts_with(" ["));
        let Some((player, rest)) = dealt.next() else { return Ok(None) };
        let has_cards = !matches!(rest, "" | " []");
        let cards = if has_cards { hole(&bracketed(rest)?)? } else { [None; 2] };
        if self.dealt.iter().all(|it| it.0 != player) {
            self.dealt.push((player, has_cards));
        }
        Ok(Some((player, vec![Deed::Hold(cards)])))
    }

    fn heading(&mut self, line: usize, heading: &str, rest: &str) -> Result<()> {
        let (first, name) = heading.split_once(' ').unwrap_or_default();
        let board = ORDINALS.iter().position(|it| it.eq_ignore_ascii_case(first));
        let street = match if board.is_some() { name } else { heading } {
            "FLOP" => Street::Flop,
            "TURN" => Street::Turn,
            "RIVER" => Street::River,
            "HOLE CARDS" | "PRE-FLOP" | "SHOW DOWN" | "SHOWDOWN" => return Ok(()),
            "SUMMARY" => {
                self.is_in_summary = true;
                return Ok(());
            }
            _ => {
                let problem = format!("{} is no street of Hold'em", quote(heading));
                return Err(Error::unreadable(problem));
            }
        };
        let mut cards = bracketed(rest)?;
        if cards.len() == street.cards_before() + street.cards() {
            cards.drain(..street.cards_before());
        }
        self.record.push(line, Event::Deal(board.unwrap_or_default(), street, cards))
    }

    fn summary(&mut self, line: usize, text: &str) -> Result<()> {
        if let Some(rest) = text.strip_prefix("Total pot ") {
            self.record.pot = Some((line, amount(rest)?));
            // Each fee is a name and an amount after a bar, as in "| Rake $1 | Jackpot $0.50".
            let fees = rest.split(" | ").skip(1).filter(|it| !it.contains(" pot"));
            for fee in fees.filter_map(|it| amount(it.rsplit(' ').next()?).ok()) {
                let rake = &mut self.record.rake.get_or_insert((line, 0)).1;
                *rake = rake.saturating_add(fee);
            }
        } else if let Some((number, rest)) = seat_line(text)
            && let Some(player) = self.record.players.iter().position(|it| it.seat_number == number)
            && let Some(rest) = rest.strip_prefix(&self.record.players[player].name)
            && let Some((_, shown)) =
                rest.split_once("mucked [").or_else(|| rest.split_once("showed ["))
        {
            let cards = hole(&bracketed(&format!("[{shown}"))?)?;
            self.record.push(line, Event::By(player, Deed::Hold(cards)))?;
        }
        Ok(())
    }
}

fn seat_line(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.strip_prefix("Seat ")?.split_once(": ")?;
    Some((number.parse().ok()?, rest))
}

/// Reads what follows a player's name and a colon.
fn said_deeds(said: &str) -> Result<Vec<Deed>> {
    if let Some((rest, sign)) =
        PAYMENTS.iter().find_map(|it| Some((said.strip_prefix(it.0)?, it.1)))
    {
        let paid = sign * amount(rest)?;
        return Ok((paid != 0).then_some(Deed::CashOut(paid)).into_iter().collect());
    }
    let (verb, rest) = said.split_once(' ').unwrap_or((said, ""));
    let intent = match verb {
        "posts" => return Ok(vec![post(rest)?]),
        "straddle" | "straddles" => return Ok(vec![Deed::Post(Forced::Straddle, amount(rest)?)]),
        "folds" if rest.contains('[') => {
            return Ok(vec![Deed::Play(Intent::Fold), Deed::Hold(hole(&bracketed(rest)?)?)]);
        }
        "folds" => Intent::Fold,
        "checks" => Intent::Check,
        "calls" => Intent::Call(Some(amount(rest)?)),
        "bets" => Intent::RaiseTo(amount(rest)?),
        "raises" => Intent::RaiseTo(amount(rest.split_once("to ").map_or("", |it| it.1))?),
        "shows" if rest.starts_with("[]") => return Ok(Vec::new()),
        "shows" => Intent::Show(hole(&bracketed(rest)?)?),
        "mucks" => Intent::Muck,
        _ if ASIDES.contains(&verb) => return Ok(Vec::new()),
        _ => return Err(Error::unreadable(format!("{} is no action of Hold'em", quote(said)))),
    };
    Ok(vec![Deed::Play(intent)])
}

fn post(said: &str) -> Result<Deed> {
    let found =
        POSTS.iter().find_map(|it| Some((it.1, said.strip_prefix(it.0)?.strip_prefix(' ')?)));
    let (kind, rest) =
        found.ok_or_else(|| Error::unreadable(format!("{} is no forced bet", quote(said))))?;
    Ok(Deed::Post(kind, amount(rest.trim_start_matches("of "))?))
}

/// Checks a line that is about none of the players. Most such lines, like chat and people joining or
/// leaving, change nothing.
fn check_aside(text: &str) -> Result<()> {
    if text.starts_with("Hand cancelled") || text.starts_with("Hand canceled") {
        return Err(Error::unreadable("This hand was cancelled"));
    }
    if text.starts_with("Cash Drop to Pot") {
        return Err(added_money("a cash drop"));
    }
    if text.starts_with("Uncalled bet (") {
        return Ok(());
    }
    let (name, said) = text.split_once(": ").unwrap_or_default();
    let is_play = said_deeds(said).is_ok_and(|deeds| !deeds.is_empty());
    match is_play && !name.contains(" said, ") {
        true => Err(Error::unreadable(format!("{} has no seat in this hand", quote(name)))),
        false => Ok(()),
    }
}

/// The cards in the last pair of brackets.
fn bracketed(text: &str) -> Result<Vec<Option<Card>>> {
    let inside = text.rsplit_once('[').and_then(|it| it.1.split_once(']'));
    let cards = inside.and_then(|it| parse_cards(it.0)).filter(|cards| !cards.is_empty());
    cards.ok_or_else(|| Error::unreadable("There must be cards here, such as [Ah Kd]"))
}
