//! Converts a workbook cell's number, date or other value to text.

use std::borrow::Cow;

use calamine::{DataRef, ExcelDateTime};

/// The day numbers that are valid dates, from Excel's first date up to the year 10000.
const VALID_DAYS: std::ops::Range<f64> = 0.0..2_958_466.0;

pub fn text<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        // `Display` writes neither an exponent nor ".0", so a phone number keeps its digits.
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(true) => "TRUE".into(),
        DataRef::Bool(false) => "FALSE".into(),
        DataRef::DateTime(date) => date_text(date).into(),
        DataRef::Error(_) | DataRef::Empty => "".into(),
    }
}

fn date_text(date: &ExcelDateTime) -> String {
    if date.is_duration() || !VALID_DAYS.contains(&date.as_f64()) {
        return date.as_f64().to_string();
    }
    match date.to_ymd_hms_milli() {
        (.., hour, minute, _, _) if date.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
    }
}
