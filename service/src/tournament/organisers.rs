//! Sharing the running of a tournament.

use std::sync::Arc;

use podium_entity::{claim, organiser};
use sea_orm::EntityTrait;

use super::edit::Edit;
use super::{Facts, Kind, Tournament};
use crate::account::{self, Caller};
use crate::id::{PlayerId, TournamentId};
use crate::write::Write;
use crate::{App, Error, Result, directory};

pub const MAX_ORGANISERS: usize = 50;

/// Adding someone who is an organiser already changes nothing.
pub async fn add_organiser(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<Arc<Tournament>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let row = account::hold_players(&write, session, [player]).await?.remove(&player);
    let mut edit = Edit::lock(write, caller, id).await?;
    edit.tournament.require_organiser(caller, "tournament")?;

    let organisers = &edit.tournament.organisers;
    if organisers.iter().any(|organiser| organiser.id == player) {
        return Ok(Arc::new(edit.tournament));
    }
    if organisers.len() >= MAX_ORGANISERS {
        return Err(Error::LimitExceeded(format!(
            "A tournament has at most {MAX_ORGANISERS} organisers."
        )));
    }
    let row = row.ok_or(Error::NotFound("player"))?;
    let txn = &edit.write.txn;
    if claim::Entity::find_by_id(player).one(txn).await?.is_some()
        || directory::unclaimed_in(txn, player).await?.is_some()
    {
        return Err(Error::invalid(
            "playerId",
            "must be a player who can sign in, not a typed-in name",
        ));
    }
    let added =
        organiser::Model { tournament_id: id, player_id: player, added_at: app.clock.now() };
    edit.write.insert(organiser::Entity, [added]).await?;
    Arc::make_mut(&mut edit.tournament.organisers).push(row);
    edit.commit(Facts { player: Some(player), ..Kind::OrganisersChanged.into() }).await
}

/// The creator always stays, so a tournament is never without an organiser.
pub async fn remove_organiser(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    if player == edit.tournament.header.creator_id {
        return Err(Error::conflict("The tournament's creator can't be removed."));
    }
    if organiser::Entity::delete_by_id((id, player)).exec(&edit.write.txn).await?.rows_affected == 0
    {
        return Err(Error::NotFound("organiser"));
    }
    Arc::make_mut(&mut edit.tournament.organisers).retain(|organiser| organiser.id != player);
    edit.commit(Facts { player: Some(player), ..Kind::OrganisersChanged.into() }).await
}
