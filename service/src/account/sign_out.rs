//! The ways to void tokens.

use std::sync::Arc;

use podium_entity::player;
use sea_orm::{ActiveModelTrait, IntoActiveModel};

use super::{Caller, Player, key, lock_player, revocation};
use crate::write::Write;
use crate::{App, Result};

/// Voids the caller's token, and those that it was renewed from or into.
pub async fn sign_out(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    revocation::commit(write, session.id, revocation::SIGNED_OUT).await?;
    Ok(Arc::new(player.into()))
}

/// Voids every token and API key that the caller has been given.
pub async fn sign_out_everywhere(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    Ok(Arc::new(commit_new_generation(write, player).await?.into()))
}

/// Commits `write`, voiding with it every token and key of `player`, whose row it has locked.
pub(super) async fn commit_new_generation(
    write: Write<'_>,
    mut player: player::Model,
) -> Result<player::Model> {
    player.token_generation += 1;
    crate::notification::push::forget(&write, player.id).await?;
    player.clone().into_active_model().reset_all().update(&write.txn).await?;
    let mut voided = key::delete_all(&write, player.id).await?;
    let is_deleted = player.deleted_at.is_some();
    voided.push((
        player.id.0,
        if is_deleted { revocation::LASTING } else { player.token_generation },
    ));
    revocation::commit_all(write, voided).await?;
    Ok(player)
}
