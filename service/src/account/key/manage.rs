//! Making, listing and revoking a player's own keys.

pub use podium_entity::api_key::Model as ApiKey;
use podium_entity::api_key::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder};

use super::{Target, secret};
use crate::account::{Caller, Session, credential, lock_player, revocation};
use crate::id::ApiKeyId;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Error, Result, club, desk, tournament};

/// The most keys that one player has.
pub const MAX_KEYS: usize = 50;

/// A key that reports for `target`, or without one only reads. Its secret is given this once.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    name: &str,
    target: Option<Target>,
) -> Result<(ApiKey, String)> {
    let session = caller.signed_in()?;
    let name = text::name("name", name)?;
    if let Some(target) = target {
        require_runner(app, caller, target).await?;
    }
    let write = Write::begin(app).await?;
    let owner = credential::lock_with_proof(&write, session).await?;
    let own = Entity::find().filter(Column::OwnerId.eq(owner.id));
    if own.count(&write.txn).await? >= MAX_KEYS as u64 {
        return Err(Error::LimitExceeded(format!("A player has at most {MAX_KEYS} API keys.")));
    }
    let key = ApiKey {
        id: app.new_id(),
        owner_id: owner.id,
        name,
        target: target.map(|target| target.to_string()),
        created_at: app.clock.now(),
    };
    let secret = secret::secret(app, key.id, owner.id, target)?;
    write.insert(Entity, [key.clone()]).await?;
    write.commit().await?;
    Ok((key, secret))
}

async fn require_runner(app: &App, caller: &Caller, target: Target) -> Result<()> {
    match target {
        Target::Tournament(id) => {
            let found = tournament::find(app, caller, id).await?;
            found.ok_or(Error::NotFound("tournament"))?.require_organiser(caller, "tournament")
        }
        Target::Poker(id) => {
            let found = desk::find(app, caller, id).await?;
            found.ok_or(Error::NotFound("poker tournament"))?.require_staff(caller)
        }
        Target::Club(id) => {
            club::find(app, &[id]).await?.get(&id).ok_or(Error::NotFound("club"))?;
            club::require(&app.db.reader, caller, id, club::Role::Staff).await
        }
    }
}

/// Oldest first.
#[crate::boxed]
pub async fn list(app: &App, session: &Session) -> Result<Vec<ApiKey>> {
    let own = Entity::find().filter(Column::OwnerId.eq(session.player));
    Ok(own.order_by_asc(Column::Id).all(&app.db.reader).await?)
}

#[crate::boxed]
pub async fn revoke(app: &App, caller: &Caller, id: ApiKeyId) -> Result<ApiKey> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let owner = lock_player(&write, session).await?;
    let own = Entity::find_by_id(id).filter(Column::OwnerId.eq(owner.id));
    let key = own.one(&write.txn).await?.ok_or(Error::NotFound("API key"))?;
    Entity::delete_by_id(id).exec(&write.txn).await?;
    revocation::commit(write, id.0, revocation::LASTING).await?;
    Ok(key)
}
