//! The player behind each entrant number in a poker tournament's log. Merging two players changes
//! this table and leaves the log as it is.

use sea_orm::entity::prelude::*;

use crate::id::{DeskId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desk_entrants")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub desk_id: DeskId,
    /// The entrant number, from 1 and without gaps.
    #[sea_orm(primary_key, auto_increment = false)]
    pub number: i32,
    /// After a merge a player can have several entrant numbers. All but one of those entrants have
    /// been removed from the tournament.
    pub player_id: PlayerId,
}

relations!(PlayerId => player);
