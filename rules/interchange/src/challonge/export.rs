//! Parses the parts of a Challonge export that Podium needs. Nearly every field is optional,
//! because it is null or missing in some export.

use std::fmt;

use chrono::{DateTime, Utc};
use podium_bracket::{MAX_MATCHES, MAX_TEAMS};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Error, json_api};

pub type Id = u64;

pub struct Export {
    pub tournament: Tournament,
    pub participants: Vec<Participant>,
    /// The matches in the order of their ids, which is also their order in the bracket.
    pub matches: Vec<Match>,
}

#[derive(Deserialize)]
pub struct Tournament {
    pub name: Option<String>,
    pub description: Option<String>,
    pub private: Option<bool>,
    tournament_type: Option<String>,
    state: Option<String>,
    pub started_at: Option<String>,
    /// The announced start time.
    pub start_at: Option<String>,
    pub completed_at: Option<String>,
    pub grand_finals_modifier: Option<String>,
    pub ranked_by: Option<String>,
    /// The points settings. The `pts_` fields are for Swiss and the `rr_pts_` fields for round
    /// robin. Each is a number, usually in quotes.
    pub pts_for_match_win: Option<Value>,
    pub pts_for_match_tie: Option<Value>,
    pub rr_pts_for_match_win: Option<Value>,
    pub rr_pts_for_match_tie: Option<Value>,
}

#[derive(Deserialize)]
pub struct Participant {
    pub id: Id,
    /// The name is empty for a participant who entered with a Challonge account.
    pub name: Option<String>,
    pub display_name: Option<String>,
    pub username: Option<String>,
    pub challonge_username: Option<String>,
    pub seed: Option<u32>,
    /// False for a participant who was removed, but also for one who went out in the group stage.
    pub active: Option<bool>,
    pub final_rank: Option<u32>,
    /// The ids that the matches of a group stage use for this participant.
    pub group_player_ids: Option<Vec<Id>>,
}

#[derive(Deserialize)]
pub struct Match {
    pub id: Option<Id>,
    /// The match's label, which is a number in some exports and a string in others.
    pub identifier: Option<Value>,
    pub state: Option<String>,
    /// The round is negative on the losers' side, and 0 in a match for a lower place.
    pub round: i64,
    pub group_id: Option<Id>,
    pub player1_id: Option<Id>,
    pub player2_id: Option<Id>,
    pub player1_prereq_match_id: Option<Id>,
    pub player2_prereq_match_id: Option<Id>,
    pub winner_id: Option<Id>,
    pub loser_id: Option<Id>,
    pub scores_csv: Option<String>,
    pub forfeited: Option<bool>,
    pub underway_at: Option<String>,
    pub completed_at: Option<String>,
    pub updated_at: Option<String>,
}

/// The format of a stage. An export states it only for its last stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Single,
    Double,
    RoundRobin,
    Swiss,
}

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

const HOW_TO_GET: &str =
    "Fetch it from version 1 of Challonge's API with include_participants=1&include_matches=1.";

impl Export {
    pub fn parse(files: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        let texts = files.iter().map(|it| podium_sheet::decode(it.as_ref()));
        let texts = texts
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| Error::Unreadable("The file is not JSON: its text is damaged.".into()))?;
        if let [only] = &texts[..] {
            let root = parse_json(only)?;
            if parse_object::<Envelope<'_>>(root, "The file")?.data.is_none() {
                return Self::from_version_1(root);
            }
        }
        let documents =
            texts.iter().map(|text| parse_json(text)).collect::<Result<Vec<Value>, _>>()?;
        Self::from_version_1(parse_json(&json_api::as_version_1(&documents)?.to_string())?)
    }

    fn from_version_1(root: &RawValue) -> Result<Self, Error> {
        let outer: Envelope<'_> = parse_object(root, "The file")?;
        let tournament = outer.tournament.unwrap_or(root);
        let inner: Envelope<'_> = parse_object(tournament, "The tournament")?;
        let lacks = |list| Error::Unreadable(format!("The file has no {list}. {HOW_TO_GET}"));
        let participants = inner.participants.or(outer.participants);
        let participants = participants.ok_or_else(|| lacks("participants"))?;
        let matches = inner.matches.or(outer.matches).ok_or_else(|| lacks("matches"))?;
        if participants.len() > MAX_TEAMS {
            let sentence = format!("The tournament has more than {MAX_TEAMS} participants.");
            return Err(Error::TooLarge(sentence));
        }
        if matches.len() > MAX_MATCHES {
            return Err(Error::too_many_matches());
        }
        let mut matches: Vec<Match> = parse_list(matches, "Match")?;
        matches.sort_by_key(|it| it.id);
        let participants = parse_list(participants, "Participant")?;
        Ok(Self { tournament: parse_object(tournament, "The tournament")?, participants, matches })
    }
}

fn parse_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        Error::Unreadable(format!("The file is not JSON, or is cut short: {error}."))
    })
}

fn parse_list<T: DeserializeOwned>(items: Vec<&RawValue>, noun: &str) -> Result<Vec<T>, Error> {
    let item = |(number, item)| {
        let subject = format!("{noun} number {number} in the file");
        let Wrapper { inner } = parse_object(item, &subject)?;
        parse_object(inner.unwrap_or(item), &subject)
    };
    (1..).zip(items).map(item).collect()
}

fn parse_object<'a, T: Deserialize<'a>>(json: &'a RawValue, subject: &str) -> Result<T, Error> {
    if !json.get().starts_with('{') {
        return Err(Error::Unreadable(format!("{subject} is not a JSON object. {HOW_TO_GET}")));
    }
    serde_json::from_str(json.get()).map_err(|error| {
        // Leave out serde's line and column, which count from the start of this object and not of
        // the file.
        let error = error.to_string();
        let problem = error.rsplit_once(" at line ").map_or(&*error, |(problem, _)| problem);
        Error::Unreadable(format!("{subject} can't be read: {problem:.120}."))
    })
}

impl Tournament {
    pub fn kind(&self) -> Result<Kind, Error> {
        let Some(kind) = &self.tournament_type else {
            return Err(Error::Unreadable(format!(
                "The file has no tournament_type. {HOW_TO_GET}"
            )));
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
    pub fn require_finished(&self) -> Result<(), Error> {
        match self.state.as_deref() {
            Some(state) if state != "awaiting_review" && !self.is_closed() => {
                Err(Error::Unfinished(format!(
                    "The tournament has not finished: its state is \"{state:.40}\". \
                     End it on Challonge, and export it again."
                )))
            }
            _ => Ok(()),
        }
    }

    /// Whether the organiser has ended the tournament, so that unplayed matches will stay unplayed.
    pub fn is_closed(&self) -> bool {
        matches!(self.state.as_deref(), Some("complete" | "ended"))
    }
}

impl Match {
    pub fn is_complete(&self) -> bool {
        self.state.as_ref().map_or(self.winner_id.is_some(), |state| state == "complete")
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id {
            Some(id) => write!(f, "match {id}"),
            None => write!(f, "a match of round {}", self.round),
        }
    }
}

/// Parses a time. Returns `None` if the time is unreadable, before 1970 or after `now`.
pub fn time(text: &Option<String>, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
    text.as_ref()?.parse().ok().filter(|time| (DateTime::UNIX_EPOCH..=now).contains(time))
}

/// Collapses each run of white space and control characters to one space, and trims the ends.
/// Returns `None` if no text is left.
pub fn one_line(text: &str) -> Option<String> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}
