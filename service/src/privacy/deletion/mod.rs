//! Deleting a player.
//!
//! The player's row stays as a tombstone, so that results still refer to it. `belongings` deletes
//! the player's own data, and `mentions` removes their name from data that is kept.
//! `docs/accounts.md` lists every case.

mod belongings;
mod clubs;
mod directory;
mod mentions;

use std::sync::Arc;

use podium_entity::{game_seat, player, team_member, tournament as header};
use sea_orm::sea_query::Expr;
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait, Select,
};

use self::mentions::Mentions;
use crate::account::{
    DELETED_NAME, Player, credential, lock_player, password, player as players, sign_out,
};
use crate::id::PlayerId;
use crate::platform::write::Write;
use crate::tournament::{self, Status};
use crate::{App, Caller, Error, Result, game, reaction};

/// Deletes the caller. `confirmation` is their password or, if they have none, their name.
#[crate::boxed]
pub async fn delete(app: &App, caller: &Caller, confirmation: &str) -> Result<Arc<Player>> {
    let session = caller.signed_in()?;
    let player = confirm(app, caller, confirmation).await?;
    if let Some(live) = game::game_of(app, session.player, game::Status::Live).await? {
        return Err(Error::GameInProgress(live.id));
    }
    clubs::require_successors(&app.db.reader, player.id).await?;
    tournament::require_successors(&app.db.reader, player.id).await?;

    // Until the player's row is locked, they can register for a tournament from another device. So
    // the loop checks again under the lock, and repeats if they have.
    let mut mentions = Vec::new();
    let (write, player) = loop {
        mentions.push(Mentions::find(&app.db.reader, &player).await?);
        withdraw(app, caller).await?;
        let write = Write::begin(app).await?;
        let player = lock_player(&write, session).await?;
        if open_places(player.id).one(&write.txn).await?.is_none() {
            break (write, player);
        }
    };
    let tombstone = player::Model {
        name: DELETED_NAME.into(),
        avatar_url: None,
        is_guest: true,
        is_admin: false,
        deleted_at: Some(app.clock.now()),
        time_zone: None,
        ..player
    };
    clubs::forget(&write, player.id).await?;
    directory::forget(&write, player.id).await?;
    // Saving the player invalidates their tournaments. That must happen before the rows that link
    // the player to those tournaments are deleted.
    players::save(&write, &tombstone).await?;
    // Invalidating the tournaments has locked them, so two organisers who leave at once can't both
    // pass this check.
    tournament::require_successors(&write.txn, player.id).await?;
    for mentions in mentions {
        Box::pin(mentions.erase(&write)).await?;
    }
    reaction::forget(&write, player.id).await?;
    // The API keys are listed before their rows are deleted, because each must also be revoked.
    let removed = credential::of(&write.txn, &tombstone).await?;
    Box::pin(belongings::delete(&write, player.id)).await?;
    blank_seats(&write.txn, game_seat::Column::PlayerId.eq(player.id)).await?;
    Ok(Arc::new(sign_out::commit_new_generation(write, tombstone, removed).await?.into()))
}

async fn confirm(app: &App, caller: &Caller, confirmation: &str) -> Result<player::Model> {
    let lookup = players::with_account(&app.db.reader, caller.signed_in()?);
    match app.db.while_up(lookup).await? {
        (player, Some(account)) => {
            let key = &account.username_key;
            let hash = Some(&*account.password_hash);
            let is_right = password::verify(app, caller.address, key, confirmation, hash).await?;
            is_right.then_some(player).ok_or(Error::Unauthenticated("The password is wrong."))
        }
        (player, None) if player.name == confirmation.trim() => Ok(player),
        _ => Err(Error::invalid("confirmation", "must be your name, as you have no password")),
    }
}

/// Withdraws the caller from games and tournaments that have not started, and cancels empty
/// tournaments that nobody else runs. It uses the ordinary use cases, with the caller's own rights.
async fn withdraw(app: &App, caller: &Caller) -> Result<()> {
    let session = caller.signed_in()?;
    if let Some(waiting) = game::game_of(app, session.player, game::Status::Waiting).await? {
        game::cancel(app, caller, waiting.id).await?;
    }
    for place in open_places(session.player).all(&app.db.reader).await? {
        Box::pin(tournament::leave_team(app, caller, place.team_id)).await?;
    }
    for empty in tournament::run_only_by(&app.db.reader, session.player).await? {
        if empty.team_count == 0 {
            Box::pin(tournament::cancel(app, caller, empty.id)).await?;
        }
    }
    Ok(())
}

/// A player's places in tournaments that have not started.
fn open_places(player: PlayerId) -> Select<team_member::Entity> {
    team_member::Entity::find()
        .inner_join(header::Entity)
        .filter(team_member::Column::PlayerId.eq(player))
        .filter(header::Column::Status.eq(Status::Registration))
}

/// Takes the names out of games that were saved after their player was deleted.
#[crate::boxed]
pub async fn sweep(app: &App) -> Result<()> {
    let deleted = player::Entity::find().select_only().column(player::Column::Id);
    let deleted = deleted.filter(player::Column::DeletedAt.is_not_null()).into_query();
    blank_seats(&app.db.writer, game_seat::Column::PlayerId.in_subquery(deleted)).await
}

async fn blank_seats(db: &impl ConnectionTrait, which: Expr) -> Result<()> {
    game_seat::Entity::update_many()
        .col_expr(game_seat::Column::Name, Expr::value(DELETED_NAME))
        .col_expr(game_seat::Column::AvatarUrl, Expr::value(None::<String>))
        .filter(which)
        .filter(sea_orm::ExprTrait::or(
            game_seat::Column::Name.ne(DELETED_NAME),
            game_seat::Column::AvatarUrl.is_not_null(),
        ))
        .exec(db)
        .await?;
    Ok(())
}
