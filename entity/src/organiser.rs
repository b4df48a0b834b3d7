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
    /// Whether this organiser has helped to run the tournament. An organiser who has not is not
    /// named in public.
    pub has_acted: bool,
}

relations!(PlayerId => player);
