//! Idempotency keys, which tell a request that is sent again from a new one.

use chrono::TimeDelta;
use podium_entity::{desk_action, hand};
use sea_orm::sea_query::{Expr, LockBehavior, LockType};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::text;
use crate::{App, Error, Result};

const MAX_KEY: usize = 200;
const KEYS_KEPT: TimeDelta = TimeDelta::days(30);

/// Stored with whatever the request makes.
pub(crate) struct Retry {
    pub key: String,
    pub hash: String,
}

impl Retry {
    pub fn new(key: &str, request: &impl Serialize) -> Result<Self> {
        let key = text::line("idempotencyKey", key, MAX_KEY)?;
        Ok(Self { key, hash: hex::encode(Sha256::digest(serde_json::to_vec(request)?)) })
    }

    /// `first_hash` is what was stored when the key was first used.
    pub fn require_same(&self, first_hash: Option<&str>) -> Result<()> {
        if first_hash == Some(&self.hash) {
            Ok(())
        } else {
            Err(Error::conflict("That `idempotencyKey` was used for another request."))
        }
    }
}

/// Clears the keys of requests that nobody is still trying to send.
#[crate::boxed]
pub async fn forget_old_keys(app: &App) -> Result<()> {
    use desk_action::Column as Action;
    use hand::Column as Hand;
    let before = app.clock.now() - KEYS_KEPT;
    let columns = [Action::IdempotencyKey, Action::RequestHash];
    forget::<desk_action::Entity>(app, columns, Action::CreatedAt.lt(before)).await?;

    // Waiting for a hand could deadlock with a write that locks several, so it is left for next time.
    let hands = hand::Entity::find()
        .select_only()
        .column(Hand::Id)
        .filter(Hand::IdempotencyKey.is_not_null())
        .filter(Hand::CreatedAt.lt(before))
        .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    let columns = [Hand::IdempotencyKey, Hand::RequestHash];
    forget::<hand::Entity>(app, columns, Hand::Id.in_subquery(hands.into_query())).await
}

async fn forget<E: EntityTrait>(app: &App, [key, hash]: [E::Column; 2], which: Expr) -> Result<()> {
    let nothing = || Expr::value(None::<String>);
    E::update_many()
        .col_expr(key, nothing())
        .col_expr(hash, nothing())
        .filter(key.is_not_null())
        .filter(which)
        .exec(&app.db.writer)
        .await?;
    Ok(())
}
