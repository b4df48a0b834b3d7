//! Points that staff have given to a player in a season, or taken away.

use sea_orm::entity::prelude::*;

use crate::id::{AdjustmentId, PlayerId, SeasonId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "season_adjustments")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: AdjustmentId,
    pub season_id: SeasonId,
    pub player_id: PlayerId,
    /// The points, in hundredths.
    pub hundredths: i64,
    pub reason: String,
    pub created_at: DateTimeUtc,
    /// `idempotency_key` and `request_hash` identify a retry of the request that made the adjustment.
    pub idempotency_key: Option<String>,
    pub request_hash: Option<String>,
}

relations!(SeasonId => season);
