//! One player's finish in a complete poker tournament. It is derived from the tournament's log, and
//! stored so that a league table is one sum.

use sea_orm::entity::prelude::*;

use crate::id::{DeskId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desk_results")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub desk_id: DeskId,
    #[sea_orm(primary_key, auto_increment = false)]
    pub player_id: PlayerId,
    pub position: i32,
    /// 1 for the winner, and otherwise 0.
    pub wins: i32,
    /// 1 for a player who took a prize, and otherwise 0.
    pub cashes: i32,
    pub knockouts: i32,
    /// The points by the tournament's own formula.
    pub points: i32,
    pub linear_points: i32,
    pub square_root_points: i32,
    pub top_ten_points: i32,
}

relations!(DeskId => desk);
