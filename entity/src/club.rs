//! A group that runs events. A write to the club or to its directory locks this row.

use sea_orm::entity::prelude::*;

use crate::id::ClubId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "clubs")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: ClubId,
    pub name: String,
    /// The club's unique name in URLs.
    pub slug: String,
    /// Unique and unguessable.
    pub invite_code: String,
    /// The public id of a tournament or a poker tournament.
    pub current_tournament: Option<String>,
    /// Whether unlisted tournaments count in the league table that outsiders see.
    pub publishes_league: bool,
    pub created_at: DateTimeUtc,
}

relations!();
