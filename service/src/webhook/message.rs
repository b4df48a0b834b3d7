//! What is sent for an event, in either format.

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Format;

/// Discord takes 2,000 characters, and escaping can double what it is given.
const DISCORD_LENGTH: usize = 990;

/// Each is sent, and stored, under its dotted name.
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
            Format::Discord => {
                json!({ "content": inert(&self.text), "allowed_mentions": { "parse": [] } })
            }
        };
        body.to_string()
    }
}

/// Text that Discord shows as it is: without mentions, links or formatting.
fn inert(text: &str) -> String {
    let mut safe = String::new();
    let mut chars = text.chars().take(DISCORD_LENGTH).peekable();
    while let Some(c) = chars.next() {
        if "\\*_~`|<>[]#".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
        if c == '@' || (c == ':' && chars.peek() != Some(&' ')) {
            safe.push('\u{200B}');
        }
    }
    if text.chars().nth(DISCORD_LENGTH).is_some() { safe + "…" } else { safe }
}

/// "A", "A and B", "A, B, C and 4 more".
pub(super) fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match names.into_iter().collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        all if all.len() > 4 => format!("{} and {} more", all[..3].join(", "), all.len() - 3),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_can_neither_mention_nor_format_nor_link() {
        assert_eq!(
            inert("Cup: @everyone <@&1> **a** [b](https://c)").replace('\u{200B}', "·"),
            r"Cup: @·everyone \<@·&1\> \*\*a\*\* \[b\](https:·//c)"
        );
        assert!(inert(&"*".repeat(5000)).chars().count() <= 2000);
    }
}
