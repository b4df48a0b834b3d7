//! The ways to void tokens.

use std::sync::Arc;

use podium_entity::player;

use super::credential::{self, Credential, Kind};
use super::revocation::{self, Revocation};
use super::{Player, SignedOutEverywhere, lock_player, player as players};
use crate::platform::write::Write;
use crate::{App, Caller, Result};

/// Voids the caller's token, and those that it was renewed from or into.
#[crate::boxed]
pub async fn sign_out(app: &App, caller: &Caller) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    revocation::commit(write, vec![revocation::new(app, revocation::Kind::SignedOut, session.id)])
        .await?;
    Ok(Arc::new(player.into()))
}

/// Voids every token that the caller has been given, and closes their ways in but for those in `keep`.
#[crate::boxed]
pub async fn sign_out_everywhere(
    app: &App,
    caller: &Caller,
    keep: Option<&[String]>,
) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let player = lock_player(&write, session).await?;
    let closed = credential::not_kept(&write, session, &player, keep).await?;
    Ok(Arc::new(commit_new_generation(write, player, closed).await?.into()))
}

/// Commits `write`, which has locked the row of `player`. That voids all their tokens, and deletes
/// the ways in that are `closed`.
pub(crate) async fn commit_new_generation(
    write: Write<'_>,
    mut player: player::Model,
    closed: Vec<Credential>,
) -> Result<player::Model> {
    let mut voided = Vec::new();
    for gone in &closed {
        voided.extend(credential::delete(&write, player.id, gone).await?);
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
    voided.push(Revocation { generation, ..revocation::new(write.app, kind, player.id.0) });
    revocation::commit(write, voided).await?;
    Ok(player)
}
