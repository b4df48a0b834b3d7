//! Recaps of complete tournaments.
//!
//! A recap is derived from the matches. A job stores its facts with the sequence that they were
//! found at; a read uses them if no event has come since, and otherwise finds them itself. Names
//! are put in on every read.

mod precompute;
mod source;

use std::sync::Arc;

use podium_entity::recap;
use podium_recap::{Block, Fact, PlayerRef, TeamRef};
use sea_orm::EntityTrait;
use uuid::Uuid;

pub use self::precompute::precompute;
use self::source::Source;
use crate::account::Caller;
use crate::id::{PlayerId, TournamentId};
use crate::tournament::{self, Status, Tournament};
use crate::{App, Error, Result};

/// In its blocks, a team is its seed less one and a match is its position among all.
#[derive(Debug, Clone)]
pub struct Recap {
    pub tournament: Arc<Tournament>,
    pub blocks: Vec<Block>,
}

pub async fn overall(app: &App, caller: &Caller, id: TournamentId) -> Result<Recap> {
    let tournament = readable(app, caller, id).await?;
    read(app, tournament, id.0, |source| source.summary().overall(source.mvp())).await
}

/// `player` is `None` for an id that is no player's, which is refused like any other outsider.
pub async fn of_player(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: Option<PlayerId>,
) -> Result<Recap> {
    let tournament = readable(app, caller, id).await?;
    let place = player.and_then(|player| Some((player, tournament.teams.place_of(player)?)));
    let (player, (seed, position)) = place.ok_or(Error::NotFound("player in this tournament"))?;
    read(app, tournament, player.0, |source| {
        source.summary().player(PlayerRef(TeamRef(seed.index()), position))
    })
    .await
}

async fn readable(app: &App, caller: &Caller, id: TournamentId) -> Result<Arc<Tournament>> {
    caller.signed_in()?;
    let tournament =
        tournament::find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    if tournament.status() != Status::Complete {
        return Err(Error::NotComplete);
    }
    if !tournament.header.recaps_enabled {
        return Err(Error::Forbidden(
            "The organisers have switched recaps off for this tournament.",
        ));
    }
    Ok(tournament)
}

async fn read(
    app: &App,
    tournament: Arc<Tournament>,
    subject: Uuid,
    find_facts: impl FnOnce(&Source<'_>) -> Vec<Fact>,
) -> Result<Recap> {
    let cached = recap::Entity::find_by_id((tournament.id(), subject)).one(&app.db.reader).await?;
    let cached = cached.filter(|row| {
        (row.sequence, row.version) == (tournament.header.sequence, podium_recap::VERSION)
    });
    let source = Source::new(&tournament).ok_or(Error::NotComplete)?;
    let facts = cached
        .and_then(|row| serde_json::from_value(row.facts).ok())
        .unwrap_or_else(|| find_facts(&source));
    let blocks = facts.iter().map(|fact| fact.block(&source)).collect();
    Ok(Recap { tournament, blocks })
}
