//! A tournament, of either kind, that counts towards a season.

use sea_orm::entity::prelude::*;

use crate::id::SeasonId;

#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "season_tournaments")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub season_id: SeasonId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: Uuid,
    /// What the points for its places are multiplied by.
    pub weight: f64,
}

relations!(SeasonId => season);
