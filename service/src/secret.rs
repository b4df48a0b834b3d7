//! Keys that belong to the data, and so outlive a change of `--secret`.

use podium_entity::secret::{Column, Entity, Model};
use sea_orm::EntityTrait;
use sea_orm::sea_query::OnConflict;

use crate::write::Write;
use crate::{App, Error, Result};

/// 32 random bytes in base64url, which the first process to need them makes.
pub(crate) async fn stored(app: &App, name: &str) -> Result<String> {
    let write = Write::begin(app).await?;
    let fresh = Model { name: name.into(), value: app.random.text::<32>() };
    write.upsert(Entity, [fresh], OnConflict::column(Column::Name).do_nothing()).await?;
    let stored = Entity::find_by_id(name).one(&write.txn).await?;
    write.commit().await?;
    Ok(stored.ok_or_else(|| Error::internal(format!("the {name} was not stored")))?.value)
}
