//! A club's season: some of its tournaments, whose finishes add up to a table.

use sea_orm::entity::prelude::*;

use crate::id::{ClubId, SeasonId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "seasons")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: SeasonId,
    pub club_id: ClubId,
    pub name: String,
    /// What one finish is worth.
    pub scoring: Json,
    /// How a player's finishes add up.
    pub terms: Json,
    pub is_over: bool,
    /// A hash of the table that webhooks were last told of, or `None` for an empty table.
    pub announced: Option<String>,
    /// `idempotency_key` and `request_hash` identify a retry of the request that created the season.
    pub idempotency_key: Option<String>,
    pub request_hash: Option<String>,
}

relations!();
