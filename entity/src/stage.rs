//! One part of a tournament, played in one format.

use sea_orm::entity::prelude::*;

use crate::id::{StageId, TournamentId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "stages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: StageId,
    pub tournament_id: TournamentId,
    /// The stage's place in its tournament, from 1.
    pub position: i32,
    pub name: Option<String>,
    /// The stage's format and settings, as the bracket rules serialise them.
    pub plan: Json,
    /// The tournament seeds of the stage's teams, with the stage's top seed first. It is set when
    /// the stage starts.
    pub seeding: Option<Json>,
    /// Tournament seeds, in the order that the organiser has chosen for breaking a tie.
    pub ruling: Json,
    /// Whether any match has started or ended since the stage was seeded, even a match that was
    /// later reopened.
    pub has_begun: bool,
    /// Latecomers, adjusted points and absences, as the bracket rules serialise them.
    pub amendments: Option<Json>,
}

relations!();
