//! An event as a site exports it, before it is checked. The fields are those of version 1 of
//! Challonge's API, and the other formats are converted to them. Nearly every field is optional,
//! because it is null or missing in some export.

use std::fmt;

use chrono::{DateTime, Utc};
use podium_bracket::{MAX_MATCHES, MAX_TEAMS};
use serde::Deserialize;
use serde_json::Value;

use super::Error;

pub type Id = u64;

pub struct Export {
    /// See [`Imported::source`](super::Imported::source).
    pub source: Option<String>,
    pub kind: Kind,
    pub tournament: Tournament,
    pub participants: Vec<Participant>,
    /// Within a round, the matches are in order from the top of the bracket.
    pub matches: Vec<Match>,
}

#[derive(Default, Deserialize)]
pub struct Tournament {
    pub id: Option<Value>,
    pub name: Option<String>,
    pub description: Option<String>,
    pub private: Option<bool>,
    pub tournament_type: Option<String>,
    pub state: Option<String>,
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

#[derive(Default, Deserialize)]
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
    /// The names of the team's players, which Challonge doesn't give.
    #[serde(skip)]
    pub roster: Vec<String>,
}

#[derive(Default, Deserialize)]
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

impl Tournament {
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

pub fn require_within_limits(participants: usize, matches: usize) -> Result<(), Error> {
    if participants > MAX_TEAMS {
        let sentence = format!("The tournament has more than {MAX_TEAMS} participants.");
        return Err(Error::TooLarge(sentence));
    }
    if matches > MAX_MATCHES {
        return Err(Error::too_many_matches());
    }
    Ok(())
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
