//! A browser that gets a player's notifications by Web Push.

use sea_orm::entity::prelude::*;

use crate::id::{PlayerId, PushId};

#[derive(Debug, Clone, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "push_subscriptions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: PushId,
    pub player_id: PlayerId,
    pub endpoint: String,
    /// The browser's public key. Both `p256dh` and `auth` are in base64url.
    pub p256dh: String,
    pub auth: String,
}

relations!();
