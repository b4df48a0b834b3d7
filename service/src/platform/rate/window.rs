//! A sliding-window rate limiter: no period of the window's length ever has more uses than the
//! limit.
//!
//! A token bucket would let nearly twice the limit through in its first minute, and can't give
//! back what was set aside for a sign-in that then succeeded.

use std::collections::{HashMap, VecDeque};
use std::num::NonZeroU32;

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::Mutex;

use super::Key;
use crate::{Error, Result};

/// How many buckets a window is divided into. Uses that are close together share a bucket, which
/// bounds the memory for each key.
pub const BUCKETS: i32 = 60;

#[derive(Debug)]
pub struct Window {
    pub limit: u64,
    pub length: TimeDelta,
    unit: &'static str,
    uses: Mutex<Uses>,
}

#[derive(Debug, Default)]
struct Uses {
    /// Oldest bucket first.
    by_key: HashMap<Key, VecDeque<Bucket>>,
    swept_at: DateTime<Utc>,
}

#[derive(Debug)]
struct Bucket {
    first: DateTime<Utc>,
    last: DateTime<Utc>,
    count: u64,
}

impl Window {
    /// How many keys the window has counts for.
    pub fn key_count(&self) -> usize {
        self.uses.lock().by_key.len()
    }

    pub fn new(limit: NonZeroU32, length: TimeDelta, unit: &'static str) -> Self {
        Self { limit: limit.get().into(), length, unit, uses: Mutex::default() }
    }

    pub fn take(&self, key: Key, count: u64, now: DateTime<Utc>) -> Result<()> {
        let is_current = |bucket: &Bucket| now < bucket.last + self.length;
        let mut uses = self.uses.lock();
        if now > uses.swept_at + self.length {
            uses.by_key.retain(|_, buckets| buckets.back().is_some_and(is_current));
            uses.swept_at = now;
        }
        let buckets = uses.by_key.entry(key).or_default();
        buckets.retain(is_current);

        let wanted = count + buckets.iter().map(|bucket| bucket.count).sum::<u64>();
        if wanted > self.limit {
            return Err(self.refusal(self.wait(buckets, wanted - self.limit, now)));
        }
        match buckets.back_mut() {
            Some(newest) if now < newest.first + self.length / BUCKETS => {
                newest.last = now;
                newest.count += count;
            }
            _ => buckets.push_back(Bucket { first: now, last: now, count }),
        }
        Ok(())
    }

    pub fn give_back(&self, key: &Key, count: u64) {
        let mut uses = self.uses.lock();
        if let Some(bucket) =
            uses.by_key.get_mut(key).and_then(|buckets| buckets.iter_mut().rfind(|it| it.count > 0))
        {
            bucket.count = bucket.count.saturating_sub(count);
        }
    }

    /// How long until `excess` uses will have left the window.
    fn wait(&self, buckets: &VecDeque<Bucket>, excess: u64, now: DateTime<Utc>) -> TimeDelta {
        let mut freed = 0;
        let enough = buckets.iter().find(|bucket| {
            freed += bucket.count;
            freed >= excess
        });
        enough.map_or(now, |bucket| bucket.last) + self.length - now
    }

    pub fn refusal(&self, wait: TimeDelta) -> Error {
        let seconds = wait.as_seconds_f64().ceil().max(1.0) as u64;
        Error::RateLimited {
            message: format!(
                "The limit is {} {}. Try again in {seconds} s.",
                self.limit, self.unit
            ),
            retry_after: std::time::Duration::from_secs(seconds),
        }
    }
}
