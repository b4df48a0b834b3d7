//! One part of a tournament, played in one format.

use sea_orm::entity::prelude::*;

use crate::id::{StageId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "stages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: StageId,
    pub tournament_id: TournamentId,
    /// From 1.
    pub position: i32,
    pub name: Option<String>,
    /// How it is to be played, as the rules write that down.
    pub plan: Json,
    /// From its start: its teams' seeds in the tournament, its own top seed first.
    pub seeding: Option<Json>,
    /// Seeds again, in the order that the organiser has ruled for a tie.
    pub ruling: Json,
    /// Whether a match has started or ended since it was seeded, even one that was then reopened.
    pub has_begun: bool,
}

relations!();
