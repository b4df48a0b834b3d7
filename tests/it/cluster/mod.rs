//! Tests of clusters, which run real processes against their own PostgreSQL and Redis.

mod drill;
mod games;
mod sharing;
