//! The causes of notifications, and who is notified of each. Causes are stored in jobs.

use chrono::{DateTime, Utc};
use podium_entity::{hand, hand_comment, video, webhook};
use sea_orm::EntityTrait;
use serde::{Deserialize, Serialize};

use super::{DisabledWebhook, Facts, Kind, Named, of_match};
use crate::id::{CommentId, HandId, MatchId, PlayerId, TeamId, TournamentId, VideoId, WebhookId};
use crate::platform::aggregate;
use crate::tournament::{self, Status, Team, Tournament};
use crate::{App, Result, account};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause {
    /// `by` liked the group of `players`, for the group of `likers`.
    Liked {
        tournament: TournamentId,
        by: PlayerId,
        likers: Vec<PlayerId>,
        players: Vec<PlayerId>,
    },
    TeamFormed {
        tournament: TournamentId,
        team: TeamId,
        players: Vec<PlayerId>,
    },
    ChatMessage {
        tournament: TournamentId,
        team: TeamId,
        author: PlayerId,
    },
    LeftOut {
        tournament: TournamentId,
    },
    /// `at` is the time for which the opening of check-in was scheduled.
    CheckInOpen {
        tournament: TournamentId,
        at: DateTime<Utc>,
    },
    MatchesReady {
        tournament: TournamentId,
        matches: Vec<MatchId>,
    },
    MatchCalled {
        tournament: TournamentId,
        r#match: MatchId,
    },
    /// A result was proposed, or disputed.
    Proposal {
        tournament: TournamentId,
        r#match: MatchId,
    },
    RecapReady {
        tournament: TournamentId,
    },
    #[serde(rename = "export_done")]
    VideoReady {
        #[serde(rename = "export")]
        video: VideoId,
    },
    Comment {
        comment: CommentId,
    },
    /// A webhook was disabled because its receiver said that it is gone.
    WebhookDisabled {
        webhook: WebhookId,
        at: DateTime<Utc>,
    },
}

/// A notification that is to be delivered to some players.
pub(super) struct NewNotification {
    pub players: Vec<PlayerId>,
    pub kind: Kind,
    /// The key by which duplicates are detected: notifications that say the same thing share it.
    pub dedup_key: String,
    pub facts: Facts,
}

impl Cause {
    /// Works out the notifications for this cause from the current data, so that nobody is told
    /// about a match, a team or a comment that has since been deleted.
    pub(super) async fn notifications(&self, app: &App) -> Result<Vec<NewNotification>> {
        let id = match *self {
            Self::VideoReady { video } => return of_video(app, video).await,
            Self::Comment { comment } => return of_comment(app, comment).await,
            Self::WebhookDisabled { webhook, at } => return of_webhook(app, webhook, at).await,
            Self::Liked { tournament, .. }
            | Self::TeamFormed { tournament, .. }
            | Self::ChatMessage { tournament, .. }
            | Self::LeftOut { tournament }
            | Self::CheckInOpen { tournament, .. }
            | Self::MatchesReady { tournament, .. }
            | Self::MatchCalled { tournament, .. }
            | Self::Proposal { tournament, .. }
            | Self::RecapReady { tournament } => tournament,
        };
        match aggregate::current::<Tournament>(app, id).await? {
            Some(tournament) => self.notifications_in(app, &tournament).await,
            None => Ok(Vec::new()),
        }
    }

