//! The finishes and matches of a club's complete tournament, of either kind. This is a cache, which
//! lets a server that has just started compute a table without loading every tournament.

use sea_orm::entity::prelude::*;

use crate::id::ClubId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "tournament_records")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: Uuid,
    pub club_id: ClubId,
    /// The revision of the tournament, and the version of the rules, that the record was made from.
    pub revision: i64,
    pub version: i32,
    /// The record, as JSON.
    pub body: String,
}

relations!();
