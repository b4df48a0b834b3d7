//! PokerNow's log of a game: a CSV file with one sentence in each row, the newest first.

use super::{Deed, Event, Forced, Listed, Record, added_money, amount, hole};
use crate::error::quote;
use crate::text::{Reading, check_hand_count, other_variant};
use crate::{Card, Error, Hole, Intent, ORDINALS, Result, Street, parse_cards};

const START: &str = "-- starting hand #";
const END: &str = "-- ending hand #";
const STACKS: &str = "Player stacks: ";

const POSTS: &[(&str, Forced)] = &[
    ("an ante of ", Forced::Ante),
    ("a small blind of ", Forced::SmallBlind),
    ("a big blind of ", Forced::BigBlind),
    ("a straddle of ", Forced::Straddle),
    ("a missing small blind of ", Forced::Dead),
    ("a missed small blind of ", Forced::Dead),
    ("a missed big blind of ", Forced::Extra),
    ("a missing big blind of ", Forced::Extra),
];

/// A row's line number, its sentence and its time.
type Row = (usize, String, String);

/// One hand of the log.
#[derive(Default)]
struct Logged {
    record: Record,
    /// Each player as the log writes them, which is `"Name @ id"` with the quotes.
    handles: Vec<String>,
    /// The cards of whoever downloaded the log. It doesn't say who that is.
    own_cards: Option<(usize, Hole)>,
}

pub(in crate::text) fn recognises(text: &str) -> bool {
    text.contains(START)
}

pub(in crate::text) fn read(text: &str, hero: Option<&str>) -> Result<Vec<Result<Reading>>> {
    let rows = rows(text)?;
    let hands = rows.chunk_by(|_, next| !next.1.starts_with(START));
    let hands: Vec<_> = hands.filter(|rows| rows[0].1.starts_with(START)).collect();
    check_hand_count(hands.len())?;
    let hands: Vec<_> = hands.into_iter().map(Logged::read).collect();
    let hero = hero.map(str::to_owned).or_else(|| find_hero(hands.iter().flatten()));
    Ok(hands.into_iter().map(|hand| hand?.play(hero.as_deref())).collect())
}

/// The rows, oldest first.
fn rows(text: &str) -> Result<Vec<Row>> {
    // A spreadsheet may have saved the file with another delimiter, or with its columns moved. The
    // row that starts a hand shows how.
    let sample = text.lines().find(|line| line.contains(START)).unwrap_or_default();
    let layout = b",;\t".iter().find_map(|&delimiter| {
        let fields = reader(sample, delimiter).records().next()?.ok()?;
        let sentence = fields.iter().position(|it| it.starts_with(START) && it.ends_with("--"))?;
        let time = fields.iter().position(|it| it.starts_with("20") && it.contains(':'));
        Some((delimiter, sentence, time.unwrap_or(usize::MAX)))
    });
    let (delimiter, sentence, time) = layout.unwrap_or((b',', 0, 1));
    let row = |record: csv::Result<csv::StringRecord>| {
        let record = record.map_err(|error| Error::unreadable(error.to_string()).at(1))?;
        let field = |index| record.get(index).unwrap_or_default().to_owned();
        Ok((record.position().map_or(1, |it| it.line() as usize), field(sentence), field(time)))
    };
    let mut rows = reader(text, delimiter).records().map(row).collect::<Result<Vec<Row>>>()?;
    // A spreadsheet rounds the column that gives the order, so the order is told from the sentences.
    let first = |start: &str| rows.iter().position(|it| it.1.starts_with(start));
    if first(STACKS) < first(START) {
        rows.reverse();
    }
    Ok(rows)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes())
}

/// The name of the only player who can have been dealt all the cards that the log calls "your hand".
fn find_hero<'a>(hands: impl Iterator<Item = &'a Logged>) -> Option<String> {
    let mut possible: Option<Vec<&str>> = None;
    for hand in hands {
        let Some((_, own)) = hand.own_cards else { continue };
        let mut names: Vec<_> = hand.record.players.iter().map(|it| it.name.as_str()).collect();
        for (player, deed) in hand.record.deeds() {
            let Deed::Play(Intent::Show(shown)) = deed else { continue };
            let name = &hand.record.players[player].name;
            if own.contains(&shown[0]) {
                return Some(name.clone());
            }
            names.retain(|it| it != name);
        }
        possible.get_or_insert_with(|| names.clone()).retain(|it| names.contains(it));
    }
    possible.filter(|it| it.len() == 1).map(|it| it[0].to_owned())
}

impl Logged {
    fn read(rows: &[Row]) -> Result<Self> {
        let (first, header, time) = &rows[0];
        let (about, dealer) = header.split_once("(dealer: ").unwrap_or((header, ""));
        let about = about.trim_end_matches([' ', '-']).trim_end_matches("(dead button)");
        let (number, game) =
            about[START.len().min(about.len())..].split_once(' ').unwrap_or_default();
        let (id, game) =
            game.split_once("(id: ").and_then(|it| it.1.split_once(')')).unwrap_or((time, game));
        let game = game.trim_matches([' ', '(', ')']);
        if !matches!(game, "" | "No Limit Texas Hold'em" | "No Limit Texas Hold’em") {
            return Err(other_variant(&quote(game)).at(*first));
        }
        let mut hand = Self::default();
        (hand.record.line, hand.record.number) = (*first, Some(format!("PokerNow {number} {id}")));
        for (line, text, _) in rows {
            hand.read_row(*line, text).map_err(|error| error.at(*line))?;
        }
        let is_collected = hand.record.deeds().any(|it| matches!(it.1, Deed::Collect(_)));
        if !is_collected && !rows.iter().any(|it| it.1.starts_with(END)) {
            return Err(Error::unreadable("The log ends before this hand does").at(*first));
        }
        let button = hand.handles.iter().position(|it| dealer.starts_with(it));
        hand.record.button = button.map(|it| hand.record.players[it].seat_number);
        Ok(hand)
    }

