//! Idempotency keys, which tell a request that is sent again from a new one.

use chrono::TimeDelta;
use podium_entity::{desk_action, hand};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{App, Error, Result, text};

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
pub async fn forget_old_keys(app: &App) -> Result<()> {
    use desk_action::Column as Action;
    use hand::Column as Hand;
    let columns = [Action::IdempotencyKey, Action::RequestHash, Action::CreatedAt];
    forget::<desk_action::Entity>(app, columns).await?;
    forget::<hand::Entity>(app, [Hand::IdempotencyKey, Hand::RequestHash, Hand::CreatedAt]).await
}

async fn forget<E: EntityTrait>(app: &App, [key, hash, created_at]: [E::Column; 3]) -> Result<()> {
    let nothing = || Expr::value(None::<String>);
    E::update_many()
        .col_expr(key, nothing())
        .col_expr(hash, nothing())
        .filter(key.is_not_null())
        .filter(created_at.lt(app.clock.now() - KEYS_KEPT))
        .exec(&app.db.writer)
        .await?;
    Ok(())
}
