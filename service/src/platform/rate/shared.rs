//! A sliding window in Redis, which counts uses on all nodes together.

use std::sync::LazyLock;
use std::time::Duration;

use chrono::TimeDelta;
use sha2::{Digest, Sha256};

use super::window::{BUCKETS, Window};
use super::{Key, Limit};
use crate::App;

/// A request doesn't wait longer than this for Redis.
const REDIS_TIMEOUT: Duration = Duration::from_millis(300);

static ADD: LazyLock<redis::Script> = LazyLock::new(|| redis::Script::new(include_str!("add.lua")));

/// Counts uses or, with a negative `count`, takes some back. If the uses would exceed the limit, it
/// counts none and returns how long to wait. While Redis is down, nothing is refused here.
pub(super) async fn add(
    app: &App,
    limit: Limit,
    key: &Key,
    window: &Window,
    count: i64,
) -> Option<TimeDelta> {
    let cluster = app.cluster.as_ref()?;
    let mut redis = cluster.redis()?;
    let name = format!(
        "{}:rate:{limit:?}:{}",
        cluster.prefix,
        hex::encode(&Sha256::digest(format!("{key:?}"))[..16])
    );
    let now = app.clock.now().timestamp_millis();
    let length = window.length.num_milliseconds();
    let mut call = ADD.key(name);
    call.arg(now).arg(now / (length / i64::from(BUCKETS))).arg(length).arg(window.limit).arg(count);
    let wait: i64 =
        tokio::time::timeout(REDIS_TIMEOUT, call.invoke_async(&mut redis)).await.ok()?.ok()?;
    (wait > 0).then(|| TimeDelta::milliseconds(wait))
}
