//! What a share card shows. Its pictures are drawn from this when they are asked for.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "cards")]
pub struct Model {
    /// A hash of all that decides the pictures.
    #[sea_orm(primary_key, auto_increment = false)]
    pub fingerprint: String,
    /// The secret in its URLs.
    pub token: String,
    /// The public id of a tournament of either kind.
    pub tournament: String,
    /// A player, or the tournament itself for the overall recap.
    pub subject: Uuid,
    pub content: Json,
    /// When its recap got another card.
    pub replaced_at: Option<DateTimeUtc>,
}

relations!();
