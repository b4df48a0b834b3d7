//! A comment on a shared hand.

use sea_orm::entity::prelude::*;

use crate::id::{CommentId, HandId, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "hand_comments")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: CommentId,
    pub hand_id: HandId,
    pub author_id: PlayerId,
    pub text: String,
    pub created_at: DateTimeUtc,
}

relations!();
