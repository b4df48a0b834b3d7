//! The history of the journal, which is a SQLite file or a schema of its own in PostgreSQL.

mod j0001_games;
mod j0002_versions;
mod j0003_revocation_kinds;

use sea_orm_migration::prelude::*;

#[derive(Debug)]
pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(j0001_games::Migration),
            Box::new(j0002_versions::Migration),
            Box::new(j0003_revocation_kinds::Migration),
        ]
    }
}
