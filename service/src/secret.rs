//! Keys that belong to the data, and so outlive a change of `--secret`.

use podium_entity::secret::{Column, Entity, Model};
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel};

use crate::db::Db;
use crate::{App, Error, Result};

/// 32 random bytes in base64url, which the first process to need them makes.
pub(crate) async fn stored(app: &App, name: &str) -> Result<String> {
    agreed(&app.db, name, app.random.text::<32>()).await
}

/// The key with this name, which is `proposed` if there was none.
#[crate::boxed]
pub async fn agreed(db: &Db, name: &str, proposed: String) -> Result<String> {
    let fresh = Entity::insert(Model { name: name.into(), value: proposed }.into_active_model());
    fresh
        .on_conflict(OnConflict::column(Column::Name).do_nothing().to_owned())
        .exec_without_returning(&db.writer)
        .await?;
    let stored = Entity::find_by_id(name).one(&db.writer).await?;
    Ok(stored.ok_or_else(|| Error::internal(format!("the {name} was not stored")))?.value)
}
