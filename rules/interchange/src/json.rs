//! Parses untrusted JSON, and says what is wrong with it in a sentence.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Error;
use crate::import::export::Id;

/// The fields of an object, with their values still unparsed.
pub type Fields<'a> = HashMap<String, &'a RawValue>;

pub fn decode(file: &[u8]) -> Result<Cow<'_, str>, Error> {
    podium_sheet::decode(file)
        .map_err(|_| Error::Unreadable("The file is not JSON: its text is damaged.".into()))
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(not_json)
}

/// Parses the values that follow one another in a text.
pub fn values(text: &str) -> impl Iterator<Item = Result<&RawValue, Error>> {
    serde_json::Deserializer::from_str(text).into_iter().map(|it| it.map_err(not_json))
}

fn not_json(error: serde_json::Error) -> Error {
    Error::Unreadable(format!("The file is not JSON, or is cut short: {error}."))
}

/// Returns no fields for a value that is not an object.
pub fn fields(value: &RawValue) -> Fields<'_> {
    serde_json::from_str(value.get()).unwrap_or_default()
}

/// Parses an object that errors call `subject`. `advice` is added if it is no object at all.
pub fn parse_object<'a, T: Deserialize<'a>>(
    object: &'a RawValue,
    subject: &str,
    advice: &str,
) -> Result<T, Error> {
    if !object.get().starts_with('{') {
        return Err(Error::Unreadable(format!("{subject} is not a JSON object. {advice}")));
    }
    serde_json::from_str(object.get()).map_err(|error| {
        // Leave out serde's line and column, which count from the start of this object and not of
        // the file.
        let text = error.to_string();
        let problem = text.rsplit_once(" at line ").map_or(&*text, |(problem, _)| problem);
        let names_field = problem.starts_with("missing") || problem.starts_with("duplicate");
        let field = if names_field { None } else { field_at(object, &error) };
        let place = field.map(|name| format!(" at `{name:.40}`")).unwrap_or_default();
        Error::Unreadable(format!("{subject} can't be read{place}: {problem:.120}."))
    })
}

/// Finds the field of `object` in which parsing stopped, because serde gives only a position.
fn field_at(object: &RawValue, error: &serde_json::Error) -> Option<String> {
    let lines_before = object.get().split_inclusive('\n').take(error.line().saturating_sub(1));
    let stop = lines_before.map(str::len).sum::<usize>() + error.column();
    // Each raw value is a slice of the object's text, so its address gives its position.
    let start = |value: &RawValue| value.get().as_ptr().addr() - object.get().as_ptr().addr();
    let begun = fields(object).into_iter().filter(|(_, value)| start(value) <= stop);
    begun.max_by_key(|(_, value)| start(value)).map(|(name, _)| name)
}

/// Reads an id, which both sites give as a string in some places and a number in others.
pub fn id(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
