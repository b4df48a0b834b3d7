//! Adds the templates from which clubs set up poker tournaments.

use sea_orm_migration::prelude::ForeignKeyAction::Cascade;
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use crate::{index, reference};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let templates = Table::create()
            .table("desk_templates")
            .col(pk_uuid("id"))
            .col(uuid("club_id"))
            .col(text("name"))
            .col(text("currency"))
            .col(integer("currency_decimals"))
            .col(json("config"))
            .foreign_key(&mut reference("club_id", "clubs", Cascade))
            .take();
        db.create_table(templates).await?;
        db.create_index(index("desk_templates", &["club_id"])).await
    }
}
