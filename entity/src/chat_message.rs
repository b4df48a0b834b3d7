//! A message in a team's chat.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, TeamId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "chat_messages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub team_id: TeamId,
    /// The message's number in its chat, from 1 and without gaps.
    #[sea_orm(primary_key, auto_increment = false)]
    pub sequence: i32,
    pub author_id: PlayerId,
    pub text: String,
    pub created_at: DateTimeUtc,
}

relations!();
