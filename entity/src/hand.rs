//! A poker hand. Writers lock this row.

use sea_orm::entity::prelude::*;

use crate::id::{CollectionId, DeskId, HandId, LinkId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "hands")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: HandId,
    pub owner_id: PlayerId,
    pub title: Option<String>,
    /// The table and the actions.
    pub record: Json,
    /// Which parts of the hand its link and its videos show.
    pub visibility: Json,
    /// Increases with every change to `title`, `record` or `visibility`.
    pub revision: i32,
    /// The words by which a search finds the hand. Each word has a space before it.
    pub search: String,
    /// `currency_sign`, `decimals` and `net` are computed from the record. They are stored so that
    /// a collection can be totalled without replaying its hands.
    pub currency_sign: Option<String>,
    pub decimals: i32,
    /// What the hero won or lost, once that is known.
    pub net: Option<i64>,
    pub collection_id: Option<CollectionId>,
    /// The id in the hand's link, while the hand is shared. Anyone who has it can see the hand.
    pub link: Option<LinkId>,
    /// `desk_id` and `desk_action` together name the bust that the hand is attached to.
    pub desk_id: Option<DeskId>,
    pub desk_action: Option<i32>,
    pub like_count: i32,
    pub comment_count: i32,
    /// `idempotency_key` and `request_hash` identify a retry of the request that created the hand.
    pub idempotency_key: Option<String>,
    pub request_hash: Option<String>,
    /// A hash that identifies the site's hand that this one was imported from, if any.
    pub source: Option<String>,
    pub created_at: DateTimeUtc,
}

relations!();
