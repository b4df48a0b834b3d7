//! The custom scalars, and the functions that check ids and other inputs.

use std::str::FromStr;

use async_graphql::{
    ID, InputValueError, InputValueResult, MaybeUndefined, Scalar, ScalarType, Value,
};
use chrono::{SecondsFormat, Utc};
use podium_desk::{Chips, Money};
use podium_service::Error;

use crate::error::Result;

#[derive(Debug, Clone, Copy)]
pub(crate) struct DateTime(pub chrono::DateTime<Utc>);

impl DateTime {
    const EXPECTED: &str = "a time in RFC 3339, such as 2026-05-01T19:00:00Z";

    fn from_text(text: &str) -> Option<Self> {
        chrono::DateTime::parse_from_rfc3339(text).ok().map(|time| Self(time.to_utc()))
    }
}

/// RFC 3339, in UTC. An input may have any offset.
#[Scalar]
impl ScalarType for DateTime {
    fn parse(value: Value) -> InputValueResult<Self> {
        let time = if let Value::String(text) = &value { Self::from_text(text) } else { None };
        time.ok_or_else(|| InputValueError::custom(Self::EXPECTED))
    }

    fn to_value(&self) -> Value {
        Value::String(self.0.to_rfc3339_opts(SecondsFormat::AutoSi, true))
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Amount(pub i64);

impl Amount {
    const EXPECTED: &str = "a whole number within ±(2^53 − 1)";

    fn from_value(value: &Value) -> Option<Self> {
        const LARGEST: f64 = ((1u64 << 53) - 1) as f64;
        let Value::Number(number) = value else { return None };
        let whole = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= LARGEST)?;
        Some(Self(whole as i64))
    }
}

/// A whole number of the smallest unit (cents, chips), sent as a JSON number within ±(2^53 − 1).
#[Scalar]
impl ScalarType for Amount {
    fn parse(value: Value) -> InputValueResult<Self> {
        Self::from_value(&value).ok_or_else(|| InputValueError::custom(Self::EXPECTED))
    }

    fn to_value(&self) -> Value {
        self.0.into()
    }
}

impl From<Money> for Amount {
    fn from(money: Money) -> Self {
        Self(money.0)
    }
}

impl From<Chips> for Amount {
    fn from(chips: Chips) -> Self {
        Self(chips.0)
    }
}

/// Checks a custom scalar's input before the operation runs. The error says what the value should
/// have been. A new scalar needs its arms here.
pub(crate) fn check(name: &str, value: Value) -> Result<Value, &'static str> {
    match (name, &value) {
        ("DateTime", Value::String(text)) if DateTime::from_text(text).is_some() => Ok(value),
        ("DateTime", _) => Err(DateTime::EXPECTED),
        ("Amount", _) => Amount::from_value(&value).map(|it| it.to_value()).ok_or(Amount::EXPECTED),
        _ => Err("of a scalar type that can be read"),
    }
}

/// Converts an `Int` that must not be negative.
pub(crate) fn natural(field: &str, number: i32) -> Result<u32> {
    Ok(number.try_into().map_err(|_| Error::invalid(field, "must not be negative"))?)
}

/// Parses the id of the thing that a mutation acts on. A malformed id is `NOT_FOUND`, like an
/// unknown one, and the message calls the thing `kind`.
pub(crate) fn target<Id: FromStr>(id: &ID, kind: &'static str) -> Result<Id> {
    Ok(id.parse().map_err(|_| Error::NotFound(kind))?)
}

/// Reads an update's field that can't be cleared. Returns `None` if the field was left out, and
/// fails if it is null.
pub(crate) fn never_null<T>(field: &str, value: MaybeUndefined<T>) -> Result<Option<T>, Error> {
    if value.is_null() {
        return Err(Error::invalid(field, "can't be cleared; leave it out to keep it"));
    }
    Ok(value.take())
}
