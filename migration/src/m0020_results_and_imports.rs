//! Adds the results of complete poker tournaments, and the rows of directory imports that have been
//! accepted but not yet added.
//!
//! Working out a result needs the rules, so this migration stores none. The results of earlier
//! tournaments are stored when a league table first needs them.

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
        let mut results = Table::create().table("desk_results").take();
        for (column, parent) in [("desk_id", "desks"), ("player_id", "players")] {
            results.col(uuid(column)).foreign_key(&mut reference(column, parent, Cascade));
        }
        for column in [
            "position",
            "wins",
            "cashes",
            "knockouts",
            "points",
            "linear_points",
            "square_root_points",
            "top_ten_points",
        ] {
            results.col(integer(column));
        }
        results.primary_key(Index::create().col("desk_id").col("player_id"));
        db.create_table(results).await?;
        db.create_index(index("desk_results", &["player_id"])).await?;

        let imports = Table::create()
            .table("directory_batches")
            .col(uuid("club_id"))
            .col(integer("position"))
            .col(text("records"))
            .primary_key(Index::create().col("club_id").col("position"))
            .foreign_key(&mut reference("club_id", "clubs", Cascade))
            .take();
        db.create_table(imports).await
    }
}
