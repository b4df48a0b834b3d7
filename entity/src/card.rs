//! The content of a share card. The card's pictures are rendered from this row on request.

use sea_orm::entity::prelude::*;

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "cards")]
pub struct Model {
    /// A hash of everything that affects the pictures.
    #[sea_orm(primary_key, auto_increment = false)]
    pub fingerprint: String,
    /// The unguessable part of the card's URLs.
    pub token: String,
    /// The public id of a tournament or a poker tournament.
    pub tournament: String,
    /// The id of a player, or of the tournament itself for the overall recap.
    pub subject: Uuid,
    pub content: Json,
    /// When a newer card was made for the same recap.
    pub replaced_at: Option<DateTimeUtc>,
}

relations!();
