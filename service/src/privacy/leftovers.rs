//! Deletes the rows that name a deleted tournament or club by its public id, and so have no foreign key
//! to go by.

use podium_entity::{card, notification, webhook};
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use crate::Result;
use crate::platform::caller::{Deleted, Target};
use crate::platform::write::Write;

pub(crate) async fn target_deleted(write: &Write<'_>, &Deleted(target): &Deleted) -> Result<()> {
    let (id, txn) = (target.to_string(), &write.txn);
    card::Entity::delete_many().filter(card::Column::Tournament.eq(&id)).exec(txn).await?;
    webhook::Entity::delete_many().filter(webhook::Column::Scope.eq(&id)).exec(txn).await?;
    if let Target::Tournament(tournament) = target {
        let facts = Expr::col(notification::Column::Facts).cast_as("text");
        let about = facts.like(format!("%{}%", serde_json::json!(tournament)));
        notification::Entity::delete_many().filter(about).exec(txn).await?;
    }
    Ok(())
}
