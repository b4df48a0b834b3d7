//! What an operator does when the issuer's URL changes.
//!
//! An identity belongs to its issuer's URL, so under another URL everyone would get a new player.

use std::collections::HashSet;

use podium_entity::identity::{Column, Entity};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter};

use crate::platform::write::Write;
use crate::{App, Error, Result};

/// A filter for the identities of an issuer, whose URL may or may not end with a slash.
pub(super) fn of_issuer(url: &str) -> Expr {
    let url = url.trim_end_matches('/');
    Column::Issuer.is_in([url.to_owned(), format!("{url}/")])
}

/// Fails if the database has identities of an issuer other than this server's.
pub async fn check_issuer(app: &App, db: &impl ConnectionTrait) -> Result<()> {
    let Some(issuer) = &app.accounts().issuer else { return Ok(()) };
    let new = issuer.settings.issuer.as_str();
    let foreign = Entity::find().filter(sea_orm::Condition::all().add(of_issuer(new)).not());
    let Some(old) = foreign.one(db).await?.map(|it| it.issuer) else { return Ok(()) };
    Err(Error::unavailable(format!(
        "players have identities at {old}, and would get new, empty players at {new}. If the same \
         issuer has a new URL, run `podium admin move-identities {old} {new}`. If it is another \
         issuer, run `podium admin forget-identities {old}`"
    )))
}

/// Moves identities from one issuer URL to another. Returns how many were moved, and how many were
/// left because their subject or their player already has an identity at `to`.
#[crate::boxed]
pub async fn move_identities(app: &App, from: &str, to: &str) -> Result<(usize, usize)> {
    let write = Write::begin(app).await?;
    let there = Entity::find().filter(of_issuer(to)).all(&write.txn).await?;
    let subjects: HashSet<_> = there.iter().map(|it| &it.subject).collect();
    let players: HashSet<_> = there.iter().map(|it| it.player_id).collect();
    let (staying, moving): (Vec<_>, Vec<_>) = Entity::find()
        .filter(of_issuer(from))
        .all(&write.txn)
        .await?
        .into_iter()
        .partition(|it| subjects.contains(&it.subject) || players.contains(&it.player_id));
    for identity in &moving {
        let update = Entity::update_many().col_expr(Column::Issuer, Expr::value(to));
        let update = update.filter(Column::Issuer.eq(&identity.issuer));
        update.filter(Column::Subject.eq(&identity.subject)).exec(&write.txn).await?;
    }
    write.commit().await?;
    Ok((moving.len(), staying.len()))
}

/// Deletes an issuer's identities, and returns how many there were. The players stay, and keep
/// their other credentials.
#[crate::boxed]
pub async fn forget_identities(app: &App, issuer: &str) -> Result<u64> {
    let write = Write::begin(app).await?;
    let deleted = Entity::delete_many().filter(of_issuer(issuer)).exec(&write.txn).await?;
    write.commit().await?;
    Ok(deleted.rows_affected)
}
