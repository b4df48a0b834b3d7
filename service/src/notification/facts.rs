//! What a notification says: as fields, as a line of English, and as a link.

use chrono::{DateTime, Utc};
use podium_entity::notification::Model;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::id::{
    HandId, MatchId, NotificationId, PlayerId, TeamId, TournamentId, VideoId, WebhookId,
};
use crate::platform::caller::Target;
use crate::tournament::Reason;
use crate::{App, Result};

#[derive(Debug, Clone)]
pub struct Notification {
    pub id: NotificationId,
    pub sequence: i32,
    pub kind: Kind,
    pub facts: Facts,
    pub created_at: DateTime<Utc>,
    pub read_at: Option<DateTime<Utc>>,
}

/// An id, with the name that it had when the notification was made.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Named<Id> {
    pub id: Id,
    pub name: String,
}

/// The details of a notification. They are stored, so later releases must still be able to read
/// them.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub tournament: Option<Named<TournamentId>>,
    /// The recipient's team. An organiser who is told of a dispute gets the team that proposed.
    pub team: Option<Named<TeamId>>,
    pub opponent: Option<Named<TeamId>>,
    /// Who liked, wrote or commented.
    pub player: Option<Named<PlayerId>>,
    pub r#match: Option<MatchId>,
    /// The name of the station that a match is called to.
    pub station: Option<String>,
    pub reason: Option<Reason>,
    pub hand: Option<HandId>,
    pub hand_title: Option<String>,
    pub export: Option<VideoId>,
    pub webhook: Option<DisabledWebhook>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct DisabledWebhook {
    pub id: WebhookId,
    /// The id of the webhook's tournament or club.
    pub follows: String,
    pub reason: String,
}

impl Notification {
    pub(super) fn of(row: Model) -> Result<Self> {
        let Model { id, sequence, kind, created_at, read_at, .. } = row;
        Ok(Self {
            id,
            sequence,
            kind,
            facts: serde_json::from_value(row.facts)?,
            created_at,
            read_at,
        })
    }

    pub fn text(&self) -> String {
        fn name<Id>(of: &Option<Named<Id>>) -> &str {
            of.as_ref().map_or("", |it| &it.name)
        }
        let facts = &self.facts;
        let tournament = name(&facts.tournament);
        let team = name(&facts.team);
        let player = name(&facts.player);
        let opponent = name(&facts.opponent);
        let hand =
            facts.hand_title.as_ref().map_or("your hand".to_owned(), |title| format!("“{title}”"));
        match self.kind {
            Kind::LfgLiked => format!("{player} likes your group in {tournament}."),
            Kind::LfgTeamFormed => {
                format!("{team} has a new line-up in {tournament}, and you are on it.")
            }
            Kind::LfgChatMessage => format!("There are new messages for {team} in {tournament}."),
            Kind::TeamLeftOut if facts.reason == Some(Reason::TooSmall) => {
                format!("{tournament} started without {team}, which had too few players.")
            }
            Kind::TeamLeftOut => {
                format!("{tournament} started without {team}, which had not checked in.")
            }
            Kind::CheckInOpen => format!("Check-in is open for {tournament}."),
            Kind::MatchReady => format!("Your match against {opponent} in {tournament} is ready."),
            Kind::MatchCalled => {
                let station = facts.station.as_deref().unwrap_or_default();
                format!("Go to {station} for your match against {opponent} in {tournament}.")
            }
            Kind::ResultProposed => {
                format!("{opponent} reported your match in {tournament}. Confirm or dispute it.")
            }
            Kind::ResultDisputed => {
                format!("{opponent} disputed the result that {team} reported in {tournament}.")
            }
            Kind::RecapReady => format!("Your recap of {tournament} is ready."),
            Kind::ExportDone => format!("The video of {hand} is ready."),
            Kind::HandComment => format!("{player} commented on {hand}."),
            Kind::WebhookDisabled => {
                let reason = facts.webhook.as_ref().map_or("", |it| &it.reason);
                format!("A webhook of yours was disabled. {reason}")
            }
        }
    }

    /// The path of the front end's page for the notification's subject.
    pub fn path(&self) -> String {
        let page = match self.kind {
            Kind::LfgLiked => "/lfg",
            Kind::LfgTeamFormed | Kind::LfgChatMessage | Kind::CheckInOpen => "/team",
            Kind::RecapReady => "/recap",
            _ => "",
        };
        match (&self.facts.tournament, self.facts.hand) {
            (Some(tournament), _) => format!("/tournaments/{}{page}", tournament.id),
            (None, Some(hand)) => format!("/hands/{hand}"),
            (None, None) => match self.facts.webhook.as_ref().map(|it| it.follows.parse()) {
                Some(Ok(Target::Tournament(id))) => format!("/tournaments/{id}"),
                Some(Ok(Target::Poker(id))) => format!("/poker/{id}"),
                Some(Ok(Target::Club(id))) => format!("/clubs/{id}"),
                _ => "/".to_owned(),
            },
        }
    }

    pub fn url(&self, app: &App) -> String {
        app.page_url(&self.path())
    }
}
