//! The player behind each entrant number in a poker tournament's log. A merge changes only this.

use sea_orm::entity::prelude::*;

use crate::id::{DeskId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desk_entrants")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub desk_id: DeskId,
    /// From 1, without gaps.
    #[sea_orm(primary_key, auto_increment = false)]
    pub number: i32,
    /// After a merge a player can have several numbers, of which all but one were taken out again.
    pub player_id: PlayerId,
}

relations!(PlayerId => player);
