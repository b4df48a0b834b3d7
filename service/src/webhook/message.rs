//! What is sent for an event, in either format.

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Format, discord};

/// A type of event. Each type is sent and stored under its dotted name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EventType {
    #[serde(rename = "ping")]
    Ping,
    #[serde(rename = "tournament.created")]
    TournamentCreated,
    #[serde(rename = "tournament.updated")]
    TournamentUpdated,
    #[serde(rename = "tournament.started")]
    TournamentStarted,
    #[serde(rename = "tournament.start_undone")]
    TournamentStartUndone,
    #[serde(rename = "tournament.completed")]
    TournamentCompleted,
    #[serde(rename = "tournament.reopened")]
    TournamentReopened,
    #[serde(rename = "tournament.cancelled")]
    TournamentCancelled,
    #[serde(rename = "stage.started")]
    StageStarted,
    #[serde(rename = "stage.completed")]
    StageCompleted,
    #[serde(rename = "stage.reset")]
    StageReset,
    #[serde(rename = "team.added")]
    TeamAdded,
    #[serde(rename = "team.updated")]
    TeamUpdated,
    #[serde(rename = "team.checked_in")]
    TeamCheckedIn,
    #[serde(rename = "team.removed")]
    TeamRemoved,
    #[serde(rename = "team.withdrawn")]
    TeamWithdrawn,
    #[serde(rename = "team.disqualified")]
    TeamDisqualified,
    #[serde(rename = "team.reinstated")]
    TeamReinstated,
    #[serde(rename = "match.ready")]
    MatchReady,
    #[serde(rename = "match.called")]
    MatchCalled,
    #[serde(rename = "match.started")]
    MatchStarted,
    #[serde(rename = "match.scored")]
    MatchScored,
    #[serde(rename = "match.ended")]
    MatchEnded,
    #[serde(rename = "match.corrected")]
    MatchCorrected,
    #[serde(rename = "match.reopened")]
    MatchReopened,
    #[serde(rename = "match.disputed")]
    MatchDisputed,
    #[serde(rename = "poker.level_started")]
    PokerLevelStarted,
    #[serde(rename = "poker.registration_closed")]
    PokerRegistrationClosed,
    #[serde(rename = "poker.bust")]
    PokerBust,
    #[serde(rename = "poker.bust_undone")]
    PokerBustUndone,
    #[serde(rename = "season.updated")]
    SeasonUpdated,
}

pub(super) struct Message {
    pub event: EventType,
    pub sequence: i32,
    pub at: DateTime<Utc>,
    pub data: Value,
    /// A line of English.
    pub text: String,
}

impl Message {
    pub fn body(&self, format: Format) -> String {
        let timestamp = self.at.to_rfc3339_opts(SecondsFormat::AutoSi, true);
        let body = match format {
            Format::Standard => {
                json!({ "type": self.event, "timestamp": timestamp, "text": self.text, "data": self.data })
            }
            Format::Discord => discord::message(&self.text),
        };
        body.to_string()
    }
}

/// Lists names in English: "A", "A and B", or "A, B, C and 4 more".
pub(super) fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match names.into_iter().collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        all if all.len() > 4 => format!("{} and {} more", all[..3].join(", "), all.len() - 3),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
