//! Making two players one, which is what both a claim and a merge come down to.

use podium_entity::player;
use sea_orm::EntityTrait;

use crate::id::PlayerId;
use crate::platform::write::Write;
use crate::{Result, desk, tournament};

/// Gives `into` all that `from` has played, and deletes `from`, who must be an unclaimed entry's
/// player and no longer have that entry. `write` has locked both. It is a conflict if they have
/// played in one tournament.
pub(crate) async fn absorb(write: &Write<'_>, from: PlayerId, into: PlayerId) -> Result<()> {
    tournament::move_places(write, from, into).await?;
    desk::move_entries(write, from, into).await?;
    player::Entity::delete_by_id(from).exec(&write.txn).await?;
    Ok(())
}
