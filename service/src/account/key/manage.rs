//! Creating, listing and revoking a player's own API keys.

pub use podium_entity::api_key::Model as StoredKey;
use podium_entity::api_key::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder};

use super::secret;
use crate::account::{credential, lock_player, revocation};
use crate::id::ApiKeyId;
use crate::platform::caller::Target;
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result, Session};

/// The most API keys that one player may have.
pub const MAX_KEYS: usize = 50;

/// Creates an API key that may report for `target`, or that only reads if there is no target. The
/// key's secret is not stored, so this is the only time that it is returned.
#[crate::boxed]
pub async fn create(
    app: &App,
    caller: &Caller,
    name: &str,
    target: Option<Target>,
) -> Result<(StoredKey, String)> {
    let session = caller.signed_in()?;
    let name = text::name("name", name)?;
    if let Some(target) = target {
        (app.accounts().hooks.require_staff)(app, caller, target).await?;
    }
    let write = Write::begin(app).await?;
    let owner = credential::lock_with_proof(&write, session).await?;
    let own = Entity::find().filter(Column::OwnerId.eq(owner.id));
    if own.count(&write.txn).await? >= MAX_KEYS as u64 {
        return Err(Error::LimitExceeded(format!("A player has at most {MAX_KEYS} API keys.")));
    }
    let key = StoredKey {
        id: app.new_id(),
        owner_id: owner.id,
        name,
        target: target.map(|target| target.to_string()),
        created_at: app.clock.now(),
    };
    let secret = secret::issue(app, key.id, owner.id, target)?;
    write.insert(Entity, [key.clone()]).await?;
    write.commit().await?;
    Ok((key, secret))
}

/// Lists the player's API keys, oldest first.
#[crate::boxed]
pub async fn list(app: &App, session: &Session) -> Result<Vec<StoredKey>> {
    let own = Entity::find().filter(Column::OwnerId.eq(session.player));
    Ok(own.order_by_asc(Column::Id).all(&app.db.reader).await?)
}

#[crate::boxed]
pub async fn revoke(app: &App, caller: &Caller, id: ApiKeyId) -> Result<StoredKey> {
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let owner = lock_player(&write, session).await?;
    let own = Entity::find_by_id(id).filter(Column::OwnerId.eq(owner.id));
    let key = own.one(&write.txn).await?.ok_or(Error::NotFound("API key"))?;
    Entity::delete_by_id(id).exec(&write.txn).await?;
    revocation::commit(write, vec![revocation::new(app, revocation::Kind::Deleted, id.0)]).await?;
    Ok(key)
}