    async fn notifications_in(
        &self,
        app: &App,
        tournament: &Tournament,
    ) -> Result<Vec<NewNotification>> {
        let header = &tournament.header;
        let id = tournament.id();
        let about =
            Facts { tournament: Some(Named { id, name: header.name.clone() }), ..Facts::default() };
        let to_team = |team: &Team, kind, dedup_key: String| NewNotification {
            players: team.claimed_players().collect(),
            kind,
            dedup_key,
            facts: Facts { team: Some(named(team)), ..about.clone() },
        };
        let team = |team| tournament.teams.seed_of(team).map(|seed| &tournament.teams[seed]);
        let teams = tournament.teams.iter().map(|(_, team)| team);
        Ok(match self {
            Self::Liked { by, likers, players, .. } => {
                let facts = Facts { player: player(app, *by).await?, ..about.clone() };
                vec![NewNotification {
                    players: players.clone(),
                    kind: Kind::LfgLiked,
                    dedup_key: format!("liked:{id}:{}", players_key(likers)),
                    facts,
                }]
            }
            Self::TeamFormed { team: formed, players, .. } => {
                let dedup_key = format!("formed:{formed}:{}", players_key(players));
                let notification =
                    team(*formed).map(|team| to_team(team, Kind::LfgTeamFormed, dedup_key));
                notification
                    .map(|it| it.only(|player| players.contains(player)))
                    .into_iter()
                    .collect()
            }
            Self::ChatMessage { team: chatting, author, .. } => {
                let notification = team(*chatting)
                    .map(|team| to_team(team, Kind::LfgChatMessage, format!("chat:{chatting}")));
                notification.map(|it| it.only(|player| player != author)).into_iter().collect()
            }
            Self::LeftOut { .. } => left_out(app, id, &about).await?,
            Self::CheckInOpen { at, .. } if header.check_in_opens_at == Some(*at) => {
                let is_open = tournament::is_check_in_open(header, app.clock.now().max(*at));
                let waiting = teams.filter(|team| is_open && team.checked_in_at.is_none());
                waiting
                    .map(|team| to_team(team, Kind::CheckInOpen, format!("check-in:{id}")))
                    .collect()
            }
            Self::MatchesReady { matches, .. } => matches
                .iter()
                .filter_map(|&it| of_match::ready(tournament, it, &about))
                .flatten()
                .collect(),
            Self::MatchCalled { r#match, .. } => {
                of_match::called(tournament, *r#match, &about).into_iter().flatten().collect()
            }
            Self::Proposal { r#match, .. } => {
                of_match::proposal(tournament, *r#match, &about).into_iter().collect()
            }
            Self::RecapReady { .. }
                if header.status == Status::Complete && header.recaps_enabled =>
            {
                // Players who played and were later replaced have a recap too.
                let notification = |team: &Team| NewNotification {
                    players: team.participants().iter().map(|it| it.id).collect(),
                    ..to_team(team, Kind::RecapReady, format!("recap:{id}"))
                };
                teams.map(|team| notification(team)).collect()
            }
            // These two no longer hold, because check-in has been moved or the recap withdrawn.
            Self::CheckInOpen { .. } | Self::RecapReady { .. } => Vec::new(),
            // These have no tournament.
            Self::VideoReady { .. } | Self::Comment { .. } | Self::WebhookDisabled { .. } => {
                Vec::new()
            }
        })
    }
}

impl NewNotification {
    fn only(mut self, is_recipient: impl Fn(&PlayerId) -> bool) -> Self {
        self.players.retain(is_recipient);
        self
    }
}

/// A key for a set of players that does not depend on their order.
fn players_key(players: &[PlayerId]) -> String {
    format!("{:x}", players.iter().fold(0, |all, player| all ^ player.0.as_u128()))
}

pub(super) fn named(team: &Team) -> Named<TeamId> {
    Named { id: team.id, name: team.name.clone() }
}

async fn player(app: &App, id: PlayerId) -> Result<Option<Named<PlayerId>>> {
    Ok(account::find_player(&app.db.reader, id).await?.map(|row| Named { id, name: row.name }))
}

async fn left_out(app: &App, id: TournamentId, about: &Facts) -> Result<Vec<NewNotification>> {
    let notification = |team: tournament::LeftOut| {
        Ok(NewNotification {
            players: tournament::roster_of(&team)?.into_iter().map(|place| place.0).collect(),
            kind: Kind::TeamLeftOut,
            dedup_key: format!("left-out:{}", team.id),
            facts: Facts {
                reason: Some(team.reason),
                team: Some(Named { id: team.id, name: team.name }),
                ..about.clone()
            },
        })
    };
    tournament::left_out(app, id).await?.into_iter().map(notification).collect()
}

async fn to_owner(
    app: &App,
    hand: HandId,
    kind: Kind,
    dedup_key: String,
    facts: Facts,
) -> Result<Vec<NewNotification>> {
    let Some(row) = hand::Entity::find_by_id(hand).one(&app.db.reader).await? else {
        return Ok(Vec::new());
    };
    let is_own_doing = facts.player.as_ref().is_some_and(|player| player.id == row.owner_id);
    let facts = Facts { hand: Some(hand), hand_title: row.title, ..facts };
    Ok(vec![
        NewNotification { players: vec![row.owner_id], kind, dedup_key, facts }
            .only(|_| !is_own_doing),
    ])
}

async fn of_video(app: &App, id: VideoId) -> Result<Vec<NewNotification>> {
    let Some(row) = video::Entity::find_by_id(id).one(&app.db.reader).await? else {
        return Ok(Vec::new());
    };
    let facts = Facts { export: Some(id), ..Facts::default() };
    to_owner(app, row.hand_id, Kind::ExportDone, format!("export:{id}"), facts).await
}

async fn of_comment(app: &App, id: CommentId) -> Result<Vec<NewNotification>> {
    let Some(row) = hand_comment::Entity::find_by_id(id).one(&app.db.reader).await? else {
        return Ok(Vec::new());
    };
    let facts = Facts { player: player(app, row.author_id).await?, ..Facts::default() };
    let dedup_key = format!("comment:{}:{}", row.hand_id, row.author_id);
    to_owner(app, row.hand_id, Kind::HandComment, dedup_key, facts).await
}

async fn of_webhook(app: &App, id: WebhookId, at: DateTime<Utc>) -> Result<Vec<NewNotification>> {
    let row = webhook::Entity::find_by_id(id).one(&app.db.reader).await?;
    let notification = row.and_then(|row| {
        let webhook =
            Some(DisabledWebhook { id, follows: row.scope, reason: row.disabled_reason? });
        Some(NewNotification {
            players: vec![row.owner_id],
            kind: Kind::WebhookDisabled,
            dedup_key: format!("webhook:{id}:{}", at.timestamp()),
            facts: Facts { webhook, ..Facts::default() },
        })
    });
    Ok(notification.into_iter().collect())
}
