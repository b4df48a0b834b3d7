//! Which player each number in a log stands for.

use std::sync::Arc;

use podium_desk::EntrantId;
use podium_entity::desk;
use podium_entity::desk_entrant::{Entity, Model};
use sea_orm::{EntityTrait, QueryFilter};

use super::edit::Edit;
use super::{cache, list, load};
use crate::account::{Player, PlayerChanged};
use crate::id::PlayerId;
use crate::platform::write::Write;
use crate::{Error, Result, club};

/// Gives an entrant number to a player, whom the write must have locked. Staff can enter only the
/// club's members and the people in its directory. Otherwise they could put any stranger's name in
/// a public tournament.
pub(super) async fn enrol(
    edit: &mut Edit<'_>,
    number: EntrantId,
    player: Arc<Player>,
) -> Result<()> {
    if !club::includes(&edit.write.txn, edit.tournament.header.club_id, player.id).await? {
        return Err(Error::NotFound("player in the club or its directory"));
    }
    let row =
        Model { desk_id: edit.tournament.id(), number: number.0 as i32, player_id: player.id };
    edit.write.insert(Entity, [row]).await?;
    edit.tournament.enrol(player);
    Ok(())
}

/// Prepares to merge the player `from` into the player `into`, by invalidating the cached
/// tournaments of `from`. Refuses if the two have entered the same poker tournament.
pub(crate) async fn prepare_merge(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    cache::player_changed(write, &PlayerChanged(from)).await?;
    // These tournaments are loaded without the cache, because the revisions that this write sees
    // may never be committed.
    let shared =
        desk::Entity::find().filter(list::has_entrant(from)).filter(list::has_entrant(into));
    for tournament in load::whole(&write.txn, shared.all(&write.txn).await?).await? {
        if [from, into].iter().all(|&it| tournament.desk.includes(tournament.entrant(it))) {
            return Err(Error::conflict(
                "Both have entered the same poker tournament, so they can't be one person.",
            ));
        }
    }
    Ok(())
}
