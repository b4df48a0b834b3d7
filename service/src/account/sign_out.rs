//! The ways to void tokens.

use podium_entity::player;
use sea_orm::{ActiveModelTrait, IntoActiveModel};

use super::{Caller, lock_player, revocation};
use crate::write::Write;
use crate::{App, Result};

/// Voids the caller's token, and those that it was renewed from or into.
pub async fn sign_out(app: &App, caller: &Caller) -> Result<()> {
    let session = caller.signed_in()?;
    revocation::commit(Write::begin(app).await?, session.id, i32::MAX).await
}

/// Voids every token that the caller has been given.
pub async fn sign_out_everywhere(app: &App, caller: &Caller) -> Result<()> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    commit_new_generation(write, player).await.map(drop)
}

/// Commits `write`, voiding with it every token of `player`, whose row it has locked.
pub(super) async fn commit_new_generation(
    write: Write<'_>,
    mut player: player::Model,
) -> Result<player::Model> {
    player.token_generation += 1;
    player.clone().into_active_model().reset_all().update(&write.txn).await?;
    revocation::commit(write, player.id.0, player.token_generation).await?;
    Ok(player)
}
