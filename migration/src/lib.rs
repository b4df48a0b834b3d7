//! The database's history, for SQLite and PostgreSQL alike.
//!
//! To change a table, add a file with the next number and list it in `Migrator`. A released
//! migration is never edited, and none uses `podium-entity`, so that its meaning can't drift.
//! Each runs in a transaction. There is no way down: restore a backup instead.

pub mod journal;
mod m0001_players;
mod m0002_events;
mod m0003_tournaments;
mod m0004_games;
mod m0005_clubs;
mod m0006_desks;
mod m0007_hands;
mod m0008_lfg;
mod m0009_notices;
mod m0010_match_day;
mod m0011_crowd;
mod m0012_accounts;
mod m0013_cluster;
mod m0014_hand_keys;
mod m0015_private_usernames;
mod m0016_lineups_and_privacy;
mod m0017_sort_keys;
mod m0018_no_nodes;
mod m0019_revocation_kinds;
mod m0020_directory_batches;
mod m0021_amendments;
mod m0022_desk_templates;
mod m0023_hand_sources;
mod m0024_seasons;

pub use sea_orm_migration::MigratorTrait;
use sea_orm_migration::prelude::*;
use sea_orm_migration::sea_orm::{DatabaseConnection, EntityTrait};
use sea_orm_migration::seaql_migrations;

#[derive(Debug)]
pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m0001_players::Migration),
            Box::new(m0002_events::Migration),
            Box::new(m0003_tournaments::Migration),
            Box::new(m0004_games::Migration),
            Box::new(m0005_clubs::Migration),
            Box::new(m0006_desks::Migration),
            Box::new(m0007_hands::Migration),
            Box::new(m0008_lfg::Migration),
            Box::new(m0009_notices::Migration),
            Box::new(m0010_match_day::Migration),
            Box::new(m0011_crowd::Migration),
            Box::new(m0012_accounts::Migration),
            Box::new(m0013_cluster::Migration),
            Box::new(m0014_hand_keys::Migration),
            Box::new(m0015_private_usernames::Migration),
            Box::new(m0016_lineups_and_privacy::Migration),
            Box::new(m0017_sort_keys::Migration),
            Box::new(m0018_no_nodes::Migration),
            Box::new(m0019_revocation_kinds::Migration),
            Box::new(m0020_directory_batches::Migration),
            Box::new(m0021_amendments::Migration),
            Box::new(m0022_desk_templates::Migration),
            Box::new(m0023_hand_sources::Migration),
            Box::new(m0024_seasons::Migration),
        ]
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database is newer than this binary (it has migration {0}); upgrade Podium")]
    Newer(String),
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// The names of the migrations that a database lacks. This writes nothing, and fails if the database
/// has a migration that this binary doesn't know.
pub async fn pending<M: MigratorTrait>(db: &DatabaseConnection) -> Result<Vec<String>, Error> {
    let mut missing: Vec<String> = M::migrations().iter().map(|it| it.name().to_owned()).collect();
    if SchemaManager::new(db).has_table("seaql_migrations").await? {
        for applied in seaql_migrations::Entity::find().all(db).await? {
            let known = missing.iter().position(|name| *name == applied.version);
            missing.remove(known.ok_or(Error::Newer(applied.version))?);
        }
    }
    Ok(missing)
}

/// Applies the migrations that are [`pending`].
pub async fn apply<M: MigratorTrait>(db: &DatabaseConnection) -> Result<(), Error> {
    Ok(M::up(db, None).await?)
}

/// A foreign key from `column` to the `id` of `parent`.
fn reference(
    column: &'static str,
    parent: &'static str,
    on_delete: ForeignKeyAction,
) -> ForeignKeyCreateStatement {
    ForeignKey::create().from_col(column).to(parent, "id").on_delete(on_delete).take()
}

/// An index named after its table and columns.
fn index(table: &'static str, columns: &[&'static str]) -> IndexCreateStatement {
    let mut index = Index::create();
    index.name(format!("{table}_by_{}", columns.join("_"))).table(table);
    for column in columns {
        index.col(*column);
    }
    index
}
