//! Who may run a tournament, its creator included.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "organisers")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub tournament_id: TournamentId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub added_at: DateTimeUtc,
    /// Whether they have helped to run the tournament. Until then they are not named in public.
    pub has_acted: bool,
}

relations!(PlayerId => player);
