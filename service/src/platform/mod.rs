//! The machinery that every feature uses: the databases, transactions, the event log, jobs, the
//! link between nodes, rate limits, files, errors and the caller. It imports no feature.

pub(crate) mod aggregate;
pub(crate) mod app;
pub mod caller;
pub(crate) mod clock;
pub mod cluster;
pub mod collation;
pub mod db;
pub(crate) mod error;
pub mod event;
pub(crate) mod files;
pub(crate) mod idempotency;
pub mod import;
pub mod job;
mod key_access;
pub(crate) mod lru;
pub(crate) mod news;
pub(crate) mod notifier;
pub mod outbound;
pub(crate) mod page;
pub mod quiet;
pub(crate) mod random;
pub mod rate;
pub mod secret;
pub mod text;
pub(crate) mod time_zone;
pub mod turns;
pub(crate) mod write;
