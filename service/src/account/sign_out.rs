//! The ways to void tokens.

use std::sync::Arc;

use podium_entity::player;
use sea_orm::{ActiveModelTrait, IntoActiveModel};

use super::{Caller, Player, lock_player, revocation};
use crate::write::Write;
use crate::{App, Result};

/// Voids the caller's token, and those that it was renewed from or into.
pub async fn sign_out(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    revocation::commit(write, session.id, i32::MAX).await?;
    Ok(Arc::new(player.into()))
}

/// Voids every token that the caller has been given.
pub async fn sign_out_everywhere(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    Ok(Arc::new(commit_new_generation(write, player).await?.into()))
}

/// Commits `write`, voiding with it every token of `player`, whose row it has locked.
pub(super) async fn commit_new_generation(
    write: Write<'_>,
    mut player: player::Model,
) -> Result<player::Model> {
    player.token_generation += 1;
    crate::notification::push::forget(&write, player.id).await?;
    player.clone().into_active_model().reset_all().update(&write.txn).await?;
    revocation::commit(write, player.id.0, player.token_generation).await?;
    Ok(player)
}
