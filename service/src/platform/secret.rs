//! Secret keys that stored data depends on. They are kept in the database so that they survive a
//! change of `--secret`.

use podium_entity::secret::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel};

use super::db::Db;
use crate::{App, Error, Result};

/// Returns the secret with this name. The first process to need it creates it, as 32 random bytes
/// in base64url.
pub(crate) async fn stored(app: &App, name: &str) -> Result<String> {
    get_or_insert(&app.db, name, app.random.text::<32>()).await
}

/// Returns the secret with this name, after storing `proposed` if there was none.
#[crate::boxed]
pub async fn get_or_insert(db: &Db, name: &str, proposed: String) -> Result<String> {
    let fresh = Entity::insert(Model { name: name.into(), value: proposed }.into_active_model());
    fresh
        .on_conflict(OnConflict::column(Column::Name).do_nothing().to_owned())
        .exec_without_returning(&db.writer)
        .await?;
    find(db, name).await?.ok_or_else(|| Error::internal(format!("the {name} was not stored")))
}

#[crate::boxed]
pub async fn find(db: &Db, name: &str) -> Result<Option<String>> {
    Ok(Entity::find_by_id(name).one(&db.writer).await?.map(|row| row.value))
}

#[crate::boxed]
pub async fn forget(db: &Db, name: &str) -> Result<()> {
    Ok(Entity::delete_by_id(name).exec(&db.writer).await.map(drop)?)
}
