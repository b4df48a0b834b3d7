//! Anyone who plays or organises: a guest, an account, or a name that an organiser typed in.

use sea_orm::entity::prelude::*;

use crate::id::PlayerId;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "players")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: PlayerId,
    pub name: String,
    pub avatar_url: Option<String>,
    /// True until the player has an account, or an identity at an issuer.
    pub is_guest: bool,
    /// Increases when the player signs out everywhere, which revokes tokens of earlier generations.
    pub token_generation: i32,
    pub created_at: DateTimeUtc,
    /// Whether the operator has made the player an admin of the server.
    pub is_admin: bool,
    pub banned_at: Option<DateTimeUtc>,
    pub ban_reason: Option<String>,
    /// The row of a deleted player stays, without their name, so that results still refer to it.
    pub deleted_at: Option<DateTimeUtc>,
    /// The IANA name of the default time zone for tournaments that the player creates.
    pub time_zone: Option<String>,
}

relations!();
