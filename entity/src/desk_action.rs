//! A poker tournament's log: who did what, and when. Rows are only ever added.

use sea_orm::entity::prelude::*;

use crate::id::{DeskId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "desk_actions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub desk_id: DeskId,
    /// The action's number in its tournament's log, from 1 and without gaps.
    #[sea_orm(primary_key, auto_increment = false)]
    pub number: i32,
    pub actor_id: PlayerId,
    /// An object with a `type`, which names players by their entrant numbers.
    pub body: Json,
    /// Unique within the tournament.
    pub idempotency_key: Option<String>,
    /// A hash of the request that was sent with `idempotency_key`.
    pub request_hash: Option<String>,
    pub created_at: DateTimeUtc,
}

relations!();
