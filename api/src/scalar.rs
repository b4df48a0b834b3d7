//! Ids, times, and the inputs of an update.

use std::str::FromStr;

use async_graphql::{
    ID, InputValueError, InputValueResult, MaybeUndefined, Scalar, ScalarType, Value,
};
use chrono::{SecondsFormat, Utc};
use podium_service::Error;

use crate::error::Result;

#[derive(Debug, Clone, Copy)]
pub(crate) struct DateTime(pub chrono::DateTime<Utc>);

impl DateTime {
    pub const EXPECTED: &str = "a time in RFC 3339, such as 2026-05-01T19:00:00Z";

    pub fn from_text(text: &str) -> Option<Self> {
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

/// The id of a `kind` of thing that a mutation acts on. A malformed id names nothing.
pub(crate) fn target<Id: FromStr>(id: &ID, kind: &'static str) -> Result<Id> {
    Ok(id.parse().map_err(|_| Error::NotFound(kind))?)
}

/// The new value of something that can't be cleared, or `None` to keep it.
pub(crate) fn never_null<T>(field: &str, value: MaybeUndefined<T>) -> Result<Option<T>> {
    if value.is_null() {
        return Err(Error::invalid(field, "can't be cleared; leave it out to keep it").into());
    }
    Ok(value.take())
}
