//! The history of the journal, a SQLite file that is apart from the database.

mod j0001_games;
mod j0002_listing;

use sea_orm_migration::prelude::*;

#[derive(Debug)]
pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![Box::new(j0001_games::Migration), Box::new(j0002_listing::Migration)]
    }
}
