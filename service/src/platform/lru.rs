//! Caches that evict what was least recently used.

use std::hash::Hash;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

/// A cache of up to `CAPACITY` items.
pub(crate) struct Lru<K, V, const CAPACITY: u64>(pub Cache<K, V>);

impl<K: Hash + Eq + Send + Sync + 'static, V: Clone + Send + Sync + 'static, const CAPACITY: u64>
    Default for Lru<K, V, CAPACITY>
{
    fn default() -> Self {
        Self(weighted(CAPACITY, |_| 1))
    }
}

/// A cache whose items weigh up to `capacity` together. No item counts for more than half of that,
/// because one that didn't fit would be made again on every use.
pub(crate) fn weighted<K, V>(capacity: u64, weight: fn(&V) -> usize) -> Cache<K, V>
where
    K: Hash + Eq + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let weigher = move |_: &K, value: &V| (weight(value) as u64).min(capacity / 2) as u32;
    Cache::builder()
        .max_capacity(capacity)
        .weigher(weigher)
        .eviction_policy(EvictionPolicy::lru())
        .build()
}
