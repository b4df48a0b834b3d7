//! Idempotency keys, which distinguish a retried request from a new one.

use chrono::{DateTime, TimeDelta, Utc};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::text;
use crate::{App, Error, Result};

const MAX_KEY: usize = 200;
const KEY_LIFETIME: TimeDelta = TimeDelta::days(30);

/// A key and a hash of its request. Both are stored with whatever the request creates.
pub(crate) struct IdempotencyKey {
    pub key: String,
    pub hash: String,
}

impl IdempotencyKey {
    pub fn new(key: &str, request: &impl Serialize) -> Result<Self> {
        let key = text::line("idempotencyKey", key, MAX_KEY)?;
        Ok(Self { key, hash: hex::encode(Sha256::digest(serde_json::to_vec(request)?)) })
    }

    /// Fails if the key was first used for a different request, whose hash is `first_hash`.
    pub fn require_same(&self, first_hash: Option<&str>) -> Result<()> {
        if first_hash == Some(&self.hash) {
            Ok(())
        } else {
            Err(Error::conflict("That `idempotencyKey` was used for another request."))
        }
    }
}

/// Keys from before this time can be cleared, because no client is still retrying their requests.
pub(crate) fn cutoff(app: &App) -> DateTime<Utc> {
    app.clock.now() - KEY_LIFETIME
}

/// Clears the key and the request's hash in the rows that `which` selects.
pub(crate) async fn clear<E: EntityTrait>(
    app: &App,
    [key, hash]: [E::Column; 2],
    which: Expr,
) -> Result<()> {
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
