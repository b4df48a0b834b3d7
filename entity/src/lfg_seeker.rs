//! What a player who has looked for a group says about themself. After the tournament starts, the
//! player may stay on as a substitute.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "lfg_seekers")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: TournamentId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub note: Option<String>,
    pub stay_as_sub: bool,
    pub card: Json,
    pub joined_at: DateTimeUtc,
}

relations!(PlayerId => player);
