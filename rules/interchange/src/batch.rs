//! Sorts a mix of files into events, and reads each event.
//!
//! A file is recognised by its content. One that can't be recognised or parsed is refused alone, so
//! it never joins the files of an event.

use std::borrow::Cow;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::Value;

use crate::challonge::{self, pages};
use crate::import::export::{Export, Id, one_line};
use crate::json::{self, Fields};
use crate::{Error, Imported, import, startgg};

/// One event that was found among the files, or one file that belongs to no event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    /// The indices of the event's files, in ascending order.
    pub files: Vec<usize>,
    pub event: Result<Imported, Error>,
}

enum File<'a> {
    /// A whole tournament from version 1 of Challonge's API.
    Challonge(Cow<'a, str>),
    /// A part of a tournament from version 2.1.
    ChallongePage(Cow<'a, str>, pages::Page),
    StartGg(Id, Vec<startgg::Page>),
}

/// Sorts any mix of Challonge's and start.gg's files into events, and reads each. Every file is in
/// exactly one [`Found`], and these are in the order of their first files.
///
/// Repeated pages are merged, but two copies of a file from version 1 of Challonge's API are two
/// events with the same [`source`](Imported::source). Times later than `now` are ignored.
pub fn read_all(files: &[impl AsRef<[u8]>], now: DateTime<Utc>) -> Vec<Found> {
    let mut found = Vec::new();
    let mut add = |files, export: Result<Export, Error>| {
        found.push(Found { files, event: export.and_then(|it| import::build(it, now)) });
    };
    let mut startgg_events: BTreeMap<Id, (Vec<_>, Vec<_>)> = BTreeMap::new();
    let (mut challonge_files, mut challonge_pages) = (Vec::new(), Vec::new());
    for (at, file) in files.iter().enumerate() {
        match recognise(file.as_ref()) {
            Ok(File::Challonge(text)) => add(vec![at], challonge::parse(&[text])),
            Ok(File::ChallongePage(text, page)) => {
                challonge_files.push((at, text));
                challonge_pages.push(page);
            }
            Ok(File::StartGg(event, pages)) => {
                let (files, known) = startgg_events.entry(event).or_default();
                files.push(at);
                known.extend(pages);
            }
            Err(error) => add(vec![at], Err(error)),
        }
    }
    for (files, pages) in startgg_events.into_values() {
        add(files, startgg::convert(&pages, now));
    }
    let mut challonge_events: BTreeMap<Id, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for (file, tournament) in challonge_files.into_iter().zip(pages::tournaments(&challonge_pages))
    {
        match tournament {
            Ok(id) => challonge_events.entry(id).or_default().extend([file]),
            Err(error) => add(vec![file.0], Err(error)),
        }
    }
    for (files, texts) in challonge_events.into_values() {
        add(files, challonge::parse(&texts));
    }
    found.sort_by_key(|it| it.files.first().copied());
    found
}

fn recognise(file: &[u8]) -> Result<File<'_>, Error> {
    let text = json::decode(file)?;
    let first = json::values(&text).next().unwrap_or_else(|| json::parse(&text))?;
    let root = json::fields(first);
    let data = root.get("data");
    let inside = data.map(|it| json::fields(it)).unwrap_or_default();
    if inside.contains_key("event") {
        let mut pages = Vec::new();
        for response in json::values(&text) {
            let response = response?;
            require_no_error(&json::fields(response))?;
            pages.push(startgg::Page::parse(response)?);
        }
        return match &pages[..] {
            [first, rest @ ..] if rest.iter().all(|it| it.event() == first.event()) => {
                Ok(File::StartGg(first.event(), pages))
            }
            _ => Err(Error::several_events()),
        };
    }
    if inside.contains_key("type") || data.is_some_and(|it| it.get().starts_with('[')) {
        let page = pages::Page::parse(&text)?;
        return Ok(File::ChallongePage(text, page));
    }
    if ["tournament", "tournament_type"].iter().any(|&name| root.contains_key(name)) {
        return Ok(File::Challonge(text));
    }
    require_no_error(&root)?;
    Err(Error::Unreadable(
        "The file is neither a tournament from Challonge's API nor an event from start.gg's."
            .into(),
    ))
}

/// Refuses a response in which a site reports an error. Such a response may also hold data, but
/// with nulls in place of whatever failed.
fn require_no_error(response: &Fields<'_>) -> Result<(), Error> {
    let field = |name: &str| response.get(name).and_then(|it| json::parse::<Value>(it.get()).ok());
    let error = match (field("errors"), field("success")) {
        (Some(Value::Array(errors)), _) => errors.into_iter().next(),
        (_, Some(Value::Bool(false))) => Some(field("message").unwrap_or_default()),
        (errors, _) => errors.filter(|it| !it.is_null()),
    };
    let Some(error) = error else { return Ok(()) };
    let text = [&error, &error["message"], &error["detail"]].into_iter().find_map(Value::as_str);
    let quote = text.and_then(one_line).map(|it| format!(": \"{it:.200}\"")).unwrap_or_default();
    Err(Error::Unreadable(format!("The file holds an error from the site{quote}. Fetch it again.")))
}
