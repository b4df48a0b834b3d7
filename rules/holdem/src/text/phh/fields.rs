//! The fields of one PHH hand, other than its actions.

use toml::de::{DeTable, DeValue};

use crate::error::quote;
use crate::table::check_player_count;
use crate::text::outcome::Outcome;
use crate::text::{LineIndex, fixed_point, other_variant};
use crate::{Amount, Error, MAX_DECIMALS, Position, Result, Seat, Table, Unit, parse_cards};

const VARIANTS: [(&str, &str); 10] = [
    ("FT", "Fixed-Limit Hold'em"),
    ("NS", "No-Limit Short-Deck Hold'em"),
    ("PO", "Pot-Limit Omaha"),
    ("FO/8", "Fixed-Limit Omaha Hi-Lo"),
    ("F7S", "Seven-Card Stud"),
    ("F7S/8", "Seven-Card Stud Hi-Lo"),
    ("FR", "Razz"),
    ("N2L1D", "No-Limit 2-7 Single Draw"),
    ("F2L3D", "2-7 Triple Draw"),
    ("FB", "Badugi"),
];

pub(super) struct Fields<'a> {
    pub table: &'a DeTable<'a>,
    /// The byte offset at which the hand starts in the text.
    pub start: usize,
    pub lines: &'a LineIndex<'a>,
}

impl<'a> Fields<'a> {
    pub fn check_variant(&self) -> Result<()> {
        let name = match self.one("variant", text)? {
            "NT" => return Ok(()),
            code => match VARIANTS.iter().find(|it| it.0 == code) {
                Some((code, name)) => format!("{name} ({code})"),
                None => format!("of the variant {}", quote(code)),
            },
        };
        Err(other_variant(&name).at(self.line_of("variant")))
    }

    /// Reads the table, with fixed-point amounts. Also returns the seats whose stacks aren't known.
    pub fn table(&self) -> Result<(Table, Vec<usize>)> {
        let stacks = self.list("starting_stacks", |value| match value.as_float() {
            Some(float) if float.as_str().ends_with("inf") => Ok(None),
            _ => amount(value).map(Some),
        })?;
        let count = stacks.len();
        check_player_count(count).map_err(|error| error.at(self.line_of("starting_stacks")))?;
        let (antes, blinds) =
            (self.by_seat("antes", count)?, self.by_seat("blinds_or_straddles", count)?);
        let positions = self.positions(&blinds)?;
        let mut names = self.names(count)?.into_iter();
        let seats = (0..count).map(|seat| Seat {
            name: names.next(),
            ante: antes[seat],
            blind: blinds[seat].max(0),
            // pokerkit writes a newcomer's post as a negative blind.
            post: (-blinds[seat]).max(0),
            ..Seat::new(positions[seat], stacks[seat].1.unwrap_or_default())
        });
        let trims = |value: &DeValue<'_>| value.as_bool().ok_or_else(|| expected("true or false"));
        let table = Table {
            seats: seats.collect(),
            min_bet: self.one("min_bet", amount)?,
            dead_antes: self.optional("ante_trimming_status", trims)? != Some(true),
            any_raise: self.optional("_any_raise", trims)? == Some(true),
            hero: self
                .optional("_hero", |value| whole_number(value, 1, count))?
                .map(|number| number - 1),
            unit: self.unit()?,
        };
        Ok((table, (0..count).filter(|&seat| stacks[seat].1.is_none()).collect()))
    }

    /// The venue and its number for the hand.
    pub fn number(&self) -> Option<String> {
        let hand = self.table.get("hand")?.get_ref();
        let number = hand.as_integer().map(|it| it.as_str()).or(hand.as_str())?;
        Some(format!("{} {number}", self.table.get("venue")?.get_ref().as_str()?))
    }

