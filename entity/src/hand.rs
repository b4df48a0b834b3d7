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
    /// What its link and its videos show.
    pub visibility: Json,
    /// Rises with every change to the three above.
    pub revision: i32,
    /// The words that find it, each after a space.
    pub search: String,
    /// Follows from the record, like the two after it, and is kept here for collections.
    pub currency_sign: Option<String>,
    pub decimals: i32,
    /// What the hero won or lost, once that is known.
    pub net: Option<i64>,
    pub collection_id: Option<CollectionId>,
    /// Present while it is shared. Holding it is what lets others see the hand.
    pub link: Option<LinkId>,
    /// With `desk_action`, the bust that it is attached to.
    pub desk_id: Option<DeskId>,
    pub desk_action: Option<i32>,
    pub like_count: i32,
    pub comment_count: i32,
    /// With `request_hash`, what recognises a retry of the request that created it.
    pub idempotency_key: Option<String>,
    pub request_hash: Option<String>,
    pub created_at: DateTimeUtc,
}

relations!();
