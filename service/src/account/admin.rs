//! What an operator can do to accounts from the command line. These commands check no permission,
//! because whoever runs them already has access to the database.

use podium_entity::{account, player};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{credential, password, sign_in, sign_out};
use crate::id::PlayerId;
use crate::platform::rate::Key;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// Sets a random password and returns it. This also revokes all of the player's tokens and removes
/// their other credentials.
#[crate::boxed]
pub async fn reset_password(app: &App, username: &str) -> Result<String> {
    let id = player_of(app, username).await?;
    let password = app.random.text::<15>();
    let hash = password::hash(app, Key::Player(id).into(), "password", &password).await?;

    let write = Write::begin(app).await?;
    let player = player::Entity::find_by_id(id).lock_exclusive().one(&write.txn).await?;
    let player = player.ok_or(Error::NotFound("account"))?;
    sign_in::store_password(&write, id, hash).await?;
    let removed = credential::to_remove_with_new_password(&write, &player, &[]).await?;
    sign_out::commit_new_generation(write, player, removed).await?;
    Ok(password)
}

/// Sets whether an account may create tournaments on a server that requires approval.
#[crate::boxed]
pub async fn set_approved(app: &App, username: &str, approved: bool) -> Result<()> {
    account::Entity::update_many()
        .col_expr(account::Column::Approved, Expr::value(approved))
        .filter(account::Column::PlayerId.eq(player_of(app, username).await?))
        .exec(&app.db.writer)
        .await?;
    Ok(())
}

/// Makes a player an admin of the server, or stops them being one. `who` is a user name or a
/// player's id.
#[crate::boxed]
pub async fn set_admin(app: &App, who: &str, is_admin: bool) -> Result<()> {
    let id = match who.parse::<PlayerId>() {
        Ok(id) => id,
        Err(_) => player_of(app, who).await?,
    };
    let update = player::Entity::update_many()
        .col_expr(player::Column::IsAdmin, Expr::value(is_admin))
        .filter(player::Column::Id.eq(id))
        .filter(player::Column::IsGuest.eq(false));
    match update.exec(&app.db.writer).await?.rows_affected {
        0 => Err(Error::NotFound("account")),
        _ => Ok(()),
    }
}

/// Fails unless the caller is an admin of the server at this moment.
pub(crate) async fn require(app: &App, caller: &Caller) -> Result<()> {
    match super::profile(app, caller.signed_in()?).await?.is_admin {
        true => Ok(()),
        false => Err(Error::Forbidden("Only the server's admins can do that.")),
    }
}

async fn player_of(app: &App, username: &str) -> Result<PlayerId> {
    let found = sign_in::find_account(app, &password::username_key(username)).await?;
    Ok(found.ok_or(Error::NotFound("account"))?.1.id)
}
