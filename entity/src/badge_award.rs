//! A badge that an organiser gave. Badges that are earned by results are not stored.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "badge_awards")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: TournamentId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    /// The badge's key in the catalogue.
    #[sea_orm(primary_key, auto_increment = false)]
    pub badge: String,
    pub awarded_at: DateTimeUtc,
}

relations!();
