//! Signing out, which revokes tokens.

use std::sync::Arc;

use podium_entity::player;

use super::credential::{self, Credential, Kind};
use super::revocation::{self, Revocation};
use super::{Player, SignedOutEverywhere, lock_player, player as players};
use crate::platform::write::Write;
use crate::{App, Caller, Result};

/// Revokes the caller's session, and so every token that was issued or refreshed for it.
#[crate::boxed]
pub async fn sign_out(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    revocation::commit(write, vec![revocation::new(app, revocation::Kind::SignedOut, session.id)])
        .await?;
    Ok(Arc::new(player.into()))
}

/// Revokes all of the caller's tokens, and removes their credentials except those in `keep`.
#[crate::boxed]
pub async fn sign_out_everywhere(
    app: &App,
    caller: &Caller,
    keep: Option<&[String]>,
) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    let removed = credential::to_remove_on_recovery(&write, session, &player, keep).await?;
    Ok(Arc::new(commit_new_generation(write, player, removed).await?.into()))
}

/// Revokes all of a player's tokens, deletes the credentials in `removed`, and commits `write`. The
/// write must already have locked the player's row.
pub(crate) async fn commit_new_generation(
    write: Write<'_>,
    mut player: player::Model,
    removed: Vec<Credential>,
) -> Result<player::Model> {
    let mut revocations = Vec::new();
    for gone in &removed {
        revocations.extend(credential::delete(&write, player.id, gone).await?);
    }
    let left = credential::of(&write.txn, &player).await?;
    player.is_guest = !left.iter().any(|it| matches!(it.kind, Kind::Password | Kind::Identity));
    player.token_generation += 1;
    players::save(&write, &player).await?;
    write.publish(&SignedOutEverywhere(player.id)).await?;

    let kind = match player.deleted_at {
        Some(_) => revocation::Kind::Deleted,
        None => revocation::Kind::SignedOutEverywhere,
    };
    let generation = player.token_generation;
    revocations.push(Revocation { generation, ..revocation::new(write.app, kind, player.id.0) });
    revocation::commit(write, revocations).await?;
    Ok(player)
}
