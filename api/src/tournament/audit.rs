//! A tournament's audit log.

use std::sync::Arc;

use async_graphql::{Context, List, Object};
use podium_service::id::PlayerId;
use podium_service::platform::event::Event;
use podium_service::tournament::Tournament;

use super::enums::MatchForfeit;
use super::event::TournamentEvent;
use super::score::Score;
use crate::account::Player;
use crate::error::Result;
use crate::page::connection;
use crate::scope::Scoped;

connection!(TournamentAuditConnection, TournamentAuditEdge, TournamentAuditRecord, |it: Arc<
    Event<Tournament>,
>| (
    it.sequence,
    TournamentAuditRecord(it)
));

struct TournamentAuditRecord(Arc<Event<Tournament>>);

async fn player(ctx: &Context<'_>, id: Option<PlayerId>) -> Result<Option<Player>> {
    let Some(id) = id else { return Ok(None) };
    Ok(ctx.batcher().load(id).await?.map(Player))
}

/// One change to a tournament, with what only its organisers see of it.
#[Object]
impl TournamentAuditRecord {
    /// What happened, and when.
    async fn event(&self) -> TournamentEvent {
        TournamentEvent(self.0.clone())
    }

    /// Who did it. Null for what the server did, such as completing it or reporting a live game.
    async fn actor(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        player(ctx, self.0.facts.actor).await
    }

    /// The reason that they gave.
    async fn reason(&self) -> Option<&str> {
        self.0.facts.reason.as_deref()
    }

    /// The score that the event's match had before.
    async fn previous_score(&self) -> Option<Score> {
        Score::of(self.0.facts.previous_result.as_ref())
    }

    /// The forfeit that it had before.
    async fn previous_forfeit(&self) -> Option<MatchForfeit> {
        MatchForfeit::of(self.0.facts.previous_result.as_ref())
    }

    /// The organiser who was added or removed, or the player who was given or lost a badge.
    async fn player(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        player(ctx, self.0.facts.player).await
    }

    /// What it was about, as that was called then: the settings that changed, a match's home and
    /// away teams, teams that changed or were removed, stations, or a badge.
    async fn names(&self) -> List<String> {
        self.0.facts.names.clone().into()
    }
}
