//! The parts of an Open Hand History object that are read.

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use crate::error::quote;
use crate::text::fixed_point;
use crate::{Amount, Card, Error, Result, parse_cards};

#[derive(Deserialize)]
pub(super) struct Document {
    pub ohh: Ohh,
}

#[derive(Deserialize)]
pub(super) struct Ohh {
    #[serde(default, deserialize_with = "or_default")]
    pub site_name: String,
    #[serde(default)]
    game_number: Value,
    #[serde(default, deserialize_with = "or_default")]
    pub table_name: String,
    pub game_type: String,
    pub bet_limit: Option<BetLimit>,
    #[serde(default, deserialize_with = "or_default")]
    pub tournament: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub currency: String,
    pub dealer_seat: Option<u32>,
    pub small_blind_amount: Option<Decimal>,
    pub big_blind_amount: Option<Decimal>,
    pub hero_player_id: Option<i64>,
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
    #[serde(default, deserialize_with = "or_default")]
    pub pots: Vec<Pot>,
}

#[derive(Deserialize)]
pub(super) struct BetLimit {
    pub bet_type: String,
}

#[derive(Deserialize)]
pub(super) struct Player {
    pub id: i64,
    pub seat: u32,
    pub name: String,
    pub starting_stack: Decimal,
    #[serde(default, deserialize_with = "or_default")]
    pub is_sitting_out: bool,
}

#[derive(Deserialize)]
pub(super) struct Round {
    pub street: String,
    #[serde(default)]
    pub cards: CardList,
    #[serde(default, deserialize_with = "or_default")]
    pub actions: Vec<OhhAction>,
}

#[derive(Deserialize)]
pub(super) struct OhhAction {
    pub player_id: Option<i64>,
    pub action: String,
    pub amount: Option<Decimal>,
    #[serde(default)]
    pub cards: CardList,
}

#[derive(Deserialize)]
pub(super) struct Pot {
    pub amount: Option<Decimal>,
    pub rake: Option<Decimal>,
    pub jackpot: Option<Decimal>,
    #[serde(default, deserialize_with = "or_default")]
    pub player_wins: Vec<Win>,
}

#[derive(Deserialize)]
pub(super) struct Win {
    pub player_id: i64,
    pub win_amount: Option<Decimal>,
    pub cashout_amount: Option<Decimal>,
}

/// A fixed-point amount.
#[derive(Clone, Copy)]
pub(super) struct Decimal(pub Amount);

/// A list of cards. The specification's own examples write an empty one as `""`.
#[derive(Default, Deserialize)]
pub(super) struct CardList(Value);

impl Ohh {
    pub fn number(&self) -> Option<String> {
        Some(text_of(&self.game_number)).filter(|it| !it.is_empty())
    }
}

impl CardList {
    pub fn parse(&self) -> Result<Vec<Option<Card>>> {
        let text = match &self.0 {
            Value::Array(cards) => cards.iter().map(text_of).collect(),
            other => text_of(other),
        };
        let unreadable = || Error::unreadable(format!("{} are no cards", quote(&text)));
        parse_cards(&text).ok_or_else(unreadable)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        // A program that adds in floating point writes amounts such as 0.30000000000000004.
        let rounded = |error| match value.as_f64() {
            Some(number) => fixed_point::parse_plain(&format!("{number:.4}"), 0),
            None => Err(error),
        };
        let amount = fixed_point::parse_plain(&text_of(&value), 0).or_else(rounded);
        amount.map(Self).map_err(|error| de::Error::custom(error.problem))
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    it: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(it)?.unwrap_or_default())
}