    fn read_row(&mut self, line: usize, text: &str) -> Result<()> {
        let by =
            self.handles.iter().enumerate().find_map(|(at, it)| Some((at, text.strip_prefix(it)?)));
        if let Some((player, said)) = by {
            let Some(deed) = deed(said.trim())? else { return Ok(()) };
            self.record.push(line, Event::By(player, deed))
        } else if let Some(stacks) = text.strip_prefix(STACKS).filter(|_| self.handles.is_empty()) {
            stacks.split(" | #").try_for_each(|it| self.seat(it))
        } else if let Some(own) = text.strip_prefix("Your hand is ") {
            self.own_cards = Some((line, hole(&cards(own)?)?));
            Ok(())
        } else {
            deal(text)?.map_or(Ok(()), |event| self.record.push(line, event))
        }
    }

    /// Reads one player's part of the row of stacks, such as `#3 "Wren @ a1b2" (400)`.
    fn seat(&mut self, text: &str) -> Result<()> {
        let parts = text
            .trim_start_matches('#')
            .split_once(' ')
            .and_then(|(number, rest)| Some((number.parse().ok()?, rest.rsplit_once(" (")?)));
        let (seat_number, (handle, stack)) =
            parts.ok_or_else(|| Error::unreadable("This is not a seat with its stack"))?;
        let whole = handle.trim_matches('"');
        let name = whole.rsplit_once(" @ ").map_or(whole, |it| it.0);
        let is_taken = self.record.players.iter().any(|it| it.name == name);
        let name = if is_taken { whole } else { name }.to_owned();
        self.handles.push(handle.to_owned());
        self.record.seat(Listed { seat_number, name, stack: amount(stack)?, is_sitting_out: false })
    }

    fn play(mut self, hero: Option<&str>) -> Result<Reading> {
        self.record.hero = self.record.players.iter().position(|it| Some(it.name.as_str()) == hero);
        let Some((line, own)) = self.own_cards else { return self.record.play() };
        if let Some(hero) = self.record.hero {
            self.record.events.insert(0, (line, Event::By(hero, Deed::Hold(own))));
            return self.record.play();
        }
        let mut reading = self.record.play()?;
        reading.hand.notes.push(format!("Your hand is {:#}", crate::Cards(&own)));
        reading.warn(line, "The log doesn't say which player you are.".to_owned());
        Ok(reading)
    }
}

/// Reads what follows a player. Returns `None` for what doesn't touch the pot, such as a side bet.
fn deed(said: &str) -> Result<Option<Deed>> {
    if said.contains("bomb pot") {
        return Err(added_money("a bomb pot"));
    }
    let (verb, rest) = said.split_once(' ').unwrap_or((said, ""));
    let size = || amount(rest.trim_start_matches("to ").trim_start_matches("with "));
    Ok(Some(match verb {
        "posts" => {
            let found = POSTS.iter().find_map(|it| Some((it.1, rest.strip_prefix(it.0)?)));
            let unknown = || Error::unreadable(format!("{} is no forced bet", quote(rest)));
            let (kind, paid) = found.ok_or_else(unknown)?;
            Deed::Post(kind, amount(paid)?)
        }
        "folds" => Deed::Play(Intent::Fold),
        "checks" => Deed::Play(Intent::Check),
        "calls" => Deed::CallTo(size()?),
        "bets" | "raises" => Deed::Play(Intent::RaiseTo(size()?)),
        "shows" => Deed::Play(Intent::Show(hole(&cards(rest.trim_start_matches("a "))?)?)),
        "collected" if !rest.contains(" from pot") => return Ok(None),
        "collected" | "wins" | "gained" => Deed::Collect(size()?),
        _ => return Ok(None),
    }))
}

/// Reads a row such as `Turn (second run): 9♣, 5♦, 2♠ [J♥]`.
fn deal(text: &str) -> Result<Option<Event>> {
    let (heading, rest) = text.split_once(':').unwrap_or_default();
    let (name, run) = heading.split_once(" (").unwrap_or((heading, ""));
    let mut streets = [Street::Flop, Street::Turn, Street::River].into_iter();
    let Some(street) = streets.find(|it| it.name().eq_ignore_ascii_case(name)) else {
        return Ok(None);
    };
    if run.contains("board") {
        return Err(other_variant("a game with two boards"));
    }
    let board = ORDINALS.iter().position(|it| run.starts_with(&it.to_lowercase()));
    let new = rest.rsplit('[').next().unwrap_or_default().trim_end_matches(']');
    Ok(Some(Event::Deal(board.unwrap_or_default(), street, cards(new)?)))
}

fn cards(text: &str) -> Result<Vec<Option<Card>>> {
    let cards = parse_cards(text.trim_end_matches('.'));
    cards.ok_or_else(|| Error::unreadable(format!("There must be cards here, not {}", quote(text))))
}
