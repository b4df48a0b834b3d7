//! Who changed a club's directory, and how. Rows are only ever added.

use sea_orm::entity::prelude::*;

use crate::id::{AuditId, ClubId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "club_audit")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: AuditId,
    pub club_id: ClubId,
    pub actor_id: PlayerId,
    /// An object with a `kind`, and the facts of that kind.
    pub body: Json,
    pub created_at: DateTimeUtc,
}

relations!(ActorId => player);