    /// The rake, the cash-outs and the later boards.
    pub fn settlement(&self, players: usize) -> Result<Outcome> {
        let rake = self.optional("_rake", amount)?.map(|rake| (self.line_of("_rake"), rake));
        let mut outcome = Outcome { rake, ..Outcome::default() };
        if self.table.contains_key("_cash_outs") {
            let paid = |value: &DeValue<'_>| {
                value.as_bool().map_or_else(|| amount(value).map(Some), |_| Ok(None))
            };
            let by_seat = self.one_each("_cash_outs", players, paid)?.into_iter().enumerate();
            let line = self.line_of("_cash_outs");
            outcome.cash_outs = by_seat.filter_map(|(seat, it)| Some((line, seat, it?))).collect();
        }
        if self.table.contains_key("_reruns") {
            let board = |value| parse_cards(text(value)?).ok_or_else(|| expected("cards"));
            let boards = self.list("_reruns", board)?.into_iter();
            outcome.reruns = boards.map(|(offset, cards)| (self.lines.at(offset), cards)).collect();
        }
        Ok(outcome)
    }

    fn by_seat(&self, key: &str, count: usize) -> Result<Vec<Amount>> {
        let mut amounts: Vec<Amount> = self.list(key, amount)?.into_iter().map(|it| it.1).collect();
        if amounts.len() > count {
            return Err(self.mismatch(key, count));
        }
        amounts.resize(count, 0);
        if count == 2 {
            amounts.reverse();
        }
        Ok(amounts)
    }

    fn positions(&self, blinds: &[Amount]) -> Result<Vec<Position>> {
        if self.table.get("_positions").is_none() {
            return Ok(usual_positions(blinds));
        }
        let position =
            |value| Position::labelled(text(value)?).ok_or_else(|| expected("a position"));
        self.one_each("_positions", blinds.len(), position)
    }

    fn names(&self, count: usize) -> Result<Vec<String>> {
        match self.table.get("players") {
            Some(_) => self.one_each("players", count, |value| text(value).map(str::to_owned)),
            None => Ok(Vec::new()),
        }
    }

    fn unit(&self) -> Result<Unit> {
        let text_of = |key| self.table.get(key)?.get_ref().as_str();
        let by_code = || Unit::sign_of(text_of("currency")?);
        let by_sign =
            text_of("currency_symbol").and_then(|it| fixed_point::strip_currency_sign(it).1);
        let decimals =
            self.optional("_decimals", |value| whole_number(value, 0, MAX_DECIMALS.into()))?;
        Ok(Unit { decimals: decimals.unwrap_or_default() as u8, sign: by_sign.or_else(by_code) })
    }

    fn one_each<T>(
        &self,
        key: &str,
        count: usize,
        read: impl Fn(&'a DeValue<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = self.list(key, read)?;
        if items.len() != count {
            return Err(self.mismatch(key, count));
        }
        Ok(items.into_iter().map(|it| it.1).collect())
    }

    /// Reads the list under `key`, and returns each item with its byte offset in the text.
    pub fn list<T>(
        &self,
        key: &str,
        read: impl Fn(&'a DeValue<'a>) -> Result<T>,
    ) -> Result<Vec<(usize, T)>> {
        let items = self.one(key, |value| value.as_array().ok_or_else(|| expected("a list")))?;
        let read = |item: &'a toml::Spanned<DeValue<'a>>| {
            let offset = self.start + item.span().start;
            read(item.get_ref())
                .map(|it| (offset, it))
                .map_err(|error| self.locate_error(key, offset, error))
        };
        items.iter().map(read).collect()
    }

    fn one<T>(&self, key: &str, read: impl Fn(&'a DeValue<'a>) -> Result<T>) -> Result<T> {
        let missing = || Error::unreadable(format!("This PHH hand has no `{key}`"));
        self.optional(key, read)?.ok_or_else(|| missing().at(self.lines.at(self.start)))
    }

    fn optional<T>(
        &self,
        key: &str,
        read: impl Fn(&'a DeValue<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.table.get(key) else { return Ok(None) };
        read(value.get_ref())
            .map(Some)
            .map_err(|error| self.locate_error(key, self.start + value.span().start, error))
    }

    fn locate_error(&self, key: &str, offset: usize, error: Error) -> Error {
        Error::unreadable(format!("{}, in `{key}`", error.problem)).at(self.lines.at(offset))
    }

    fn mismatch(&self, key: &str, count: usize) -> Error {
        let problem = format!("`{key}` must have one item for each of the {count} players");
        Error::unreadable(problem).at(self.line_of(key))
    }

    pub fn line_of(&self, key: &str) -> usize {
        self.lines.at(self.start + self.table.get(key).map_or(0, |value| value.span().start))
    }
}

/// The positions to assume for these blinds, which are listed by seat. If the first seat posts a
/// blind and the second does not, the table has no small blind.
pub(super) fn usual_positions(blinds: &[Amount]) -> Vec<Position> {
    match blinds {
        [first, second, _, ..] if *first > 0 && *second <= 0 => {
            Position::without_small_blind(blinds.len())
        }
        _ => Position::usual(blinds.len()),
    }
}

/// Reads a TOML number as a fixed-point amount.
pub(super) fn amount(value: &DeValue<'_>) -> Result<Amount> {
    match value {
        DeValue::Integer(integer) if integer.radix() == 10 => number(integer.as_str()),
        DeValue::Float(float) => number(float.as_str()),
        _ => Err(expected("a number")),
    }
}

pub(super) fn number(text: &str) -> Result<Amount> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let scientific =
        digits.split_once(['e', 'E']).and_then(|(it, power)| Some((it, power.parse().ok()?)));
    let (digits, exponent) = scientific.unwrap_or((digits, 0));
    let fixed = fixed_point::parse_plain(digits, exponent).map_err(|mut error| {
        error.problem = error.problem.replacen(&quote(digits), &quote(text), 1);
        error
    })?;
    Ok(if text.starts_with('-') { -fixed } else { fixed })
}

fn whole_number(value: &DeValue<'_>, least: usize, most: usize) -> Result<usize> {
    let number = value.as_integer().and_then(|it| it.as_str().parse().ok());
    let problem = || expected(&format!("a whole number from {least} to {most}"));
    number.filter(|it| (least..=most).contains(it)).ok_or_else(problem)
}

pub(super) fn text<'a>(value: &'a DeValue<'_>) -> Result<&'a str> {
    value.as_str().ok_or_else(|| expected("text in quotes"))
}

fn expected(what: &str) -> Error {
    Error::unreadable(format!("There must be {what}"))
}
