//! Reads a finished tournament from the JSON of Challonge's API, version 1 or 2.1.

mod html;
mod json_api;
pub(crate) mod pages;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::import::export::{self, Export, Kind, Match, Tournament};
pub use crate::import::{Error, Imported};
use crate::{import, json};

const HOW_TO_GET: &str =
    "Fetch it from version 1 of Challonge's API with include_participants=1&include_matches=1.";

/// The outer object of the file, or the tournament object inside it, since either may hold the
/// lists. The lists' items stay unparsed until they have been counted against the limits.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    tournament: Option<&'a RawValue>,
    participants: Option<Vec<&'a RawValue>>,
    matches: Option<Vec<&'a RawValue>>,
    /// Only a document from version 2.1 of the API has this field.
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow, rename = "match", alias = "participant")]
    inner: Option<&'a RawValue>,
}

/// Reads a tournament from one file of version 1, or from several files of version 2.1.
///
/// Times later than `now` are ignored. A match with no end time ends when the tournament did, or at
/// `now` if that is unknown too.
pub fn read(files: &[impl AsRef<[u8]>], now: DateTime<Utc>) -> Result<Imported, Error> {
    let texts = files.iter().map(|it| json::decode(it.as_ref()));
    import::build(parse(&texts.collect::<Result<Vec<_>, _>>()?)?, now)
}

pub(crate) fn parse(texts: &[impl AsRef<str>]) -> Result<Export, Error> {
    if let [only] = texts {
        let root = json::parse(only.as_ref())?;
        if parse_object::<Envelope<'_>>(root, "The file")?.data.is_none() {
            return parse_version_1(root);
        }
    }
    let documents = texts.iter().map(|text| json::parse(text.as_ref()));
    let documents = documents.collect::<Result<Vec<Value>, _>>()?;
    parse_version_1(json::parse(&json_api::as_version_1(&documents)?.to_string())?)
}

fn parse_version_1(root: &RawValue) -> Result<Export, Error> {
    let outer: Envelope<'_> = parse_object(root, "The file")?;
    let tournament = outer.tournament.unwrap_or(root);
    let inner: Envelope<'_> = parse_object(tournament, "The tournament")?;
    let lacks = |list| Error::Unreadable(format!("The file has no {list}. {HOW_TO_GET}"));
    let participants = inner.participants.or(outer.participants);
    let participants = participants.ok_or_else(|| lacks("participants"))?;
    let matches = inner.matches.or(outer.matches).ok_or_else(|| lacks("matches"))?;
    export::require_within_limits(participants.len(), matches.len())?;
    let mut matches: Vec<Match> = parse_list(matches, "Match")?;
    // Challonge numbers the matches of a round from the top of the bracket.
    matches.sort_by_key(|it| it.id);
    let participants = parse_list(participants, "Participant")?;

    let mut tournament: Tournament = parse_object(tournament, "The tournament")?;
    let kind = kind(&tournament)?;
    require_finished(&tournament)?;
    tournament.description = tournament.description.as_deref().and_then(html::plain_text);
    let source = tournament.id.as_ref().and_then(json::id).map(|id| format!("challonge:{id}"));
    Ok(Export { source, kind, tournament, participants, matches })
}

fn parse_list<T: DeserializeOwned>(items: Vec<&RawValue>, noun: &str) -> Result<Vec<T>, Error> {
    let item = |(number, item)| {
        let subject = format!("{noun} number {number} in the file");
        let Wrapper { inner } = parse_object(item, &subject)?;
        parse_object(inner.unwrap_or(item), &subject)
    };
    (1..).zip(items).map(item).collect()
}

fn parse_object<'a, T: Deserialize<'a>>(object: &'a RawValue, subject: &str) -> Result<T, Error> {
    json::parse_object(object, subject, HOW_TO_GET)
}

fn kind(tournament: &Tournament) -> Result<Kind, Error> {
    let Some(kind) = &tournament.tournament_type else {
        return Err(Error::Unreadable(format!("The file has no tournament_type. {HOW_TO_GET}")));
    };
    match &*kind.to_lowercase().replace('_', " ") {
        "single elimination" => Ok(Kind::Single),
        "double elimination" => Ok(Kind::Double),
        "round robin" => Ok(Kind::RoundRobin),
        "swiss" => Ok(Kind::Swiss),
        _ => Err(Error::Unreadable(format!(
            "A tournament of the kind \"{kind:.40}\" can't be imported. Single elimination, \
                 double elimination, round robin and Swiss can."
        ))),
    }
}

/// Checks that the tournament has finished. The state "awaiting_review" is accepted, because
/// such a tournament has all its results and lacks only the final ranks.
fn require_finished(tournament: &Tournament) -> Result<(), Error> {
    match tournament.state.as_deref() {
        Some(state) if state != "awaiting_review" && !tournament.is_closed() => {
            Err(Error::Unfinished(format!(
                "The tournament has not finished: its state is \"{state:.40}\". \
                     End it on Challonge, and export it again."
            )))
        }
        _ => Ok(()),
    }
}
