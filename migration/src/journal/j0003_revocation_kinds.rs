//! Gives the journal's copy of the revocations the same `kind` column as the database's table.

use sea_orm_migration::prelude::*;

use crate::m0019_revocation_kinds;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        m0019_revocation_kinds::Migration.up(db).await
    }
}
